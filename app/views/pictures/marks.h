#pragma once

// The marks of a graph, which its key must draw in the same way.

#include "app/controls/look.h"

#include <QPainter>

namespace tansaku {

inline bool standsOut(Tone tone) {
    return tone > Tone::Faint;
}

inline QRectF squareAbout(QPointF centre, qreal reach) {
    return QRectF(centre, centre) + (QMarginsF(1, 1, 1, 1) * reach);
}

/// To go behind ink.
QColor shadeOf(const Look& look, Tone tone);

/// `unit` is the length that stands for one pixel, here and below.
QPen linkPen(const Look& look, const Graph::Link& link, qreal unit);

/// Sets the pen to the colour for a label inside it.
void paintVertexShape(QPainter& painter, const Look& look, const QRectF& box,
                      const Graph::Vertex& vertex, int wedgeCount, qreal unit);

/// A line from corner to corner.
void paintStrike(QPainter& painter, const QRectF& box, const QColor& colour, qreal unit);

} // namespace tansaku
