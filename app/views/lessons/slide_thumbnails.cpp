#include "app/views/lessons/slide_thumbnails.h"

#include "app/studio/lessons/slide_capture.h"
#include "app/views/export/exporter.h"

namespace tansaku {

QImage SlideThumbnails::imageOf(int index, const Look& look) {
    constexpr std::size_t mostKept = 64;
    constexpr int patienceSeconds = 4;
    if (index < 0 || index >= classroom->count()) {
        return {};
    }
    const files::Slide picture = pictureOf(classroom->lesson().slides[index]);
    const auto found = std::ranges::find_if(kept_, [&](const Kept& each) {
        return each.card == look.card && each.line == look.line && each.picture == picture;
    });
    if (found != kept_.end()) {
        return found->image;
    }
    if (camera_ == nullptr) {
        camera_ = new SlideCamera(this);
        connect(camera_, &SlideCamera::taken, this, &SlideThumbnails::keep);
    }
    if (!camera_->busy()) {
        kept_.push_back({picture, look.card, look.line, {}});
        if (kept_.size() > mostKept) {
            kept_.pop_front();
        }
        camera_->film({.slides = {picture}}, false, look, SlideCamera::Coverage::Moments,
                      patienceSeconds);
    }
    return {};
}

void SlideThumbnails::keep(const SlideShots& slide) {
    constexpr QSizeF size(640, 340);
    constexpr qreal gap = 12;
    std::vector<Recorded> pictures;
    qreal aspects = 0;
    for (const PanelShot& panel : slide.shots.at(slide.opening).panels) {
        const QSizeF own = panel.angles.front().picture.size();
        // A race's plot is too flat to stand beside its lanes.
        if (own.width() < 2 * own.height()) {
            pictures.push_back(panel.angles.front().picture);
            aspects += own.width() / own.height();
        }
    }
    const qreal gaps = gap * static_cast<qreal>(pictures.size() - 1);
    const qreal height = std::min(size.height(), (size.width() - gaps) / aspects);
    kept_.back().image = paintedImage(size, 1, kept_.back().card, [&](QPainter& painter) {
        QPointF corner((size.width() - gaps - (height * aspects)) / 2,
                       (size.height() - height) / 2);
        for (const Recorded& picture : pictures) {
            const qreal width = height * picture.size().width() / picture.size().height();
            picture.playIn(painter, {corner, QSizeF(width, height)});
            corner.rx() += width + gap;
        }
    });
    emit changed();
}

SlideThumbnail::SlideThumbnail(QQuickItem* parent) : PaintedView(parent) {
    connect(this, &SlideThumbnail::changed, this, &SlideThumbnail::invalidate);
}

void SlideThumbnail::componentComplete() {
    PaintedView::componentComplete();
    connect(thumbnails_, &SlideThumbnails::changed, this, &SlideThumbnail::invalidate);
    connect(thumbnails_->classroom, &Classroom::turned, this, &SlideThumbnail::invalidate);
}

void SlideThumbnail::snapshot() {
    image_ = thumbnails_->imageOf(slide_, look());
    if (std::exchange(ready_, !image_.isNull()) == image_.isNull()) {
        emit readyChanged();
    }
}

void SlideThumbnail::draw(QPainter& painter) {
    if (image_.isNull()) {
        return;
    }
    QRect place({}, image_.size().scaled(size().toSize(), Qt::KeepAspectRatio));
    place.moveCenter(boundingRect().center().toPoint());
    // The painter's own scaling skips pixels, and thin lines with them.
    painter.drawImage(place, image_.scaled(place.size() * painter.device()->devicePixelRatio(),
                                           Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace tansaku
