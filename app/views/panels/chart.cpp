#include "app/views/panels/chart.h"

#include "app/views/painted_view.h"

#include <cmath>

namespace tansaku {

Chart::Chart(QPainter& painter, const Look& look, const QRectF& area, Axis across, Axis up,
             bool labelAcross)
    : across_(across), up_(up),
      inner_(area - (QMarginsF(42, 6, 14, labelAcross ? 20 : 6) * look.scale)) {
    painter.setFont(look.font(look.scaled(11.5)));
    const std::vector<double> levels =
        up_.ticks(std::max(2, static_cast<int>(inner_.height() / look.scaled(24))));
    for (const double value : levels) {
        const qreal width = labelBox(painter, {}, {}, shortNumber(value)).width();
        inner_.setLeft(std::max(inner_.left(), area.left() + width + look.scaled(7)));
    }
    painter.setPen(look.muted);
    QRectF last;
    const auto label = [&](QPointF anchor, Qt::Alignment side, double value) {
        const QString text = shortNumber(value);
        QRectF box = labelBox(painter, anchor, side, text);
        box.moveRight(std::min(box.right(), area.right()));
        if (!box.adjusted(-look.scaled(4), look.scale, look.scaled(4), -look.scale)
                 .intersects(last)) {
            last = drawLabel(painter, box.center(), Qt::AlignCenter, text);
        }
    };
    for (const double value : levels) {
        const qreal y = at(0, value).y();
        painter.fillRect(QRectF(inner_.left(), std::floor(y), inner_.width(), 1), look.line);
        // The lowest keeps clear of the labels below the plot.
        const qreal lowest = inner_.bottom() - (labelAcross ? look.scaled(3) : 0);
        label({inner_.left() - look.scaled(6), std::min(y, lowest)}, Qt::AlignLeft, value);
    }
    if (labelAcross) {
        last = {};
        for (const double value :
             across_.ticks(static_cast<int>(inner_.width() / look.scaled(56)))) {
            label({at(value, 0).x(), inner_.bottom() + look.scaled(4)}, Qt::AlignBottom, value);
        }
    }
}

} // namespace tansaku
