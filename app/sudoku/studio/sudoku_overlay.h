#pragma once

#include "app/views/boards/board_painter.h"

#include <functional>

namespace tansaku {

/// Where the board's painter puts its cells and their candidates.
struct SudokuPlaces {
    std::function<QRectF(int cell)> box;
    std::function<QPointF(int cell, int digit)> candidateCentre;
    qreal candidateSide = 0;
};

/// Draws the scene's overlay, if it has one: a method's weights or dials, under the digits.
void paintSudokuOverlay(QPainter& painter, const BoardFrame& frame, const SudokuPlaces& places);

} // namespace tansaku
