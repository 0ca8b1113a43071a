#include "app/views/tree/depth_chart.h"

#include "app/files/words.h"
#include "app/reports/axis.h"
#include "app/views/painted_view.h"

#include <cmath>

namespace tansaku {

DepthChart::DepthChart(QPainter& painter, const Look& look, const QRectF& area, int deepest,
                       double most, const QString& across)
    : deepest_(std::max(deepest, 1)), most_(std::max(most, 1.0)) {
    painter.setFont(look.smallFont());
    painter.setPen(look.muted);
    const QFontMetricsF metrics(painter.font());
    const qreal line = metrics.height();
    const QString down = files::translate("Tree", "depth");
    const qreal margin = std::max(metrics.horizontalAdvance(down), line * 1.8) + look.scaled(6);
    inner_ = area - QMarginsF(margin, line + 2, line * 1.3, (2 * line) + 4);
    inner_.setHeight(std::clamp(inner_.height(), 1.0, deepest_ * look.scaled(44)));
    drawLabel(painter, {inner_.left() - look.scaled(6), area.top()},
              Qt::AlignLeft | Qt::AlignBottom, down);

    int every = 1;
    for (const int round : {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000}) {
        every = round;
        if (round * rowHeight() >= line * 1.15) {
            break;
        }
    }
    for (int depth = every; depth <= deepest_; depth += every) {
        const qreal middle = topOf(depth) + (rowHeight() / 2);
        if (middle - (line / 2) >= area.top() + line) {
            drawLabel(painter, {inner_.left() - look.scaled(6), middle}, Qt::AlignLeft,
                      QString::number(depth));
        }
    }
    const int ticks = std::max(static_cast<int>(inner_.width() / (line * 4.5)), 1);
    for (const double nodes : Axis(0, most_, false).ticks(ticks)) {
        if (nodes == std::floor(nodes)) {
            painter.fillRect(QRectF(std::floor(xOf(nodes)), inner_.top(), 1, inner_.height()),
                             look.line);
            drawLabel(painter, {xOf(nodes), inner_.bottom() + 3}, Qt::AlignBottom,
                      shortNumber(nodes));
        }
    }
    drawLabel(painter, {inner_.center().x(), inner_.bottom() + 3 + line}, Qt::AlignBottom, across);
}

} // namespace tansaku
