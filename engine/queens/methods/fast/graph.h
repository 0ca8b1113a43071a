#pragma once

#include "engine/queens/cell_set.h"
#include "engine/queens/symmetry.h"
#include "engine/search/search.h"

namespace tansaku::queens::fast {

/// Which vertices cover which, as bits. The relation is symmetric, and each vertex covers itself.
struct Matrix {
    static constexpr int mostWords = ((largestBoard * largestBoard) + 127) / 128 * 2;

    static int wordsFor(int vertices) { return std::max((vertices + 127) / 128, 1) * 2; }
    static int tightWordsFor(int vertices) { return std::max((vertices + 63) / 64, 1); }

    /// The length of a row. A graph's is even.
    int words = 2;
    /// With a spare word at the end, for loads that read ahead.
    std::vector<std::uint64_t> rows = {};
    /// The most vertices that one covers, and at least 1.
    int widestCover = 1;

    [[nodiscard]] const std::uint64_t* row(int vertex) const { return &rows[vertex * words]; }
    /// One way only.
    void connect(int vertex, int other) {
        rows[(vertex * words) + (other / 64)] |= std::uint64_t{1} << (other % 64);
    }
    [[nodiscard]] bool covers(int vertex, int other) const {
        return (row(vertex)[other / 64] >> (other % 64) & 1U) != 0;
    }
};

/// A puzzle without what is already decided: a vertex for each cell that may still take a
/// queen, in the order of the cells.
struct Graph {
    /// Unfinished if the search is done meanwhile.
    Graph(const Puzzle& drawn, Search& search);

    [[nodiscard]] int size() const { return std::ssize(cells); }
    [[nodiscard]] CellSet everything() const;
    /// The cells of these vertices and of the fixed queens.
    [[nodiscard]] Solution placementOf(const std::vector<int>& vertices) const;

    const Puzzle& puzzle;
    /// Whether queens may attack each other, as in a `cover`.
    bool mayAttack;
    std::vector<int> cells;
    /// The vertices that the fixed queens leave free. Unless `mayAttack`, that is all of them.
    CellSet free{0};
    /// Where each vertex goes. The identity is first.
    std::vector<Symmetry> symmetries;
    Matrix matrix;
};

} // namespace tansaku::queens::fast
