#pragma once

#include "app/views/panels/run_view.h"

namespace tansaku {

/// The whole recorded run as a profile of its depth, or of its first series, to scrub along.
class TimelineView : public tansaku::RunView {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit TimelineView(QQuickItem* parent = nullptr);

signals:
    /// A person has taken hold of the cursor.
    void grabbed();

protected:
    [[nodiscard]] bool followsWorker() const override { return true; }
    void snapshot() override;
    void draw(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF track() const;
    [[nodiscard]] qreal positionOf(StepNumber step) const;
    void drawProfile(QPainter& painter) const;

    std::vector<Series::Bucket> profile_;
    std::vector<StepNumber> landmarks_;
};

} // namespace tansaku
