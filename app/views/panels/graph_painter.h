#pragma once

#include "app/controls/look.h"

#include <QPainter>

namespace tansaku {

/// Draws a key along the bottom of the area, and returns what is left of the area.
QRectF paintKey(QPainter& painter, const Look& look, const QRectF& area,
                const std::vector<Legend>& key);

/// Draws a graph with its captions and its key.
void paintGraph(QPainter& painter, const Look& look, const QRectF& area, const Graph& graph,
                const Namer& namer);

} // namespace tansaku
