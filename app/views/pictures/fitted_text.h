#pragma once

#include <QPainter>

namespace tansaku {

/// Draws text with the painter's pen and font, wrapped and then made smaller until it all lies in
/// the box. It is centred from top to bottom; `side` is Qt's left, right or horizontal centre.
void drawFitted(QPainter& painter, const QRectF& box, const QString& text,
                Qt::AlignmentFlag side = Qt::AlignHCenter);

/// The lines into which text breaks at that width. Only a word that is wider still sticks out.
QStringList linesOf(const QString& text, const QFont& font, qreal width);

} // namespace tansaku
