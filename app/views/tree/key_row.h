#pragma once

#include "app/controls/look.h"

#include <QPainter>

namespace tansaku {

/// The key to a picture's marks, in as many rows as it needs.
class KeyRow {
public:
    struct Entry {
        QString words;
        /// Draws the mark round a point, about 14 scaled pixels wide.
        std::function<void(QPainter&, const Look&, QPointF)> mark;
    };

    KeyRow() = default;
    KeyRow(std::vector<Entry> entries, const Look& look, qreal width);

    [[nodiscard]] qreal height() const { return height_; }
    void paint(QPainter& painter, const Look& look, QPointF topLeft) const;

    /// A plain square.
    static Entry swatch(const QString& words, const QBrush& brush);

private:
    std::vector<Entry> entries_;
    /// The middle of each entry's left edge.
    std::vector<QPointF> places_;
    qreal height_ = 0;
};

} // namespace tansaku
