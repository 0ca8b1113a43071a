#pragma once

// The signs with which a step is drawn, on the grid and in its legend alike.

#include "app/views/boards/board_painter.h"

namespace tansaku {

/// Behind a candidate. Each role has its own shape as well as its own colour; `bold` is for a hint,
/// which must tell true from false. Returns the colour for the digit.
QColor paintCandidateSign(QPainter& painter, const Look& look, QPointF centre, qreal radius,
                          Role role, bool bold);
/// Over a candidate.
void paintStrike(QPainter& painter, const Look& look, QPointF centre, qreal radius);
/// Round a whole cell.
void paintCellSign(QPainter& painter, const Look& look, const QRectF& box, qreal width, Role role);
void paintOutline(QPainter& painter, const Look& look, const QPainterPath& path, qreal width,
                  const Highlight::Outline& outline);
QColor outlineColour(const Look& look, const Highlight::Outline& outline);
/// A band that holds the candidates at those places.
void paintGroup(QPainter& painter, const Look& look, const QPolygonF& places, qreal radius);
QPen linkPen(const Look& look, qreal width, bool strong);

qreal legendStripHeight(const Highlight& highlight, const Look& look, qreal width);
void paintLegend(QPainter& painter, const Highlight& highlight, const Look& look,
                 const QRectF& area);

} // namespace tansaku
