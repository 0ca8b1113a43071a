#include "app/views/tree/tree_picture.h"

#include <cmath>

namespace tansaku {

bool TreePicture::isCurrent(int place) const {
    const TreeShape& shape = shapes[place];
    return shape.node == current &&
           (shape.kind == TreeShape::Kind::Node || shape.kind == TreeShape::Kind::Fold);
}

bool TreePicture::isCrumb(int place) const {
    const Spot& spot = spots[place];
    const bool speck = shapes[place].kind == TreeShape::Kind::Untried && spot.radius < 2.5;
    return (shapes[place].slight || speck) && spot.room.height() < 12 &&
           spot.spread * (spot.bottom - spot.centre.y()) < 12;
}

bool TreePicture::showsNumber(int place) const {
    const TreeShape& shape = shapes[place];
    const qreal needed = shape.node < 100 ? 7.5 : (shape.node < 1000 ? 9.5 : 13);
    return numbered && shape.kind == TreeShape::Kind::Node && shape.node < 10'000 &&
           spots[place].radius >= needed;
}

QPolygonF TreePicture::triangleOf(int place) const {
    const Spot& spot = spots[place];
    const qreal half = spot.spread / 2;
    return {{spot.centre,
             {spot.centre.x() + half, spot.bottom},
             {spot.centre.x() - half, spot.bottom}}};
}

QRectF TreePicture::boxOf(int place) const {
    const Spot& spot = spots[place];
    const qreal radius = isCurrent(place) ? ringRadius(spot.radius) : spot.radius;
    const QPointF half =
        icicle ? QPointF(spot.spread, spot.room.height()) / 2 : QPointF(radius, radius);
    return {spot.centre - half, spot.centre + half};
}

int TreePicture::shapeAt(QPointF point, qreal reach) const {
    int nearest = -1;
    int fold = -1;
    qreal least = reach;
    for (int place = 0; place < count(); ++place) {
        if (icicle) {
            nearest = boxOf(place).contains(point) ? place : nearest;
            continue;
        }
        if (isCrumb(place)) {
            continue;
        }
        const QPointF offset = point - spots[place].centre;
        if (const qreal distance = std::hypot(offset.x(), offset.y()); distance < least) {
            least = distance;
            nearest = place;
        }
        if (shapes[place].folds() && triangleOf(place).containsPoint(point, Qt::OddEvenFill)) {
            fold = place;
        }
    }
    const bool onNode = nearest >= 0 && least <= spots[nearest].radius + 2;
    return fold >= 0 && !onNode ? fold : nearest;
}

} // namespace tansaku
