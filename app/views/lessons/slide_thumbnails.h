#pragma once

#include "app/views/lessons/slide_camera.h"
#include "app/views/painted_view.h"

#include <QImage>

#include <deque>

namespace tansaku {

/// Small pictures of slides. They are made one at a time, and only for those on screen.
class SlideThumbnails : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Classroom* classroom MEMBER classroom REQUIRED)

public:
    using QObject::QObject;

    /// Null until it has been made. `changed` then says to ask again.
    [[nodiscard]] QImage imageOf(int index, const Look& look);

    Classroom* classroom = nullptr;

signals:
    void changed();

private:
    struct Kept {
        files::Slide picture;
        QColor card;
        QColor line;
        QImage image;
    };

    void keep(const SlideShots& slide);

    /// The latest last. That one has no image while the camera is at work.
    std::deque<Kept> kept_;
    SlideCamera* camera_ = nullptr;
};

class SlideThumbnail : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::SlideThumbnails* thumbnails MEMBER thumbnails_ NOTIFY changed REQUIRED)
    Q_PROPERTY(int slide MEMBER slide_ NOTIFY changed)
    Q_PROPERTY(bool ready MEMBER ready_ NOTIFY readyChanged)

public:
    explicit SlideThumbnail(QQuickItem* parent = nullptr);

signals:
    void changed();
    void readyChanged();

protected:
    void componentComplete() override;
    void snapshot() override;
    void draw(QPainter& painter) override;

private:
    SlideThumbnails* thumbnails_ = nullptr;
    int slide_ = -1;
    bool ready_ = false;
    QImage image_;
};

} // namespace tansaku
