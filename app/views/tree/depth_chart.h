#pragma once

#include "app/controls/look.h"

#include <QPainter>

namespace tansaku {

/// A chart whose rows are the levels of a tree, from depth 1 at the top, and whose width counts
/// nodes. It draws its labels and its grid when it is made.
class DepthChart {
public:
    DepthChart(QPainter& painter, const Look& look, const QRectF& area, int deepest, double most,
               const QString& across);

    [[nodiscard]] const QRectF& inner() const { return inner_; }
    [[nodiscard]] qreal rowHeight() const { return inner_.height() / deepest_; }
    [[nodiscard]] qreal topOf(int depth) const {
        return inner_.top() + ((depth - 1) * rowHeight());
    }
    [[nodiscard]] qreal xOf(double nodes) const {
        return inner_.left() + (inner_.width() * nodes / most_);
    }

private:
    int deepest_;
    double most_;
    QRectF inner_;
};

} // namespace tansaku
