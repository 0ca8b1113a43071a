#pragma once

#include "engine/sudoku/rating.h"

namespace tansaku::sudoku {

/// What someone who draws a puzzle wants to know of it.
struct Analysis {
    /// None, one or two of them, and whether that is settled.
    Solutions solutions = {};
    /// Says which.
    Message verdict = {};
    /// With several solutions, the cells in which the two found differ.
    std::vector<int> differences = {};
    /// With one solution: the givens of which any one can go and leave it unique. Nothing until
    /// every given is settled.
    std::optional<std::vector<int>> redundantGivens = {};
    /// Only with one solution.
    std::optional<Rating> rating = {};
};

/// The number of solutions comes first, then the rating, then the redundant givens; `onProgress`
/// is called on this thread after each of the first two. Whatever patience does not reach is left
/// out, and its limits apply to each of the three. Throws `Refusal` for a puzzle out of range.
Analysis analyse(const Puzzle& puzzle, const Patience& patience = {},
                 const std::function<void(const Analysis&)>& onProgress = {});

/// For each blank, the digits that it has in some solution; none for a given. Nothing when patience
/// runs out, which it may do for each digit in turn.
std::optional<std::vector<Digits>> trueCandidates(const Puzzle& puzzle,
                                                  const Patience& patience = {});

} // namespace tansaku::sudoku
