#pragma once

#include "app/queens/studio/cube/cube_space.h"
#include "app/queens/studio/queens_shapes.h"
#include "app/views/boards/board_painter.h"

namespace tansaku {

/// Everything in the cube is a flat quad, so all of it is drawn in one instanced call.
struct Quad {
    QVector3D centre;
    /// Its two edges. For a glyph they point right and up.
    QVector3D length;
    QVector3D breadth;
    QColor colour;
    /// Without one it is plain, and its long edges are smoothed.
    std::optional<Glyph> glyph = {};
    float depth = 0;
};

/// From back to front.
std::vector<Quad> quadsOf(const BoardFrame& frame, const CubeSpace& space);

} // namespace tansaku
