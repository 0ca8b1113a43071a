#pragma once

#include "engine/search/rules.h"
#include "engine/search/sizing.h"
#include "engine/sudoku/puzzle.h"

namespace tansaku::sudoku {

const Rules<Puzzle>& rules();
Sizing<Puzzle> sizing();

} // namespace tansaku::sudoku
