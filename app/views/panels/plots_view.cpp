#include "app/views/panels/plots_view.h"

#include "app/files/words.h"
#include "app/views/panels/chart.h"

#include <cmath>

namespace tansaku {
namespace {

/// Colour and dashes both tell the series of one plot apart.
QPen penOf(const Look& look, std::size_t member) {
    const std::array colours{look.accent, look.good, look.cause, look.active};
    return {colours.at(member % colours.size()), look.scaled(1.8),
            member % 2 == 0 ? Qt::SolidLine : Qt::DashLine};
}

} // namespace

std::vector<Series::Bucket> thinned(std::span<const Series::Bucket> buckets, StepNumber last,
                                    int columns) {
    const StepNumber stride = 1 + (last / std::max(columns, 1));
    std::vector<Series::Bucket> result;
    for (const Series::Bucket& bucket : buckets) {
        if (!std::isfinite(bucket.low) || !std::isfinite(bucket.high) ||
            !std::isfinite(bucket.last)) {
            continue;
        }
        if (result.empty() || result.back().first / stride != bucket.first / stride) {
            result.push_back(bucket);
        }
        result.back() = {result.back().first, std::min(result.back().low, bucket.low),
                         std::max(result.back().high, bucket.high), bucket.last};
    }
    return result;
}

void PlotsView::snapshot() {
    series_.clear();
    fed_.clear();
    if (!ready()) {
        return;
    }
    series_.resize(run().engine().series.size());
    run().read([&](const Trace& trace) {
        for (std::size_t index = 0; index < std::min(series_.size(), trace.series().size());
             ++index) {
            if (!trace.series()[index].upTo(trace.lastStep()).empty()) {
                fed_.insert(run().engine().series[index].plot);
            }
            series_[index] = thinned(trace.series()[index].upTo(run().step()), run().step(),
                                     static_cast<int>(width() / look().scaled(3)));
            // The last bucket may reach past the cursor.
            if (const auto& measures = run().frame().measures;
                !series_[index].empty() && index < measures.size()) {
                double& last = series_[index].back().last;
                last = std::isfinite(measures[index].value_or(NAN)) ? measures[index].value_or(0)
                                                                    : last;
            }
        }
    });
}

void PlotsView::draw(QPainter& painter) {
    if (!ready() || series_.size() != run().engine().series.size()) {
        return;
    }
    std::map<int, std::vector<int>> plots;
    for (int index = 0; index < std::ssize(series_); ++index) {
        if (const int plot = run().engine().series[index].plot;
            fed_.empty() || fed_.contains(plot)) {
            plots[plot].push_back(index);
        }
    }
    const qreal axis = look().scaled(14);
    QRectF area(0, 0, width(), (height() - axis) / static_cast<qreal>(plots.size()));
    for (const auto& [number, members] : plots) {
        const bool lowest = number == plots.rbegin()->first;
        drawKey(painter, area, members);
        drawPlot(painter, area.adjusted(0, look().scaled(20), 0, lowest ? axis : -look().scaled(3)),
                 members, lowest);
        area.translate(0, area.height());
    }
}

void PlotsView::drawKey(QPainter& painter, const QRectF& area,
                        const std::vector<int>& members) const {
    QStringList entries;
    const auto& measures = run().frame().measures;
    for (const int index : members) {
        const bool measured = index < std::ssize(measures) && measures[index];
        const QString name = files::words(run().engine().series[index].name);
        entries << (measured ? tr("%1: %2").arg(name, files::words({{"%1"}, {*measures[index]}}))
                             : name);
    }
    if (run().engine().series[members.front()].logarithmic) {
        entries.back() = tr("%1 (log scale)").arg(entries.back());
    }
    painter.setFont(look().smallFont());
    const qreal needed =
        labelBox(painter, {}, {}, entries.join("")).width() + (look().scaled(30) * entries.size());
    const qreal unit = look().scale * std::min(1.0, area.width() / needed);
    painter.setFont(look().font(12.5 * unit));
    QPointF pen(area.left(), area.top() + look().scaled(9));
    for (int member = 0; member < entries.size(); ++member) {
        painter.setPen(penOf(look(), member));
        painter.drawLine(pen, pen + QPointF(14 * unit, 0));
        painter.setPen(look().ink);
        pen.setX(drawLabel(painter, pen + QPointF(19 * unit, 0), Qt::AlignRight, entries[member])
                     .right() +
                 (11 * unit));
    }
}

void PlotsView::drawPlot(QPainter& painter, const QRectF& area, const std::vector<int>& members,
                         bool lowest) const {
    const bool logarithmic = run().engine().series[members.front()].logarithmic;
    double low = logarithmic ? HUGE_VAL : 0;
    double high = 0;
    for (const int index : members) {
        for (const Series::Bucket& bucket : series_[index]) {
            low = !logarithmic || bucket.low > 0 ? std::min(low, bucket.low) : low;
            high = std::max(high, bucket.high);
        }
    }
    const auto now = static_cast<double>(run().step());
    const Chart chart(painter, look(), area, {0, std::max(now, 10.0), false},
                      {std::min(low, high), high, logarithmic}, lowest);
    if (lowest) {
        // It has to end before the axis's 0, in any language.
        const qreal fit = look().scaled(35) / labelBox(painter, {}, {}, tr("step")).width();
        painter.setFont(look().font(std::floor(painter.font().pixelSize() * std::min(1.0, fit))));
        drawLabel(painter, {area.left(), chart.inner().bottom() + look().scaled(4)},
                  Qt::AlignRight | Qt::AlignBottom, tr("step"));
    }
    for (std::size_t member = 0; member < members.size(); ++member) {
        const std::vector<Series::Bucket>& buckets = series_[members[member]];
        if (buckets.empty()) {
            continue;
        }
        const QPen pen = penOf(look(), member);
        QPolygonF line;
        for (const Series::Bucket& bucket : buckets) {
            const auto step = static_cast<double>(bucket.first);
            // The band behind the line is the range of the steps that one pixel stands for.
            painter.fillRect(QRectF(chart.at(step, bucket.high),
                                    chart.at(step, bucket.low) + QPointF(look().scaled(3), 0)),
                             withAlpha(pen.color(), 0.2));
            const QPointF point = chart.at(step, bucket.last);
            // A value holds until the next. A slope would show values that the search never had.
            if (!line.isEmpty() && point.x() - line.back().x() > look().scaled(5)) {
                line << QPointF(point.x(), line.back().y());
            }
            line << point;
        }
        line << chart.at(now, buckets.back().last);
        painter.setPen(pen);
        if (pen.style() == Qt::SolidLine) {
            // Stroking a jagged line as one path is many times slower than its pieces.
            for (qsizetype point = 1; point < line.size(); ++point) {
                painter.drawLine(line[point - 1], line[point]);
            }
        } else {
            painter.drawPolyline(line);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawEllipse(line.back(), look().scaled(3.5), look().scaled(3.5));
    }
}

} // namespace tansaku
