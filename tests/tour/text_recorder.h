#pragma once

#include <QRectF>
#include <QString>

#include <vector>

class QQuickPaintedItem;

namespace tansaku {

/// Words as a painter drew them, in the coordinates of their view.
struct PaintedText {
    QString text;
    /// Round the ink.
    QRectF box;
    /// What the view's edges and the painter's clip leave to be seen.
    QRectF clip;
};

/// Has the view paint itself, and notes its texts. One that is painted over whole is left out.
std::vector<PaintedText> textsPaintedBy(QQuickPaintedItem& view);

} // namespace tansaku
