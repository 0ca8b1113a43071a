#pragma once

#include "app/queens/studio/cube/cube_space.h"
#include "app/studio/row_model.h"
#include "app/views/boards/board_painter.h"

namespace tansaku {

struct CubeLabel {
    QString name;
    QPointF centre;
    /// Whether it names the current layer.
    bool current;

    void listRoles(auto role) const {
        role("name", name);
        role("centre", centre);
        role("current", current);
    }
};

/// The coordinates around the cube.
std::vector<CubeLabel> labelsOf(const BoardFrame& frame, const CubeSpace& space);

} // namespace tansaku
