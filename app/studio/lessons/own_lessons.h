#pragma once

#include "app/studio/background_task.h"
#include "app/studio/lessons/classroom.h"

namespace tansaku {

/// Cards for the lesson files that a person has opened or saved.
class OwnLessons : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::RowModel* cards MEMBER cardsModel_ CONSTANT)

public:
    explicit OwnLessons(QObject* parent = nullptr);

    /// Reads them in the background. A file that has gone gets no card.
    Q_INVOKABLE void read(const QList<QString>& paths);

signals:
    void changed();

private:
    QList<Classroom::LessonCard> cards_;
    BackgroundTask task_;
    RowModel* cardsModel_ = nullptr;
};

} // namespace tansaku
