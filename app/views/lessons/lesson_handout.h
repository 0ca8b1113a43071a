#pragma once

#include "app/controls/look.h"
#include "app/views/lessons/slide_shots.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPdfWriter>

namespace tansaku {

/// A lesson on paper: the slides one below the other, and then the answers.
class LessonHandout {
    Q_DECLARE_TR_FUNCTIONS(LessonHandout)

public:
    struct Choices {
        bool answers = true;
        bool notes = false;
        /// Otherwise A4.
        bool letter = false;
    };

    LessonHandout(QString title, const QString& summary, Choices choices,
                  std::shared_ptr<const Look> look);

    void add(const SlideShots& slide);
    [[nodiscard]] QByteArray finish();

private:
    /// As much as must stay on one page. It is painted from the origin.
    struct Strip {
        qreal height = 0;
        std::function<void()> paint = {};
    };
    using Strips = std::vector<Strip>;

    struct Type {
        QFont font;
        QColor ink;
        QColor wash = Qt::transparent;
    };

    /// A strip for each line, so that a paragraph of any length finds room.
    void addText(Strips& strips, const QString& text, const Type& type, qreal gapAbove = 5);
    void addPanels(Strips& strips, const std::vector<PanelShot>& panels, qreal tallest);
    void addShot(Strips& strips, const SlideShots& slide, const Shot& shot, qreal tallest);
    /// Starts a new page first, if that keeps them together.
    void place(const Strips& strips);
    void endPage();

    QString title_;
    Choices choices_;
    std::shared_ptr<const Look> look_;
    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPainter painter_;
    /// In units of 1/96 inch.
    QRectF body_;
    qreal y_ = 0;
    int page_ = 1;
    int slides_ = 0;
    /// With their numbers.
    std::vector<std::pair<int, SlideShots>> answered_;
};

} // namespace tansaku
