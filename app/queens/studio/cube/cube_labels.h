#pragma once

#include "app/queens/studio/cube/cube_space.h"
#include "app/views/boards/board_painter.h"

#include <QVariantList>

namespace tansaku {

/// The coordinates around the cube. Each has a `text`, the `x` and `y` of its centre, and whether
/// it is the `current` layer's.
QVariantList labelsOf(const BoardFrame& frame, const CubeSpace& space);

} // namespace tansaku
