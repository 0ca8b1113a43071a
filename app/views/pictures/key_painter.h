#pragma once

#include "app/controls/look.h"

#include <QPainter>

namespace tansaku {

/// Draws a key along the bottom of the area, and returns what is left of the area.
QRectF paintKey(QPainter& painter, const Look& look, const QRectF& area,
                const std::vector<Legend>& key);

/// The same down its right side, in a column of that width, or along the bottom if it is too tall.
QRectF paintKeyBeside(QPainter& painter, const Look& look, const QRectF& area, qreal width,
                      const std::vector<Legend>& key);

} // namespace tansaku
