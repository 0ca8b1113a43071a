#pragma once

#include "engine/search/outcome.h"
#include "engine/sudoku/puzzle.h"

#include <stop_token>

namespace tansaku::sudoku {

/// A smallest change that makes a puzzle solvable. Others of the same size may exist.
struct Repair {
    /// False when the candidates of the blanks leave no solution even with every given gone.
    bool possible = true;
    /// The givens to remove, ascending. None when the puzzle is solvable as it stands.
    std::vector<int> cells = {};
    /// A solution once they are gone.
    Solution solution = {};
};

/// Which fewest givens must go to make this solvable? The givens may clash. Returns nothing once
/// stopped; a grid that needs dozens removed can take long.
std::optional<Repair> fewestGivensToRemove(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace tansaku::sudoku
