#pragma once

#include "app/views/panels/run_view.h"
#include "app/views/pictures/picture_painter.h"

namespace tansaku {

/// One of the engine's pictures at the cursor: a table, a listing, bars or a graph.
class PictureView : public tansaku::RunView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int panel MEMBER panel_ NOTIFY panelChanged)

public:
    explicit PictureView(QQuickItem* parent = nullptr);

signals:
    void panelChanged();

protected:
    void draw(QPainter& painter) override;
    void restart() override { scroll_ = {}; }
    void wheelEvent(QWheelEvent* event) override;

private:
    /// Its place among the run's panels.
    int panel_ = 0;
    RowScroll scroll_;
};

} // namespace tansaku
