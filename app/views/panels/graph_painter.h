#pragma once

#include "app/views/pictures/key_painter.h"

namespace tansaku {

/// Draws a graph with its captions and its key.
void paintGraph(QPainter& painter, const Look& look, const QRectF& area, const Graph& graph,
                const Namer& namer);

} // namespace tansaku
