#include "app/files/lesson.h"
#include "app/files/reading.h"
#include "app/files/saving.h"
#include "app/files/words.h"
#include "app/files/writing.h"

#include <QBuffer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QTextStream>

namespace tansaku::files {
namespace {

/// A built-in puzzle's id, else the usual text where that holds all of it, else the native JSON.
QString puzzleText(const Puzzle& puzzle, const PuzzlesById& builtIns) {
    for (const auto& [id, document] : builtIns) {
        if (document.puzzle == puzzle) {
            return ' ' + id;
        }
    }
    if (const std::optional<QString> usual = usualText(puzzle)) {
        return "\n  " + usual->trimmed().replace('\n', "\n  ");
    }
    const QByteArray native = write({puzzle}, "tansaku").text.toUtf8();
    return ' ' + QString::fromUtf8(QJsonDocument::fromJson(native).toJson(QJsonDocument::Compact));
}

} // namespace

QString writeSlide(const Slide& slide, const PuzzlesById& builtIns) {
    const View& view = *slide.document.view;
    QStringList lines{"slide: " + slide.title.simplified(),
                      "puzzle:" + puzzleText(slide.document.puzzle, builtIns),
                      "engine: " + textOf(view.engine), "goal: " + textOf(goalId(view.goal))};
    QStringList settings = view.countAll ? QStringList{"count-all"} : QStringList{};
    for (const auto& [id, value] : view.options) {
        settings << textOf(id) + '=' + textOf(value);
    }
    if (!settings.isEmpty()) {
        lines << "set: " + settings.join(", ");
    }
    if (view.seed != Request{}.seed) {
        lines << "seed: " + QString::number(view.seed);
    }
    if (slide.revision > 1) {
        lines << "revision: " + QString::number(slide.revision);
    }
    lines << "stop: " + writeAnchor(slide.anchor) << "show: " + slide.panels.join(", ");
    for (const auto& [key, paragraphs] :
         {std::pair{"text: ", slide.text}, {"ask: ", slide.question}, {"answer: ", slide.answer}}) {
        for (const QString& paragraph : paragraphs) {
            lines << key + paragraph.simplified();
        }
    }
    if (!slide.listing.isEmpty()) {
        lines << "listing:\n  " + slide.listing.join("\n  ");
    }
    return lines.join('\n') + '\n';
}

std::optional<QString> appendSlide(const QString& path, const Slide& slide,
                                   const PuzzlesById& builtIns) {
    QString text = "lesson: " + QFileInfo(path).completeBaseName().simplified();
    if (QFile file(path); file.size() > 0) {
        if (const Lesson lesson = readLessonFile(path, builtIns); !lesson.problem.isEmpty()) {
            return lesson.problem;
        }
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
            return file.errorString();
        }
        text = QTextStream(&file).readAll();
        if (text.contains(QChar::ReplacementCharacter)) {
            return fill(
                translate("files", "%1 is not in UTF-8, so adding to it would spoil its text."),
                path);
        }
    }
    QByteArray bytes = (text.trimmed() + "\n\n" + writeSlide(slide, builtIns)).toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const Lesson longer = readLesson(buffer, QFileInfo(path).fileName(), builtIns);
    return longer.problem.isEmpty() ? saveAtomically(path, bytes) : longer.problem;
}

} // namespace tansaku::files
