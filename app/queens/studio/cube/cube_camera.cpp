#include "app/queens/studio/cube/cube_camera.h"

#include "app/queens/studio/queens_view_state.h"

#include <QtMath>

namespace tansaku {

Orbit CubeCamera::orbit(const BoardFrame& frame, bool apart) const {
    const CubeSettings settings = cubeSettingsOf(frame);
    Orbit orbit = Orbit::corner(apart, settings.axis);
    if (place == Place::Corner) {
        return orbit;
    }
    if (place == Place::ByHand) {
        return {turned.yaw, turned.pitch, turned.zoom, turned.aim, orbit.spread, orbit.tilt};
    }
    orbit.snug = 1;
    orbit.yaw = 0;
    if (place == Place::Front) {
        // Plates that are seen edge on show nothing.
        orbit.pitch = apart ? orbit.pitch : 0;
    } else if (place == Place::Top) {
        orbit.pitch = 90;
    } else {
        const auto [x, y, z] = ray.step();
        orbit.yaw = qRadiansToDegrees(std::atan2(x, y));
        orbit.pitch = qRadiansToDegrees(std::atan2(z, std::hypot(x, y)));
        const AttackMap map(frame.scene, frame.pointer, settings, frame.focused);
        const CubeSpace whole(std::get<queens::Puzzle>(*frame.scene.puzzle), settings, {},
                              frame.area.size());
        orbit.pivot = map.source.valid() ? whole.positionOf(map.source.index) : QVector3D();
    }
    return orbit;
}

} // namespace tansaku
