#pragma once

#include "app/controls/look.h"
#include "engine/trace/tree_layout.h"

#include <QPainter>

namespace tansaku {

/// Laid-out shapes, and where they fall on screen.
struct TreePicture {
    std::vector<TreeShape> shapes;
    NodeIndex current = 0;
    bool icicle = false;
    /// Pixels for one unit across, and for one level down.
    QSizeF pitch{1, 1};
    /// Where a centre of 0 at depth 0 lies.
    QPointF origin;
    QRectF area;
    /// Placing a label takes time, which a frame on screen is short of.
    std::size_t mostLabels = 90;

    [[nodiscard]] QPointF positionOf(const TreeShape& shape) const {
        return origin + QPointF(shape.centre * pitch.width(), shape.depth * pitch.height());
    }
    [[nodiscard]] bool isCurrent(const TreeShape& shape) const {
        return shape.node == current &&
               (shape.kind == TreeShape::Kind::Node || shape.kind == TreeShape::Kind::Fold);
    }
    /// Null when none is near.
    [[nodiscard]] const TreeShape* shapeAt(QPointF point, qreal reach) const;
};

void paintTree(QPainter& painter, const TreePicture& picture, const Look& look, const Namer& namer);

/// The key to the shapes, in one row.
void paintTreeLegend(QPainter& painter, const QRectF& row, const Look& look);

} // namespace tansaku
