#pragma once

#include "app/controls/look.h"
#include "app/reports/axis.h"

#include <QPainter>

namespace tansaku {

/// A plot with its grid and labels drawn, ready for data.
class Chart {
public:
    /// With `labelAcross` false it leaves no room below, as for a plot stacked on another.
    Chart(QPainter& painter, const Look& look, const QRectF& area, Axis across, Axis up,
          bool labelAcross);

    [[nodiscard]] QPointF at(double x, double y) const {
        return {inner_.left() + (across_.share(x) * inner_.width()),
                inner_.bottom() - (up_.share(y) * inner_.height())};
    }
    [[nodiscard]] const QRectF& inner() const { return inner_; }

private:
    Axis across_;
    Axis up_;
    QRectF inner_;
};

} // namespace tansaku
