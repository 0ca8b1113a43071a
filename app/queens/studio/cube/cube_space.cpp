#include "app/queens/studio/cube/cube_space.h"

#include "app/queens/studio/queens_view_state.h"

#include <QtMath>

#include <numbers>

namespace tansaku {

CubeSpace::CubeSpace(const queens::Puzzle& puzzle, int layer, const Orbit& orbit, QSizeF viewport)
    : puzzle_(puzzle), layer_(layer), spread_(orbit.spread), viewport_(viewport.expandedTo({1, 1})),
      rotation_(QQuaternion::fromEulerAngles(-orbit.pitch, orbit.yaw, 0)),
      right_(rotation_ * QVector3D(1, 0, 0)), up_(rotation_ * QVector3D(0, 1, 0)),
      forward_(rotation_ * QVector3D(0, 0, -1)) {
    // Zooming narrows the view and leaves the camera out here, so no cell is ever behind it.
    const float distance = 4.5F * (cornersOf(puzzle.size - 1).front().length() + 1);
    eye_ = -forward_ * distance;
    const float fitting = fittingSlope();
    eye_ += ((right_ * orbit.aim.x()) - (up_ * orbit.aim.y())) * fitting * distance;
    slope_ = fitting / orbit.zoom;
}

float CubeSpace::heightOf(int z) const {
    const float middle = (puzzle_.size - 1) / 2.0F;
    const float clearance = std::max(2.0F, puzzle_.size * 0.5F);
    if (!showsOneLayer(puzzle_)) {
        return (z - middle) * std::lerp(1.25F, clearance, spread_);
    }
    // Twenty layers cannot all be clear of each other and still be seen, so only one is freed.
    const auto side = [&](int at) { return std::clamp(at - layer_, -1, 1); };
    return z - middle +
           (spread_ * clearance * (side(z) - ((side(0) + side(puzzle_.size - 1)) / 2.0F)));
}

QVector3D CubeSpace::positionOf(float x, float y, int z) const {
    const float middle = (puzzle_.size - 1) / 2.0F;
    return {x - middle, heightOf(z), y - middle};
}

QVector3D CubeSpace::positionOf(int cell) const {
    const auto [x, y, z] = puzzle_.pointOf(cell);
    return positionOf(x, y, z);
}

std::array<QVector3D, 4> CubeSpace::cornersOf(int z) const {
    const float low = -0.5F;
    const float high = puzzle_.size - 0.5F;
    return {positionOf(low, low, z), positionOf(high, low, z), positionOf(high, high, z),
            positionOf(low, high, z)};
}

float CubeSpace::crownSide() const {
    return 0.55F + (0.035F * puzzle_.size);
}

float CubeSpace::fittingSlope() const {
    constexpr int samples = 24;
    const float radius = puzzle_.size / std::numbers::sqrt2_v<float>;
    // The labels of the layers stand at the side, and those of x and y below.
    const float wide = viewport_.width() / viewport_.height() * 0.85F;
    constexpr float tall = 0.93F;
    const QVector3D away = QVector3D::crossProduct({0, 1, 0}, right_);
    float slope = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const float angle = 2 * std::numbers::pi_v<float> * sample / samples;
        for (const int z : {0, puzzle_.size - 1}) {
            const QVector3D rim =
                (((right_ * std::cos(angle)) + (away * std::sin(angle))) * radius) +
                QVector3D(0, heightOf(z), 0);
            slope =
                std::max({slope, std::abs(QVector3D::dotProduct(rim, right_)) / depthOf(rim) / wide,
                          std::abs(QVector3D::dotProduct(rim, up_)) / depthOf(rim) / tall});
        }
    }
    return slope;
}

float CubeSpace::fieldOfView() const {
    return qRadiansToDegrees(2 * std::atan(slope_));
}

float CubeSpace::depthOf(QVector3D position) const {
    return QVector3D::dotProduct(position - eye_, forward_);
}

float CubeSpace::pixelAt(QVector3D position) const {
    return 2 * slope_ * depthOf(position) / viewport_.height();
}

QPointF CubeSpace::project(QVector3D position) const {
    const QPointF offset(QVector3D::dotProduct(position - eye_, right_),
                         -QVector3D::dotProduct(position - eye_, up_));
    return QRectF({}, viewport_).center() + (offset / pixelAt(position));
}

Target CubeSpace::meetLayer(QVector3D direction) const {
    const QVector3D corner = cornersOf(layer_).front();
    const float distance = (corner.y() - eye_.y()) / direction.y();
    // A ray that runs almost along the layer meets it absurdly far away, or never.
    if (const bool near = distance > 0 && distance < 2 * eye_.length(); !near) {
        return {};
    }
    const QVector3D met = eye_ + (direction * distance) - corner;
    const queens::Point point{qFloor(met.x()), qFloor(met.z()), layer_};
    return puzzle_.contains(point) ? Target{puzzle_.cellAt(point)} : Target{};
}

Target CubeSpace::pick(QPointF point, const std::vector<int>& values) const {
    const QPointF offset =
        (point - QRectF({}, viewport_).center()) * 2 * slope_ / viewport_.height();
    const QVector3D direction =
        (forward_ + (right_ * offset.x()) - (up_ * offset.y())).normalized();

    // Of the markers that the ray goes through, the nearest is the one on view. Failing that, the
    // cell that it passes most closely is meant.
    Target hit;
    Target passed;
    float nearest = std::numeric_limits<float>::max();
    float closest = 0.45F;
    for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
        const bool queen = values[cell] == queens::queen;
        if (!queen && showsOneLayer(puzzle_)) {
            continue;
        }
        const QVector3D position = positionOf(cell);
        const float miss = QVector3D::crossProduct(position - eye_, direction).length();
        if (miss < (queen ? crownSide() : markerSide) * 0.42F && depthOf(position) < nearest) {
            nearest = depthOf(position);
            hit = {cell};
        }
        if (miss < closest) {
            closest = miss;
            passed = {cell};
        }
    }
    if (hit.valid()) {
        return hit;
    }
    // Among thousands of cells every ray passes one, so only the current layer can be aimed at.
    return showsOneLayer(puzzle_) ? meetLayer(direction) : passed;
}

} // namespace tansaku
