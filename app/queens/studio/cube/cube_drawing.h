#pragma once

#include "app/queens/studio/cube/cube_space.h"
#include "app/views/boards/board_painter.h"

namespace tansaku {

/// Draws the 3D view's model with a painter, for a page. The flat board's glyphs stand in for the
/// meshes. The frame's area starts at the origin.
void drawCube(QPainter& painter, const BoardFrame& frame, const Orbit& orbit);

} // namespace tansaku
