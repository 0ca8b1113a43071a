#pragma once

#include "engine/queens/methods/fast/graph.h"

namespace tansaku::queens::fast {

/// Which candidates cover which cells. Deep in a search few of either are left, so they are
/// numbered afresh, and every sum below that node is over fewer words.
class CoverTable {
public:
    CoverTable() = default;
    /// Each vertex is both a cell and a candidate.
    explicit CoverTable(const Matrix& whole) : whole_(&whole) {}

    /// A row for each cell, of candidates.
    [[nodiscard]] const Matrix& coverers() const { return whole_ != nullptr ? *whole_ : coverers_; }
    /// A row for each candidate, of cells.
    [[nodiscard]] const Matrix& covered() const { return whole_ != nullptr ? *whole_ : covered_; }
    [[nodiscard]] int vertexOf(int candidate) const {
        return whole_ != nullptr ? candidate : vertices_[candidate];
    }
    /// The cell on which she would stand. Known only where queens may not attack.
    [[nodiscard]] int cellOf(int candidate) const {
        return whole_ != nullptr ? candidate : cells_[candidate];
    }

    /// Whether a table of only so many would save enough to be worth making.
    [[nodiscard]] bool isWiderThan(int cells, int candidates) const;
    /// Takes these cells and candidates of another table, in their order. The caller then fills
    /// the two matrices, with the best instructions that it has.
    void renumber(const CoverTable& wide, const std::vector<int>& cells,
                  const std::vector<int>& candidates, bool mayAttack);
    Matrix& ownCoverers() { return coverers_; }
    Matrix& ownCovered() { return covered_; }

private:
    const Matrix* whole_ = nullptr;
    Matrix coverers_;
    Matrix covered_;
    std::vector<int> vertices_;
    std::vector<int> cells_;
    /// By the number in the wider table.
    std::vector<int> newCells_;
};

} // namespace tansaku::queens::fast
