#include "app/views/pictures/bars_painter.h"

#include "app/files/words.h"
#include "app/views/painted_view.h"
#include "app/views/panels/chart.h"
#include "app/views/pictures/fitted_text.h"
#include "app/views/pictures/key_painter.h"
#include "app/views/pictures/marks.h"

#include <QtMath>

#include <cmath>

namespace tansaku {
namespace {

Axis scaleOf(const Bars& bars) {
    double low = bars.logarithmic ? 1 : bars.lowest;
    double high = bars.highest;
    for (const std::vector<float>* heights : {&bars.heights, &bars.before}) {
        for (const float height : *heights) {
            if (std::isfinite(height) && (!bars.logarithmic || height > 0)) {
                low = std::min<double>(low, height);
                high = std::max<double>(high, height);
            }
        }
    }
    // On a logarithmic scale, the shortest bar must still rise from the floor.
    return {bars.logarithmic ? low / 2 : low, high, bars.logarithmic};
}

/// As many labels as there is room for, at an even and round spacing.
void labelBars(QPainter& painter, const Chart& chart, const QRectF& area, const Bars& bars) {
    const int count = static_cast<int>(bars.heights.size());
    const auto labelOf = [&](int index) {
        return bars.labels.empty() ? QString::number(index + 1)
                                   : QString::fromStdString(bars.labels.at(index));
    };
    if (count == 0) {
        return;
    }
    const qreal gap = labelBox(painter, {}, {}, "0").width();
    const qreal needed = (labelBox(painter, {}, {}, labelOf(count - 1)).width() + (2 * gap)) *
                         count / std::max(chart.inner().width(), 1.0);
    const int stride = needed <= 2 ? qCeil(needed) : 5 * qCeil(needed / 5);
    qreal taken = area.left();
    for (int index = bars.labels.empty() ? stride - 1 : 0; index < count; index += stride) {
        const QPointF anchor(chart.at(index + 0.5, 0).x(), chart.inner().bottom() + 4);
        const QRectF box = labelBox(painter, anchor, Qt::AlignBottom, labelOf(index));
        if (box.left() >= taken && box.right() <= area.right()) {
            taken = drawLabel(painter, anchor, Qt::AlignBottom, labelOf(index)).right() + gap;
        }
    }
}

Tone toneOfLevel(std::size_t level) {
    constexpr std::array tones{Tone::Active, Tone::Bad, Tone::Good, Tone::Plain};
    return tones.at(level % tones.size());
}

QRectF barOf(const Chart& chart, int index, double from, double to, qreal thinnest) {
    QRectF bar = QRectF(chart.at(index, from), chart.at(index + 1, to)).normalized();
    const qreal gap = bar.width() > 4 ? bar.width() * 0.1 : 0;
    bar.adjust(gap, 0, -gap, 0);
    if (gap == 0) {
        // Thin bars that end inside a pixel would be striped.
        bar.setLeft(std::floor(bar.left()));
        bar.setRight(std::floor(bar.right()));
    }
    bar.setWidth(std::max(bar.width(), thinnest));
    return bar;
}

void paintChanges(QPainter& painter, const Look& look, const Chart& chart, const Bars& bars) {
    for (int index = 0; index < std::min(std::ssize(bars.before), std::ssize(bars.heights));
         ++index) {
        const QRectF change = barOf(chart, index, bars.before[index], bars.heights[index], 1);
        if (bars.heights[index] > bars.before[index]) {
            painter.fillRect(change, look.active);
        } else if (bars.heights[index] < bars.before[index]) {
            // Pale under a lid, so that what is lost does not pass for a bar.
            painter.fillRect(change, blend(look.card, look.bad, 0.2F));
            painter.fillRect(QRectF(change.topLeft(), QSizeF(change.width(), look.scaled(1.5))),
                             look.bad);
        }
    }
}

} // namespace

void paintBars(QPainter& painter, const Look& look, const QRectF& area, const Bars& bars) {
    std::vector<Legend> key = bars.key;
    for (std::size_t level = 0; level < bars.levels.size(); ++level) {
        // On the line itself, the name would lie over the bars.
        key.push_back({bars.levels[level].name, Legend::Shape::Dashes, toneOfLevel(level)});
    }
    const QRectF rest = paintKey(painter, look, area, key);
    const qreal titleHeight = look.scaled(16);
    painter.setFont(look.smallFont());
    painter.setPen(look.muted);
    drawFitted(painter, {rest.topLeft(), QSizeF(rest.width(), titleHeight)}, files::words(bars.up),
               Qt::AlignLeft);
    drawFitted(painter, {rest.left(), rest.bottom() - titleHeight, rest.width(), titleHeight},
               files::words(bars.across));
    const auto count = static_cast<double>(bars.heights.size());
    const Chart chart(painter, look, rest - (QMarginsF(0, 19, 0, 29) * look.scale),
                      {0, count, false}, scaleOf(bars), false);
    labelBars(painter, chart, rest, bars);
    for (const int index : bars.shaded) {
        QRectF shade = barOf(chart, index, 0, 0, 2);
        shade.setTop(chart.inner().top());
        painter.fillRect(shade, withAlpha(look.accent, 0.2));
    }
    // Plain bars go first, so that a marked one is never hidden where bars are thinner than a
    // pixel.
    for (const bool marked : {false, true}) {
        for (int index = 0; index < std::ssize(bars.heights); ++index) {
            const Tone tone = index < std::ssize(bars.tones) ? bars.tones[index] : Tone::Plain;
            if (standsOut(tone) == marked) {
                painter.fillRect(barOf(chart, index, 0, bars.heights[index], marked ? 2 : 1),
                                 look.colourOf(tone));
            }
        }
    }
    paintChanges(painter, look, chart, bars);
    for (std::size_t level = 0; level < bars.levels.size(); ++level) {
        const float height = bars.levels[level].height;
        painter.setPen(linkPen(look, {.tone = toneOfLevel(level), .dashed = true}, look.scale));
        painter.drawLine(chart.at(0, height), chart.at(count, height));
    }
}

} // namespace tansaku
