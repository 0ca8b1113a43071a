#include "app/views/panels/chart.h"

#include "app/views/painted_view.h"

#include <cmath>

namespace tansaku {

Chart::Chart(QPainter& painter, const Look& look, const QRectF& area, Axis across, Axis up,
             bool labelAcross)
    : across_(across), up_(up),
      inner_(area - (QMarginsF(42, 6, 14, labelAcross ? 20 : 6) * look.scale)) {
    painter.setFont(look.font(look.scaled(11.5)));
    for (const double value :
         up_.ticks(std::max(2, static_cast<int>(inner_.height() / look.scaled(24))))) {
        const qreal y = inner_.bottom() - (up_.share(value) * inner_.height());
        painter.fillRect(QRectF(inner_.left(), std::floor(y), inner_.width(), 1), look.line);
        painter.setPen(look.muted);
        drawLabel(painter, {inner_.left() - look.scaled(6), y}, Qt::AlignLeft, shortNumber(value));
    }
    if (labelAcross) {
        painter.setPen(look.muted);
        for (const double value :
             across_.ticks(static_cast<int>(inner_.width() / look.scaled(56)))) {
            drawLabel(painter, {at(value, 0).x(), inner_.bottom() + look.scaled(4)},
                      Qt::AlignBottom, shortNumber(value));
        }
    }
}

} // namespace tansaku
