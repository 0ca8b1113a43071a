#include "app/views/painted_view.h"

#include "app/studio/language.h"

#include <QPainter>

namespace tansaku {

PaintedView::PaintedView(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    onLanguageChange(this, &PaintedView::invalidate);
}

void PaintedView::setLook(Look* look) {
    if (look_ != nullptr) {
        disconnect(look_, nullptr, this, nullptr);
    }
    look_ = look;
    if (look_ != nullptr) {
        connect(look_, &Look::changed, this, &PaintedView::invalidate);
    }
    emit lookChanged();
    invalidate();
}

void PaintedView::invalidate() {
    if (isVisible()) {
        polish();
        update();
    }
}

void PaintedView::updatePolish() {
    if (look_ != nullptr) {
        snapshot();
    }
}

void PaintedView::geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) {
    QQuickPaintedItem::geometryChange(newGeometry, oldGeometry);
    invalidate();
}

void PaintedView::itemChange(ItemChange change, const ItemChangeData& value) {
    QQuickPaintedItem::itemChange(change, value);
    if (change == ItemVisibleHasChanged || change == ItemActiveFocusHasChanged) {
        invalidate();
    }
}

void PaintedView::paint(QPainter* painter) {
    if (look_ != nullptr && width() > 0 && height() > 0) {
        painter->setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        draw(*painter);
    }
}

void PaintedView::paintAfresh(QPainter& painter) {
    updatePolish();
    paint(&painter);
}

QRectF labelBox(const QPainter& painter, QPointF anchor, Qt::Alignment alignment,
                const QString& text) {
    const QFontMetricsF metrics(painter.font());
    QRectF box(0, 0, metrics.horizontalAdvance(text), metrics.height());
    box.moveCenter(anchor);
    if (alignment.testFlag(Qt::AlignLeft)) {
        box.moveRight(anchor.x());
    } else if (alignment.testFlag(Qt::AlignRight)) {
        box.moveLeft(anchor.x());
    }
    if (alignment.testFlag(Qt::AlignTop)) {
        box.moveBottom(anchor.y());
    } else if (alignment.testFlag(Qt::AlignBottom)) {
        box.moveTop(anchor.y());
    }
    return box;
}

QRectF drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text) {
    const QRectF box = labelBox(painter, anchor, alignment, text);
    painter.drawText(QPointF(box.left(), box.top() + QFontMetricsF(painter.font()).ascent()), text);
    return box;
}

void drawArrowHead(QPainter& painter, QPointF from, QPointF tip, qreal length,
                   const QColor& colour) {
    const QLineF unit = QLineF(tip, from).unitVector();
    const QPointF back = (unit.p2() - unit.p1()) * length;
    const QPointF side = QPointF(-back.y(), back.x()) * 0.55;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, tip + back + side, tip + back - side}));
}

} // namespace tansaku
