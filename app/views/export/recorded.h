#pragma once

#include <QPainter>

#include <functional>
#include <memory>

namespace tansaku {

/// Painting that was recorded, and can be played on any thread. A `QPicture` would set Japanese and
/// Korean below the baseline, since it plays a text back from its top.
class Recorded {
public:
    /// It is given the transform that the playing began with.
    using Stroke = std::function<void(QPainter&, const QTransform&)>;

    Recorded(QSizeF size, const std::function<void(QPainter&)>& paint);

    [[nodiscard]] QSizeF size() const { return size_; }
    void play(QPainter& painter) const;
    /// As large as fits, in the middle of that box.
    void playIn(QPainter& painter, const QRectF& box) const;

private:
    QSizeF size_;
    std::shared_ptr<const std::vector<Stroke>> strokes_;
};

} // namespace tansaku
