#include "engine/queens/methods/fast/cover_table.h"

namespace tansaku::queens::fast {

bool CoverTable::isWiderThan(int cells, int candidates) const {
    // Every node on the path may hold a table, whose memory is the square of its width.
    constexpr int mostWords = 16;
    const int cellWords = Matrix::tightWordsFor(cells);
    const int candidateWords = Matrix::tightWordsFor(candidates);
    // Most of the sums run across the candidates.
    const int before = (3 * coverers().words) + covered().words;
    const int after = (3 * candidateWords) + cellWords;
    return std::max(cellWords, candidateWords) <= mostWords && 10 * after <= 9 * before;
}

void CoverTable::renumber(const CoverTable& wide, const std::vector<int>& cells,
                          const std::vector<int>& candidates, bool mayAttack) {
    vertices_.resize(candidates.size());
    std::ranges::transform(candidates, vertices_.begin(),
                           [&](int candidate) { return wide.vertexOf(candidate); });
    if (mayAttack) {
        return;
    }
    newCells_.resize(cells.back() + 1);
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        newCells_[cells[cell]] = cell;
    }
    cells_.resize(candidates.size());
    std::ranges::transform(candidates, cells_.begin(),
                           [&](int candidate) { return newCells_[wide.cellOf(candidate)]; });
}

} // namespace tansaku::queens::fast
