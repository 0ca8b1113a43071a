#pragma once

#include "engine/search/search.h"
#include "engine/sudoku/methods/discrete/finite_model/logic.h"
#include "engine/sudoku/puzzle.h"

namespace tansaku::sudoku::logic {

/// A sudoku as a first-order theory. Its models are the solutions.
Theory theoryOf(const Puzzle& puzzle);

/// Searches for models. A solution holds, for each cell of the table, its element plus 1.
void findModels(const Theory& theory, Search& search);

} // namespace tansaku::sudoku::logic
