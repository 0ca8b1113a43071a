#pragma once

#include "engine/sudoku/encodings/graph.h"
#include "engine/sudoku/methods/shared/memory_budget.h"
#include "engine/sudoku/methods/shared/tally.h"

#include <functional>

namespace tansaku::sudoku {

/// A finished sparse table, as a trie with a level for each column.
class Trie {
public:
    struct Branch {
        /// The digits that the next column takes below here.
        Digits digits = 0;
        /// The branch of the lowest digit; the others follow it. At a leaf, the row's place.
        std::uint32_t first = 0;
    };

    /// Nothing when the run ends meanwhile.
    static std::optional<Trie> of(const Tally& rows, MemoryBudget& budget);

    /// The root is branch 0.
    [[nodiscard]] const Branch& operator[](std::uint32_t branch) const { return branches_[branch]; }
    /// 0 at the root of a table without rows.
    [[nodiscard]] Ways waysAt(std::uint32_t leaf) const {
        return ways_.empty() ? 0 : ways_[branches_[leaf].first];
    }

private:
    std::vector<Branch> branches_;
    std::vector<Ways> ways_;
};

/// The table of one bag: the join of its children's tables, its cells' lists and the edges among
/// its cells. The join goes a column at a time over all of them at once, because joining the
/// children in pairs makes tables far larger than the result.
class BagTable {
public:
    /// Takes a row, as a digit for each vertex of the graph, and its ways. False ends the scan.
    using Visit = std::function<bool(const std::vector<int>&, Ways)>;

    BagTable(const ListGraph& graph, std::vector<int> vertices);

    /// These vertices of the bag, in the order in which a child's table must have them.
    [[nodiscard]] std::vector<int> inColumnOrder(const std::vector<int>& vertices) const;
    void join(const std::vector<int>& vertices, Trie table);

    /// Visits the rows that agree with `fixed`, where 0 leaves a vertex free.
    void scan(const std::vector<int>& fixed, Search& search, const Visit& visit);
    /// The number of rows, by Knuth's estimate from a few random descents. Not during a scan.
    [[nodiscard]] double estimateRows();

private:
    struct Column {
        int vertex = 0;
        Digits list = 0;
        std::vector<int> earlierNeighbours = {};
        /// The children's tables that have this column.
        std::vector<int> tables = {};
    };

    /// The digits that agree with the columns before this one.
    [[nodiscard]] Digits openDigits(std::size_t column) const;
    void enter(std::size_t column, int digit);
    bool extend(std::size_t column, const std::vector<int>& fixed, Search& search,
                const Visit& visit);

    std::vector<Column> columns_;
    std::vector<Trie> tables_;
    std::vector<int> row_;
    /// For each column and then the end, where the scan stands in each child's table.
    std::vector<std::vector<std::uint32_t>> cursors_;
};

} // namespace tansaku::sudoku
