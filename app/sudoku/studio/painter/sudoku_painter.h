#pragma once

#include "app/views/boards/board_painter.h"

namespace tansaku {

std::unique_ptr<BoardPainter> sudokuPainter(const BoardFrame& frame);

} // namespace tansaku
