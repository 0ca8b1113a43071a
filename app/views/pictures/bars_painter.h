#pragma once

#include "app/controls/look.h"

#include <QPainter>

namespace tansaku {

void paintBars(QPainter& painter, const Look& look, const QRectF& area, const Bars& bars);

} // namespace tansaku
