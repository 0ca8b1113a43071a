#pragma once

#include "app/controls/look.h"
#include "app/studio/exercises/search_task.h"

class QPainter;

namespace tansaku::exercises {

/// From one level of that tree to the next, in units of 1/96 inch.
qreal levelPitchOf(const PaperTree& tree);
/// Each node is a circle that a pencil can write in, over its choice and its number.
void paintPaperTree(QPainter& painter, const Look& look, const PaperTree& tree, const QRectF& area);

} // namespace tansaku::exercises
