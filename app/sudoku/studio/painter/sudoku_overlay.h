#pragma once

#include "app/sudoku/studio/painter/sudoku_layout.h"

namespace tansaku {

/// Draws the scene's overlay, if it has one: a method's weights or dials, under the digits.
void paintSudokuOverlay(QPainter& painter, const BoardFrame& frame, const SudokuLayout& layout);

} // namespace tansaku
