#pragma once

#include "app/controls/look.h"

#include <QPainter>

namespace tansaku {

/// `unit` is the length that stands for one pixel. A graph's links go between these two.
void paintBoxShape(QPainter& painter, const Look& look, const QRectF& area, const Graph::Box& box,
                   qreal unit);
void paintBoxText(QPainter& painter, const Look& look, const QRectF& area, const Graph::Box& box,
                  qreal unit, const Namer& namer);

/// All the insets of one graph, in one size of type and with their rows in line. `sheet` is where
/// the unit square lies.
void paintInsets(QPainter& painter, const Look& look, const QRectF& sheet,
                 const std::vector<Graph::Inset>& insets, qreal unit);

QRectF placeIn(const QRectF& sheet, const Graph::Area& area);

} // namespace tansaku
