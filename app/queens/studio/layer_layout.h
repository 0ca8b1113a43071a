#pragma once

#include "app/views/boards/board_painter.h"

namespace tansaku {

/// One layer of a cube, or a whole flat board, as it lies in the picture.
struct Panel {
    int layer = 0;
    QPointF origin;
    /// Of one cell.
    qreal side = 0;
    /// A small copy, beside the current layer's large one.
    bool miniature = false;
    /// Whether it has room for the coordinates on its left, and under it.
    bool numbersY = false;
    bool numbersX = false;
    /// Whether its name stands beside it, and not over it.
    bool titleBeside = false;
};

/// Every layer, as large as the area allows, from the highest down as in the cube. Where one layer
/// is shown large, it comes first.
std::vector<Panel> layOutLayers(const BoardFrame& frame);

} // namespace tansaku
