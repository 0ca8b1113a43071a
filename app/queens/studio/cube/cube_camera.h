#pragma once

#include "app/queens/studio/cube/cube_space.h"
#include "app/views/boards/board_painter.h"

namespace tansaku {

/// Where the 3D view looks from, apart from any view, so that a slide can keep it.
struct CubeCamera {
    /// In the order of `CubeView::Camera`.
    enum class Place : std::int8_t { ByHand = -1, Corner, Front, Top, AlongRay };

    Place place = Place::Corner;
    Direction ray = Direction::of({1, 1, 1});
    /// Its yaw, pitch, zoom and aim count when it was placed by hand.
    Orbit turned = {};

    /// `apart` is for the layers, and not the true cube.
    [[nodiscard]] Orbit orbit(const BoardFrame& frame, bool apart) const;
};

} // namespace tansaku
