#pragma once

// Régin's filter for one house. A house has as many digits as cells, so a maximum matching leaves
// no digit free, and a candidate survives just when it lies on an alternating cycle.

#include "engine/sudoku/puzzle.h"

#include <array>
#include <span>

namespace tansaku::sudoku {

/// Some cells, with bit i for the i-th of the house, and all the digits that they can take.
struct HallSet {
    std::uint32_t cells = 0;
    Digits digits = 0;

    [[nodiscard]] bool holds(int place) const { return ((cells >> place) & 1U) != 0; }
};

struct Matching {
    /// Each cell's digit, or 0 if it has none.
    std::array<int, std::size_t{largestBoxSide} * largestBoxSide> digits{};
    /// Cells with fewer digits than themselves, when not all can be matched.
    std::optional<HallSet> shortage;
};

/// Matches each cell to a digit of its own, by augmenting paths.
Matching matchDigits(std::span<const Digits> domains);

/// From a full matching: sets of cells with exactly as many digits, smallest first. Taking each
/// one's digits from the other cells removes something, and all of them give arc consistency.
std::vector<HallSet> hallSets(std::span<const Digits> domains, const Matching& matching);

} // namespace tansaku::sudoku
