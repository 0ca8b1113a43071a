#pragma once

#include "engine/sudoku/techniques/supposer.h"

namespace tansaku::sudoku {

/// Draws and tells a refutation, deduction by deduction, and removes what it supposed.
void narrate(Sketch& sketch, const Board& board, const Needs& needs, const Refutation& refutation);

} // namespace tansaku::sudoku
