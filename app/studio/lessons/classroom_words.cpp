// A slide's words, in the reader's language and with the run's figures in them.

#include "app/files/words.h"
#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/classroom.h"

namespace tansaku {

QString Classroom::worded(const QStringList& paragraphs) const {
    QStringList lines;
    for (const QString& paragraph : paragraphs) {
        lines << (builtIn_ ? lessonWords(paragraph) : paragraph);
    }
    QString text = lines.join("\n\n");
    for (const auto& [name, figure] : figures_) {
        text.replace(name, figure, Qt::CaseInsensitive);
    }
    return text;
}

QString Classroom::engineName() const {
    return run_.exists() && !contested() ? files::words(run_.engine().name) : QString();
}

QList<int> Classroom::newLines() const {
    QList<int> places;
    QStringList earlier =
        index_ > 0 && count() > 0 ? lesson_.slides[index_ - 1].listing : QStringList();
    const QStringList lines = earlier.isEmpty() ? QStringList() : listing();
    for (int place = 0; place < lines.size(); ++place) {
        if (!lines[place].trimmed().isEmpty() && !earlier.removeOne(lines[place])) {
            places << place;
        }
    }
    return places;
}

QString Classroom::text() const {
    return count() > 0 ? worded(slide().text) : QString();
}

QString Classroom::question() const {
    return count() > 0 ? worded(slide().question) : QString();
}

QString Classroom::answer() const {
    return phase_ == Phase::Shown ? comingAnswer() : QString();
}

QString Classroom::comingAnswer() const {
    return count() > 0 ? worded(slide().answer) : QString();
}

QString Classroom::note() const {
    if (phase_ == Phase::Missed) {
        return tr("The run ended before it reached “%1”.").arg(anchorWords(slide().anchor));
    }
    return arrived() ? QString() : tr("The search is running on to this slide's moment…");
}

QString Classroom::notes() const {
    return count() > 0 ? worded(slide().notes) : QString();
}

QString Classroom::titleOf(int index) const {
    return index >= 0 && index < count() ? worded({lesson_.slides[index].title}) : QString();
}

} // namespace tansaku
