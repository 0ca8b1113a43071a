#include "app/views/tree/key_row.h"

#include "app/views/painted_view.h"

namespace tansaku {
namespace {

constexpr qreal markWidth = 20;

} // namespace

KeyRow::KeyRow(std::vector<Entry> entries, const Look& look, qreal width)
    : entries_(std::move(entries)) {
    const QFontMetricsF metrics(look.smallFont());
    const qreal row = std::max(metrics.height(), look.scaled(17)) + look.scaled(2);
    QPointF next(0, row / 2);
    for (const Entry& entry : entries_) {
        const qreal needed = look.scaled(markWidth) + metrics.horizontalAdvance(entry.words);
        if (next.x() > 0 && next.x() + needed > width) {
            next = {0, next.y() + row};
        }
        places_.push_back(next);
        next.rx() += needed + look.scaled(10);
    }
    height_ = entries_.empty() ? 0 : next.y() + (row / 2);
}

void KeyRow::paint(QPainter& painter, const Look& look, QPointF topLeft) const {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const QPointF place = topLeft + places_[index];
        entries_[index].mark(painter, look, place + QPointF(look.scaled(9), 0));
        painter.setFont(look.smallFont());
        painter.setPen(look.muted);
        drawLabel(painter, place + QPointF(look.scaled(markWidth), 0), Qt::AlignRight,
                  entries_[index].words);
    }
}

KeyRow::Entry KeyRow::swatch(const QString& words, const QBrush& brush) {
    return {words, [brush](QPainter& painter, const Look& look, QPointF centre) {
                painter.fillRect(QRectF(centre, centre) + (QMarginsF(6, 5, 6, 5) * look.scale),
                                 brush);
            }};
}

} // namespace tansaku
