#include "app/views/panels/timeline_view.h"

#include "app/views/panels/chart.h"
#include "app/views/panels/plots_view.h"

namespace tansaku {

TimelineView::TimelineView(QQuickItem* parent) : RunView(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::PointingHandCursor);
}

QRectF TimelineView::track() const {
    return boundingRect() - (QMarginsF(6, 13, 6, 5) * look().scale);
}

qreal TimelineView::positionOf(StepNumber step) const {
    return track().left() + (track().width() * static_cast<qreal>(step) /
                             std::max(static_cast<qreal>(run().lastStep()), 1.0));
}

void TimelineView::snapshot() {
    profile_.clear();
    landmarks_.clear();
    if (!ready()) {
        return;
    }
    const StepNumber last = run().lastStep();
    run().read([&](const Trace& trace) {
        const Series& series =
            run().engine().tree || trace.series().empty() ? trace.depths() : trace.series().front();
        profile_ = thinned(series.upTo(last), last, static_cast<int>(width() / look().scaled(3)));
        for (const Frame& landmark : trace.landmarks()) {
            const bool apart =
                landmarks_.empty() || positionOf(landmark.step) > positionOf(landmarks_.back()) + 2;
            if (landmark.step > 0 && landmark.step <= last && apart) {
                landmarks_.push_back(landmark.step);
            }
        }
    });
}

void TimelineView::drawProfile(QPainter& painter) const {
    const QRectF area = track();
    double low = 0;
    double high = 0;
    for (const Series::Bucket& bucket : profile_) {
        low = std::min(low, bucket.high);
        high = std::max(high, bucket.high);
    }
    const Axis up(low, high, false);
    const qreal floor = look().scaled(4);
    const qreal cursor = positionOf(run().step());
    painter.setRenderHint(QPainter::Antialiasing, false);
    const auto column = [&](qreal left, qreal right, qreal share) {
        const qreal top = area.bottom() - floor - (share * (area.height() - floor));
        const qreal split = std::clamp(cursor, left, right);
        painter.fillRect(QRectF(QPointF(left, top), QPointF(split, area.bottom())),
                         withAlpha(look().accent, 0.4));
        painter.fillRect(QRectF(QPointF(split, top), QPointF(right, area.bottom())), look().line);
    };
    column(area.left(), profile_.empty() ? area.right() : positionOf(profile_.front().first), 0);
    for (std::size_t index = 0; index < profile_.size(); ++index) {
        column(positionOf(profile_[index].first),
               index + 1 < profile_.size() ? positionOf(profile_[index + 1].first) : area.right(),
               up.share(profile_[index].high));
    }
    painter.fillRect(
        QRectF(area.topLeft(), QPointF(positionOf(run().firstKeptStep()), area.bottom())),
        QBrush(look().card, Qt::BDiagPattern));
    painter.setRenderHint(QPainter::Antialiasing, true);
}

void TimelineView::draw(QPainter& painter) {
    if (!ready()) {
        return;
    }
    drawProfile(painter);
    const qreal reach = look().scaled(5);
    painter.setPen(QPen(look().card, 1));
    painter.setBrush(look().good);
    for (const StepNumber step : landmarks_) {
        const QPointF centre(positionOf(step), reach + 1);
        painter.drawPolygon(QPolygonF({centre - QPointF(0, reach), centre + QPointF(reach, 0),
                                       centre + QPointF(0, reach), centre - QPointF(reach, 0)}));
    }
    painter.setPen(QPen(look().accent, look().scaled(3), Qt::SolidLine, Qt::RoundCap));
    const qreal cursor = positionOf(run().step());
    painter.drawLine(QPointF(cursor, track().top() - look().scaled(2)),
                     QPointF(cursor, height() - look().scaled(2)));
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    emit grabbed();
    mouseMoveEvent(event);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (!ready()) {
        return;
    }
    const qreal x = event->position().x();
    const qreal share = std::clamp((x - track().left()) / track().width(), 0.0, 1.0);
    auto step = static_cast<StepNumber>(qRound64(share * static_cast<qreal>(run().lastStep())));
    // One pixel is thousands of steps, so the diamonds along the top draw the cursor to them.
    qreal nearest = event->position().y() < track().top() ? look().scaled(8) : 0;
    for (const StepNumber landmark : landmarks_) {
        if (const qreal distance = std::abs(positionOf(landmark) - x); distance < nearest) {
            nearest = distance;
            step = landmark;
        }
    }
    run().seek(step);
}

} // namespace tansaku
