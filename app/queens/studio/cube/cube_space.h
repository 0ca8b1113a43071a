#pragma once

#include "app/queens/studio/attack_map.h"

#include <QQuaternion>
#include <QRectF>
#include <QVector3D>

namespace tansaku {

/// How a person has chosen to look at the cube.
struct Orbit {
    /// In degrees. From here few cells of a small cube hide each other.
    float yaw = 21;
    float pitch = 17;
    /// At 1 the whole cube just fits.
    float zoom = 1;
    /// What lies in the middle of the view, in half heights of the unzoomed view: right and down.
    QPointF aim = {};
    /// How far the layers are pulled apart, from 0 to 1.
    float spread = 0;
};

/// Where the cells and the camera are. A cell is one unit wide, the puzzle's z points up, and seen
/// from above a layer lies as it does in the flat picture.
class CubeSpace {
public:
    /// The width of a cell's marker, in cells.
    static constexpr float markerSide = 0.3F;

    CubeSpace(const queens::Puzzle& puzzle, int layer, const Orbit& orbit, QSizeF viewport);

    /// x and y may lie between cells, or outside the cube.
    [[nodiscard]] QVector3D positionOf(float x, float y, int z) const;
    [[nodiscard]] QVector3D positionOf(int cell) const;
    [[nodiscard]] std::array<QVector3D, 4> cornersOf(int z) const;
    /// Crowns outgrow their cells in a large cube, where they would otherwise be lost.
    [[nodiscard]] float crownSide() const;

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

private:
    [[nodiscard]] float heightOf(int z) const;
    /// The tangent of half the field of view in which the cube fits, however far it is turned.
    [[nodiscard]] float fittingSlope() const;
    [[nodiscard]] Target meetLayer(QVector3D direction) const;

    const queens::Puzzle& puzzle_;
    int layer_;
    float spread_;
    QSizeF viewport_;
    QQuaternion rotation_;
    QVector3D right_;
    QVector3D up_;
    QVector3D forward_;
    QVector3D eye_;
    float slope_ = 1;
};

} // namespace tansaku
