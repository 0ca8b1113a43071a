#pragma once

#include "app/studio/race/race.h"
#include "app/views/painted_view.h"
#include "app/views/panels/chart.h"

#include <set>

namespace tansaku {

/// A race against its clock: each lane's best value where solutions have values, and else a bar
/// for each lane. A dot is a find, a diamond a proof. Dragging along it moves the clock.
class RacePlot : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Race* race READ race WRITE setRace NOTIFY raceChanged)

public:
    explicit RacePlot(QQuickItem* parent = nullptr);

    [[nodiscard]] Race* race() const { return race_; }
    void setRace(Race* race);

signals:
    void raceChanged();

protected:
    void draw(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF inner() const;
    [[nodiscard]] qreal across(double reading) const;
    [[nodiscard]] qreal up(const Axis& values, double value) const;
    /// It spans the records so far, so that the picture does not give the result away.
    [[nodiscard]] Axis valueAxis() const;
    /// The values that are the best so far of more than one lane.
    [[nodiscard]] std::set<std::int64_t> ties() const;
    void drawClock(QPainter& painter) const;
    void drawValues(QPainter& painter, const Axis& values) const;
    /// `labels` are the places that the numbers of earlier lanes have taken.
    void drawLane(QPainter& painter, int index, const Axis& values,
                  std::vector<QRectF>& labels) const;
    void drawKey(QPainter& painter) const;

    QPointer<Race> race_;
};

} // namespace tansaku
