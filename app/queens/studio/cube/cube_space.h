#pragma once

#include "app/queens/studio/attack_map.h"

#include <QQuaternion>
#include <QRectF>
#include <QVector3D>

namespace tansaku {

/// How a person has chosen to look at the cube.
struct Orbit {
    /// In degrees. From here the 13 lines through a cell are at least 7° apart on screen.
    float yaw = 38;
    float pitch = 19;
    /// At 1 the whole cube just fits.
    float zoom = 1;
    /// What lies in the middle of the view, in half heights of the unzoomed view: right and down.
    QPointF aim = {};
    /// From 0 for the true cube to 1 for its layers.
    float spread = 0;
    /// Tips the cube over, so that its layers lie flat whichever way it is sliced.
    QQuaternion tilt = {};
    /// What the camera looks at and turns round.
    QVector3D pivot = {};
    /// At 0 the cube fits however far it is turned, so that it keeps its size. At 1 it fills the
    /// view.
    float snug = 0;

    /// Where each of the two views starts.
    static Orbit corner(bool apart, int axis);
    /// `share` of the way to another, by the shorter turn.
    [[nodiscard]] Orbit towards(const Orbit& other, float share) const;
    bool operator==(const Orbit&) const = default;
};

inline QVector3D vectorOf(const queens::Point& point) {
    return {static_cast<float>(point[0]), static_cast<float>(point[1]),
            static_cast<float>(point[2])};
}

/// One cell along one of the puzzle's axes.
inline QVector3D unitAlong(int axis) {
    QVector3D unit;
    unit[axis] = 1;
    return unit;
}

/// Where the cells and the camera are. A *point* is in the puzzle's coordinates, and may lie
/// between cells. A *position* is in the scene, where a cell is one unit wide and y is up.
class CubeSpace {
public:
    /// The width of a cell's marker, in cells.
    static constexpr float markerSide = 0.3F;

    /// `scale` is the look's, for the room that the labels need.
    CubeSpace(const queens::Puzzle& puzzle, const CubeSettings& settings, const Orbit& orbit,
              QSizeF viewport, qreal scale = 1);

    [[nodiscard]] QVector3D positionOf(QVector3D point) const;
    [[nodiscard]] QVector3D positionOf(int cell) const;
    /// One cell along one of the puzzle's axes, in the scene.
    [[nodiscard]] QVector3D strideAlong(int axis) const;
    /// The two opposite corners of the box round the cube, as points.
    [[nodiscard]] std::array<QVector3D, 2> box() const;
    [[nodiscard]] std::array<QVector3D, 8> corners() const;
    /// From a cell to its tile. That is its floor in a small true cube, and its middle on a plate.
    [[nodiscard]] QVector3D tileOffset() const;
    /// Queens outgrow their cells in a large cube, where they would otherwise be lost.
    [[nodiscard]] float queenHeight() const;
    /// Where a queen in that cell stands.
    [[nodiscard]] QVector3D footOf(int cell) const;
    [[nodiscard]] float spread() const { return spread_; }

    [[nodiscard]] QVector3D eye() const { return eye_; }
    [[nodiscard]] QQuaternion rotation() const { return rotation_; }
    [[nodiscard]] QVector3D right() const { return right_; }
    [[nodiscard]] QVector3D up() const { return up_; }
    /// Vertical, in degrees.
    [[nodiscard]] float fieldOfView() const;

    [[nodiscard]] float depthOf(QVector3D position) const;
    /// The length that is one pixel long at that position.
    [[nodiscard]] float pixelAt(QVector3D position) const;
    [[nodiscard]] QPointF project(QVector3D position) const;
    /// Casts a ray from the eye through a point of the view, and returns the cell that it meets.
    [[nodiscard]] Target pick(QPointF point, const std::vector<int>& values) const;

    /// Seen from above or below, the plates would cover each other, so only the current one is
    /// left.
    [[nodiscard]] bool hidesPlate(int layer) const;

private:
    /// From 0 where a queen fills her cell to 1 where she stands on its middle.
    [[nodiscard]] float rise() const { return showsOneLayer(puzzle_) ? 1 : spread_; }
    /// How many cells apart the layers are.
    [[nodiscard]] float stretch() const;
    /// What has to be in view.
    [[nodiscard]] std::vector<QVector3D> outline(bool fromEverySide) const;
    /// `margin` is left free on each side, in pixels before `scale`.
    [[nodiscard]] float slopeFor(const std::vector<QVector3D>& outline, QSizeF margin) const;
    [[nodiscard]] Target meetPlates(QVector3D direction) const;
    [[nodiscard]] Target meetMarkers(QVector3D direction) const;

    const queens::Puzzle& puzzle_;
    int axis_;
    int layer_;
    float spread_;
    QQuaternion tilt_;
    QSizeF viewport_;
    QQuaternion rotation_;
    QVector3D right_;
    QVector3D up_;
    QVector3D forward_;
    QVector3D eye_;
    /// The tangent of half the field of view.
    float slope_ = 1;
};

} // namespace tansaku
