#include "app/queens/studio/cube/cube_space.h"

#include <QtMath>

#include <numbers>

namespace tansaku {
namespace {

constexpr QVector3D skywards(0, 1, 0);

} // namespace

Orbit Orbit::corner(bool apart, int axis) {
    if (!apart) {
        return {};
    }
    // Each takes the scene's axes to where `Slicing` lays them.
    const std::array tilts{QQuaternion::fromAxes({0, 1, 0}, {0, 0, -1}, {-1, 0, 0}),
                           QQuaternion::fromAxes({1, 0, 0}, {0, 0, -1}, {0, 1, 0}), QQuaternion()};
    // Turned less, a plate is shallower on screen, and looks more like its flat layer.
    return {.yaw = 16, .pitch = 14, .spread = 1, .tilt = tilts.at(axis)};
}

Orbit Orbit::towards(const Orbit& other, float share) const {
    if (share >= 1) {
        return other;
    }
    return {yaw + (std::remainder(other.yaw - yaw, 360.0F) * share),
            std::lerp(pitch, other.pitch, share),
            std::lerp(zoom, other.zoom, share),
            aim + ((other.aim - aim) * share),
            std::lerp(spread, other.spread, share),
            QQuaternion::slerp(tilt, other.tilt, share),
            pivot + ((other.pivot - pivot) * share),
            std::lerp(snug, other.snug, share)};
}

CubeSpace::CubeSpace(const queens::Puzzle& puzzle, const CubeSettings& settings, const Orbit& orbit,
                     QSizeF viewport, qreal scale)
    : puzzle_(puzzle), axis_(settings.axis), layer_(settings.layer), spread_(orbit.spread),
      tilt_(orbit.tilt), viewport_(viewport.expandedTo({1, 1})),
      rotation_(QQuaternion::fromEulerAngles(-orbit.pitch, orbit.yaw, 0)),
      right_(rotation_ * QVector3D(1, 0, 0)), up_(rotation_ * skywards),
      forward_(rotation_ * QVector3D(0, 0, -1)) {
    // Zooming narrows the view and leaves the camera out here, so no cell is ever behind it. The
    // layers get a longer lens, through which the highest is as open as the lowest. So do the
    // presets, in which cells are meant to line up.
    const float distance =
        std::lerp(4.6F, 14.0F, std::max(spread_, orbit.snug)) * (corners().back().length() + 0.5F);
    eye_ = orbit.pivot - (forward_ * distance);

    const std::vector<QVector3D> round = outline(true);
    const auto slopeUp = [&](QVector3D at) {
        return QVector3D::dotProduct(at - eye_, up_) / depthOf(at);
    };
    const auto [lowest, highest] = std::ranges::minmax(round, {}, slopeUp);
    eye_ += up_ * (slopeUp(lowest) + slopeUp(highest)) / 2 * distance * (1 - orbit.snug);

    // The names of the layers stand on the left, so the cube moves to the right. A preset's camera
    // stays on its line, and leaves that room on both sides.
    const float fitting = std::lerp(slopeFor(round, QSizeF(28, std::lerp(15, 18, spread_)) * scale),
                                    slopeFor(outline(false), QSizeF(50, 22) * scale), orbit.snug);
    eye_ -= right_ * (1 - orbit.snug) * 19 * scale * fitting * distance * 2 / viewport_.height();
    eye_ += ((right_ * orbit.aim.x()) - (up_ * orbit.aim.y())) * fitting * distance;
    slope_ = fitting / orbit.zoom;
}

float CubeSpace::stretch() const {
    return std::lerp(1.0F, showsOneLayer(puzzle_) ? 0.45F : 0.55F + (0.31F * puzzle_.size),
                     spread_);
}

QVector3D CubeSpace::strideAlong(int axis) const {
    const QVector3D unit = unitAlong(axis);
    QVector3D stride = tilt_ * QVector3D(unit.x(), unit.z(), unit.y());
    stride[1] *= stretch();
    return stride;
}

QVector3D CubeSpace::positionOf(QVector3D point) const {
    const float middle = (puzzle_.size - 1) / 2.0F;
    QVector3D position =
        tilt_ * QVector3D(point.x() - middle, point.z() - middle, point.y() - middle);
    position[1] *= stretch();
    if (!showsOneLayer(puzzle_)) {
        return position;
    }
    // Twenty layers cannot all be clear of each other and still be seen, so only one is freed.
    const int last = puzzle_.size - 1;
    const auto side = [&](int at) { return std::clamp(std::clamp(at, 0, last) - layer_, -1, 1); };
    position[1] += spread_ * puzzle_.size * 0.33F *
                   (side(qRound(point[axis_])) - ((side(0) + side(last)) / 2.0F));
    return position;
}

QVector3D CubeSpace::positionOf(int cell) const {
    return positionOf(vectorOf(puzzle_.pointOf(cell)));
}

std::array<QVector3D, 2> CubeSpace::box() const {
    // The layers' box ends at the outermost plates.
    const QVector3D margin = (QVector3D(1, 1, 1) - (unitAlong(axis_) * spread_)) / 2;
    return {-margin, (QVector3D(1, 1, 1) * (puzzle_.size - 1)) + margin};
}

std::array<QVector3D, 8> CubeSpace::corners() const {
    const std::array ends = box();
    std::array<QVector3D, 8> corners;
    for (int corner = 0; corner < 8; ++corner) {
        corners.at(corner) = positionOf(
            {ends.at(corner & 1).x(), ends.at(corner >> 1 & 1).y(), ends.at(corner >> 2).z()});
    }
    return corners;
}

QVector3D CubeSpace::tileOffset() const {
    return strideAlong(axis_).normalized() * (rise() - 1) / 2;
}

float CubeSpace::queenHeight() const {
    return showsOneLayer(puzzle_) ? 0.9F + (0.05F * puzzle_.size) : std::lerp(1.16F, 1.1F, spread_);
}

QVector3D CubeSpace::footOf(int cell) const {
    return positionOf(cell) + (skywards * (rise() - 1) / 2);
}

std::vector<QVector3D> CubeSpace::outline(bool fromEverySide) const {
    std::vector<QVector3D> outline;
    const float headroom = rise() * (queenHeight() - ((1 - spread_) / 2));
    float radius = 0;
    float height = 0;
    for (const QVector3D corner : corners()) {
        if (!fromEverySide) {
            outline.push_back(corner + (skywards * (corner.y() > 0 ? headroom : 0)));
        }
        radius = std::max(radius, std::hypot(corner.x(), corner.z()));
        height = std::max(height, corner.y());
    }
    constexpr int samples = 24;
    const QVector3D away = QVector3D::crossProduct(skywards, right_);
    for (int sample = 0; sample < samples && fromEverySide; ++sample) {
        const float angle = 2 * std::numbers::pi_v<float> * sample / samples;
        const QVector3D rim = ((right_ * std::cos(angle)) + (away * std::sin(angle))) * radius;
        outline.push_back(rim - (skywards * height));
        outline.push_back(rim + (skywards * (height + headroom)));
    }
    return outline;
}

float CubeSpace::slopeFor(const std::vector<QVector3D>& outline, QSizeF margin) const {
    const qreal half = viewport_.height() / 2;
    const qreal wide = std::max(viewport_.width() * 0.3, (viewport_.width() / 2) - margin.width());
    const qreal tall = std::max(half * 0.8, half - margin.height());
    qreal slope = 0;
    for (const QVector3D position : outline) {
        const QVector3D seen = (position - eye_) / depthOf(position);
        slope = std::max({slope, std::abs(QVector3D::dotProduct(seen, right_)) * half / wide,
                          std::abs(QVector3D::dotProduct(seen, up_)) * half / tall});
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

bool CubeSpace::hidesPlate(int layer) const {
    return layer != layer_ && spread_ > 0.5F && std::abs(forward_.y()) > 0.9F;
}

Target CubeSpace::meetPlates(QVector3D direction) const {
    const Slicing slicing{puzzle_.size, axis_};
    const QVector3D across = strideAlong(slicing.across());
    const QVector3D down = strideAlong(slicing.down());
    const QVector3D normal = QVector3D::crossProduct(across, down);
    // A ray that runs almost along a layer meets it absurdly far away, or never.
    std::pair<Target, float> nearest{{}, 2 * eye_.length()};
    for (int layer = 0; layer < puzzle_.size; ++layer) {
        const QVector3D origin = positionOf(unitAlong(axis_) * layer);
        const float distance =
            QVector3D::dotProduct(origin - eye_, normal) / QVector3D::dotProduct(direction, normal);
        const bool nearer = distance > 0 && distance < nearest.second;
        // Among thousands of cells every ray passes one, so only the current layer can be aimed at.
        if (!nearer || hidesPlate(layer) || (showsOneLayer(puzzle_) && layer != layer_)) {
            continue;
        }
        const QVector3D met = eye_ + (direction * distance) - origin;
        queens::Point point{};
        point.at(axis_) = layer;
        point.at(slicing.across()) =
            qRound(QVector3D::dotProduct(met, across) / across.lengthSquared());
        point.at(slicing.down()) = qRound(QVector3D::dotProduct(met, down) / down.lengthSquared());
        if (puzzle_.contains(point)) {
            nearest = {{puzzle_.cellAt(point)}, distance};
        }
    }
    return nearest.first;
}

// Of the markers that the ray goes through, the nearest is the one on view. Failing that, the cell
// that it passes most closely is meant.
Target CubeSpace::meetMarkers(QVector3D direction) const {
    Target passed;
    float nearest = std::numeric_limits<float>::max();
    float closest = 0.45F;
    for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
        const QVector3D position = positionOf(cell);
        const float miss = QVector3D::crossProduct(position - eye_, direction).length();
        if (miss < markerSide * 0.42F && depthOf(position) < nearest) {
            nearest = depthOf(position);
            passed = {cell};
            closest = 0;
        } else if (miss < closest) {
            closest = miss;
            passed = {cell};
        }
    }
    return passed;
}

Target CubeSpace::pick(QPointF point, const std::vector<int>& values) const {
    const QPointF offset =
        (point - QRectF({}, viewport_).center()) * 2 * slope_ / viewport_.height();
    const QVector3D direction =
        (forward_ + (right_ * offset.x()) - (up_ * offset.y())).normalized();

    Target queen;
    float nearest = std::numeric_limits<float>::max();
    for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
        if (values[cell] != queens::queen) {
            continue;
        }
        // She is as good as three balls, one on the other.
        for (const float height : {0.17F, 0.5F, 0.83F}) {
            const QVector3D ball = footOf(cell) + (skywards * height * queenHeight());
            if (QVector3D::crossProduct(ball - eye_, direction).length() < 0.2F * queenHeight() &&
                depthOf(ball) < nearest) {
                nearest = depthOf(ball);
                queen = {cell};
            }
        }
    }
    if (queen.valid()) {
        return queen;
    }
    return rise() > 0.5F ? meetPlates(direction) : meetMarkers(direction);
}

} // namespace tansaku
