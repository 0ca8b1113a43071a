#pragma once

#include "app/controls/look.h"
#include "app/views/lessons/slide_shots.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace tansaku {

/// A lesson as one HTML file, which resources/page plays. A teacher's words reach it only as
/// JSON, and the speaker's notes not at all.
class LessonPage {
    Q_DECLARE_TR_FUNCTIONS(LessonPage)

public:
    /// `language` is a code such as "ja".
    LessonPage(QString title, QString language, std::shared_ptr<const Look> look);

    void add(const SlideShots& slide);
    [[nodiscard]] QByteArray finish() const;

private:
    [[nodiscard]] QByteArray colours() const;

    QString title_;
    QString language_;
    std::shared_ptr<const Look> look_;
    QJsonArray slides_;
};

} // namespace tansaku
