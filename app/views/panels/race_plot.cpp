#include "app/views/panels/race_plot.h"

#include "app/studio/figures.h"

#include <cmath>

namespace tansaku {
namespace {

enum class Marker : std::uint8_t { Found, Proved, Ended };

void drawMarker(QPainter& painter, const Look& look, Marker marker, QPointF centre,
                const QColor& colour) {
    const qreal reach = look.scaled(marker == Marker::Proved ? 8 : 4.5);
    const QPointF right(reach, 0);
    const QPointF down(0, reach);
    painter.setPen(QPen(look.card, 1));
    painter.setBrush(colour);
    if (marker == Marker::Found) {
        painter.drawEllipse(centre, reach, reach);
    } else if (marker == Marker::Proved) {
        painter.drawPolygon(
            QPolygonF({centre - down, centre + right, centre + down, centre - right}));
    } else {
        painter.setPen(QPen(colour, look.scaled(2.5), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre - right - down, centre + right + down);
        painter.drawLine(centre - right + down, centre + right - down);
    }
}

} // namespace

RacePlot::RacePlot(QQuickItem* parent) : PaintedView(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::PointingHandCursor);
}

void RacePlot::setRace(Race* race) {
    race_ = race;
    if (race != nullptr) {
        connect(race, &Race::moved, this, &RacePlot::invalidate, Qt::UniqueConnection);
    }
    emit raceChanged();
    invalidate();
}

QRectF RacePlot::inner() const {
    return boundingRect() - (QMarginsF(44, 14, 170, 22) * look().scale);
}

qreal RacePlot::across(double reading) const {
    const double earliest = race_->earliest();
    const double share =
        std::log(std::max(reading, earliest) / earliest) / std::log(race_->latest() / earliest);
    return inner().left() + (share * inner().width());
}

qreal RacePlot::up(const Axis& values, double value) const {
    return inner().bottom() - (values.share(value) * inner().height());
}

Axis RacePlot::valueAxis() const {
    std::vector<std::int64_t> values;
    if (race_->toBeat()) {
        values.push_back(*race_->toBeat());
    }
    for (const Lane* lane : race_->lanes()) {
        for (const Timing::Split& split : lane->timing()->splits) {
            if (split.record && split.on(race_->clock()) <= race_->reading()) {
                values.push_back(*split.record);
            }
        }
    }
    if (values.empty()) {
        return {0, 10, false};
    }
    const auto low = static_cast<double>(std::ranges::min(values));
    const auto high = static_cast<double>(std::ranges::max(values));
    const double margin = std::max(1.0, (high - low) * 0.08);
    return {low - margin, high + margin, false};
}

std::set<std::int64_t> RacePlot::ties() const {
    std::set<std::int64_t> held;
    std::set<std::int64_t> ties;
    for (const Lane* lane : race_->lanes()) {
        std::optional<std::int64_t> latest;
        for (const Timing::Split& split : lane->timing()->splits) {
            if (split.record && split.on(race_->clock()) <= race_->reading()) {
                latest = split.record;
            }
        }
        if (latest && !held.insert(*latest).second) {
            ties.insert(*latest);
        }
    }
    return ties;
}

void RacePlot::drawClock(QPainter& painter) const {
    painter.setPen(look().muted);
    const Axis axis(race_->earliest(), race_->latest(), true);
    for (const double tick : axis.ticks(static_cast<int>(inner().width() / look().scaled(64)))) {
        const qreal x = std::floor(across(tick));
        painter.fillRect(QRectF(x, inner().top(), 1, inner().height()), look().line);
        drawLabel(painter, {x, inner().bottom() + look().scaled(4)}, Qt::AlignBottom,
                  race_->byNodes() ? shortNumber(tick) : readingText(RaceClock::Time, tick));
    }
    painter.fillRect(QRectF(inner().bottomLeft(), QSizeF(inner().width(), 1)), look().faint);
    painter.fillRect(QRectF(across(race_->reading()) - 1, inner().top(), 2, inner().height()),
                     look().faint);
}

void RacePlot::drawValues(QPainter& painter, const Axis& values) const {
    painter.setPen(look().muted);
    std::vector<QRectF> labels;
    const auto label = [&](double value) {
        const QPointF anchor(inner().left() - look().scaled(8), up(values, value));
        const QRectF box = labelBox(painter, anchor, Qt::AlignLeft, shortNumber(value));
        if (std::ranges::none_of(labels,
                                 [&](const QRectF& other) { return other.intersects(box); })) {
            labels.push_back(drawLabel(painter, anchor, Qt::AlignLeft, shortNumber(value)));
        }
    };
    // Lanes that are level lie a hair apart, so one band says that they have one value.
    const qreal half = look().scaled(1.5 * static_cast<qreal>(race_->lanes().size() + 1));
    for (const std::int64_t tie : ties()) {
        const qreal y = up(values, static_cast<double>(tie));
        painter.fillRect(QRectF(inner().left(), y - half, inner().width(), 2 * half),
                         withAlpha(look().faint, 0.22));
        label(static_cast<double>(tie));
    }
    for (const double tick :
         values.ticks(std::max(2, static_cast<int>(inner().height() / look().scaled(24))))) {
        if (tick == std::round(tick)) {
            label(tick);
        }
    }
    if (const std::optional<std::int64_t> toBeat = race_->toBeat()) {
        const QPointF start(inner().left(), up(values, static_cast<double>(*toBeat)));
        painter.setPen(QPen(look().ink, look().scaled(1.4), Qt::DashLine));
        painter.drawLine(start, start + QPointF(inner().width(), 0));
        const bool high = start.y() < inner().center().y();
        drawLabel(painter, start + QPointF(look().scaled(6), 0),
                  Qt::AlignRight | (high ? Qt::AlignBottom : Qt::AlignTop),
                  tr("Yours: %1").arg(grouped(*toBeat)));
    }
}

void RacePlot::drawLane(QPainter& painter, int index, const Axis& values,
                        std::vector<QRectF>& labels) const {
    const Timing& timing = *race_->lanes()[index]->timing();
    const RaceClock clock = race_->clock();
    const QColor colour = look().distinctColour(index + 1);
    const auto lanes = static_cast<qreal>(race_->lanes().size());
    // Lanes with the same value lie a hair apart, so that none hides another.
    const qreal offset = (index - ((lanes - 1) / 2)) * look().scaled(3);
    const qreal track = inner().top() + (inner().height() * (index + 0.5) / lanes);

    std::vector<QPointF> finds;
    for (const Timing::Split& split : timing.splits) {
        if (split.record && split.on(clock) <= race_->reading()) {
            finds.emplace_back(
                across(split.on(clock)),
                race_->scored() ? up(values, static_cast<double>(*split.record)) + offset : track);
        }
    }
    const qreal idle = race_->scored() ? inner().bottom() : track;
    const QPointF end(across(std::min(race_->reading(), timing.finish().on(clock))),
                      finds.empty() ? idle : finds.back().y());
    painter.setPen(
        QPen(colour, look().scaled(race_->scored() ? 2.2 : 4), Qt::SolidLine, Qt::RoundCap));
    if (!race_->scored()) {
        painter.drawLine(QPointF(inner().left(), track), end);
    }
    for (std::size_t place = 0; place < finds.size(); ++place) {
        const QPointF next = place + 1 < finds.size() ? finds[place + 1] : end;
        const QPointF corner(next.x(), finds[place].y());
        painter.drawLine(finds[place], corner);
        painter.drawLine(corner, next);
    }
    if (!finds.empty()) {
        drawMarker(painter, look(), Marker::Found, finds.back(), colour);
    }
    const bool finished = race_->reading() >= timing.finish().on(clock);
    if (finished && !race_->lanes()[index]->onlyFinds()) {
        drawMarker(painter, look(), timing.outcome.proven ? Marker::Proved : Marker::Ended, end,
                   colour);
    }
    painter.setPen(colour);
    painter.setFont(look().smallFont(QFont::Bold));
    const QString number = QString::number(index + 1);
    QPointF anchor = end + QPointF(look().scaled(10), race_->scored() ? -look().scaled(7) : 0);
    while (std::ranges::any_of(labels, [&](const QRectF& other) {
        return other.intersects(labelBox(painter, anchor, Qt::AlignRight, number));
    })) {
        anchor.rx() += look().scaled(11);
    }
    labels.push_back(drawLabel(painter, anchor, Qt::AlignRight, number));
}

void RacePlot::drawKey(QPainter& painter) const {
    painter.setFont(look().smallFont());
    QPointF centre(inner().right() + look().scaled(62), inner().center().y() - look().scaled(21));
    for (const auto& [marker, label] : {std::pair{Marker::Found, tr("found")},
                                        {Marker::Proved, tr("proved")},
                                        {Marker::Ended, tr("no proof")}}) {
        drawMarker(painter, look(), marker, centre, look().muted);
        painter.setPen(look().muted);
        drawLabel(painter, centre + QPointF(look().scaled(14), 0), Qt::AlignRight, label);
        centre.ry() += look().scaled(21);
    }
}

void RacePlot::draw(QPainter& painter) {
    if (race_ == nullptr || !race_->ready()) {
        return;
    }
    painter.setFont(look().smallFont());
    drawClock(painter);
    const Axis values = valueAxis();
    if (race_->scored()) {
        drawValues(painter, values);
    }
    std::vector<QRectF> labels;
    for (int index = 0; race_->reading() > 0 && index < std::ssize(race_->lanes()); ++index) {
        drawLane(painter, index, values, labels);
    }
    drawKey(painter);
}

void RacePlot::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void RacePlot::mouseMoveEvent(QMouseEvent* event) {
    if (race_ != nullptr) {
        race_->pause();
        race_->setShare((event->position().x() - inner().left()) / inner().width());
    }
}

} // namespace tansaku
