#include "app/views/tree/depths_view.h"

#include "app/views/tree/depth_chart.h"
#include "app/views/tree/key_row.h"

namespace tansaku {

void DepthsView::draw(QPainter& painter) {
    if (!ready()) {
        return;
    }
    const Frame& frame = run().frame();
    const std::vector<std::uint64_t>& nodes = frame.effort.nodesByDepth;
    const std::vector<std::uint64_t>& deadEnds = frame.effort.deadEndsByDepth;
    const QColor others = blend(look().card, look().accent, 0.4F);
    const KeyRow key(
        {KeyRow::swatch(tr("dead ends"), look().bad), KeyRow::swatch(tr("other nodes"), others)},
        look(), width());
    key.paint(painter, look(), {0, height() - key.height()});

    const auto busiest = std::ranges::max_element(nodes);
    const double most = nodes.empty() ? 0 : static_cast<double>(*busiest);
    const DepthChart chart(painter, look(), boundingRect().adjusted(0, 0, 0, -key.height()),
                           frame.counters.deepest, most, tr("nodes at that depth"));
    const qreal gap = chart.rowHeight() > 4 ? std::max(1.0, chart.rowHeight() * 0.15) : 0;
    for (int depth = 1; depth < std::ssize(nodes); ++depth) {
        const auto bar = [&](std::uint64_t count, const QColor& colour) {
            // A depth with one node in a million must not look empty.
            const qreal length = chart.xOf(static_cast<double>(count)) - chart.inner().left();
            painter.fillRect(QRectF(chart.inner().left(), chart.topOf(depth) + (gap / 2),
                                    count > 0 ? std::max(length, 1.0) : 0, chart.rowHeight() - gap),
                             colour);
        };
        bar(nodes[depth], others);
        bar(depth < std::ssize(deadEnds) ? deadEnds[depth] : 0, look().bad);
    }
    if (nodes.empty()) {
        return;
    }
    const QString depth = QString::number(busiest - nodes.begin());
    painter.setPen(look().ink);
    for (const QString& words : {tr("The busiest depth is %1, with %2 of the %3 nodes.")
                                     .arg(depth, grouped(*busiest), grouped(frame.counters.nodes)),
                                 tr("The busiest depth is %1.").arg(depth)}) {
        if (labelBox(painter, {}, {}, words).width() <= width() - chart.inner().left() - 10) {
            drawLabel(painter, {width(), 0}, Qt::AlignLeft | Qt::AlignBottom, words);
            break;
        }
    }
}

} // namespace tansaku
