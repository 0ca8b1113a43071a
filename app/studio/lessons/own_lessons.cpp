#include "app/studio/lessons/own_lessons.h"

#include "app/files/paths.h"
#include "app/studio/lessons/built_in_lessons.h"

#include <QFileInfo>

namespace tansaku {

OwnLessons::OwnLessons(QObject* parent) : QObject(parent) {
    cardsModel_ = modelOf(this, &OwnLessons::cards_, &OwnLessons::changed);
}

void OwnLessons::read(const QList<QString>& paths) {
    task_.start(
        [paths, builtIns = builtInPuzzlesById()](const std::stop_token& stop) {
            QList<Classroom::LessonCard> cards;
            for (const QString& path : paths) {
                if (!stop.stop_requested() && QFileInfo(path).isFile()) {
                    const files::Lesson lesson = files::readLessonFile(path, builtIns);
                    const bool sound = lesson.problem.isEmpty();
                    cards << Classroom::LessonCard{sound ? lesson.title : files::nameIn(path),
                                                   sound ? lesson.summary.value(0) : lesson.problem,
                                                   static_cast<int>(lesson.slides.size()), path};
                }
            }
            return cards;
        },
        [this](const QList<Classroom::LessonCard>& cards) {
            cards_ = cards;
            emit changed();
        });
}

} // namespace tansaku
