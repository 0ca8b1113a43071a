#pragma once

#include "app/views/panels/run_view.h"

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
    void restart() override { scrolled_.reset(); }
    void wheelEvent(QWheelEvent* event) override;

private:
    void drawContent(QPainter& painter, const Table& table);
    void drawContent(QPainter& painter, const Listing& listing);
    void drawContent(QPainter& painter, const Bars& bars) const;
    void drawContent(QPainter& painter, const Graph& graph) const;
    void drawContent(QPainter& /*painter*/, const Overlay& /*overlay*/) const {}

    /// Draws the backgrounds and the scroll bar of as many rows as fit below `top`, and calls
    /// `drawRow(index, box)` for each. Until a person scrolls, the first active row is in view.
    void drawRows(QPainter& painter, qreal top, qreal rowHeight, const std::vector<Tone>& tones,
                  const std::function<void(int, const QRectF&)>& drawRow);

    /// Its place among the run's panels.
    int panel_ = 0;
    std::optional<int> scrolled_;
    int firstRow_ = 0;
};

} // namespace tansaku
