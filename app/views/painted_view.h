#pragma once

#include "app/controls/look.h"

#include <QCursor>
#include <QPointer>
#include <QQuickPaintedItem>

namespace tansaku {

/// One scene-graph item that draws itself with a painter, so that the same code can also draw
/// into an image, an SVG file or a page.
class PaintedView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class.")
    Q_PROPERTY(tansaku::Look* look READ lookObject WRITE setLook NOTIFY lookChanged REQUIRED)

public:
    explicit PaintedView(QQuickItem* parent = nullptr);

    [[nodiscard]] Look* lookObject() const { return look_; }
    void setLook(Look* look);

    void paint(QPainter* painter) override;
    /// For a view that is in no window, which nothing else brings up to date.
    void paintAfresh(QPainter& painter);

signals:
    void lookChanged();

protected:
    [[nodiscard]] const Look& look() const { return *look_; }
    /// Draws what `snapshot` took. It may run on the render thread, while the GUI thread waits.
    virtual void draw(QPainter& painter) = 0;
    /// Copies what is needed from the model: once a frame at most, and only while visible.
    virtual void snapshot() {}
    void invalidate();

    void updatePolish() override;
    void geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) override;
    void itemChange(ItemChange change, const ItemChangeData& value) override;

private:
    QPointer<Look> look_;
};

/// Text at a point, on the side of it that `alignment` names. Returns the box that it took.
QRectF drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text);
QRectF labelBox(const QPainter& painter, QPointF anchor, Qt::Alignment alignment,
                const QString& text);

/// A filled head whose tip is at `tip`.
void drawArrowHead(QPainter& painter, QPointF from, QPointF tip, qreal length,
                   const QColor& colour);

} // namespace tansaku
