#pragma once

#include "app/controls/look.h"

#include <QPainter>

namespace tansaku {

/// What `paint` draws, as an SVG file of that size.
QByteArray svgOfPainting(QSizeF size, const Look& look,
                         const std::function<void(QPainter&)>& paint);

} // namespace tansaku
