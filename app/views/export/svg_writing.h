#pragma once

#include "app/controls/look.h"

#include <QPainter>

namespace tansaku {

/// What `paint` draws, as an SVG file of that size.
QByteArray svgOfPainting(QSizeF size, const Look& look,
                         const std::function<void(QPainter&)>& paint);

/// Painting that was recorded, and can be played on any thread.
class Recorded {
public:
    Recorded() = default;
    Recorded(QSizeF size, const std::function<void(QPainter&)>& paint);

    [[nodiscard]] QSizeF size() const { return size_; }
    /// A device of another resolution would scale it.
    [[nodiscard]] static int dotsPerInch();
    void play(QPainter& painter) const;
    /// As large as fits, in the middle of that box.
    void playIn(QPainter& painter, const QRectF& box) const;

private:
    QSizeF size_;
    QByteArray bytes_;
};

} // namespace tansaku
