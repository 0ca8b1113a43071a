#include "app/files/lesson_format.h"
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
QString puzzleText(const Document& whole, const PuzzlesById& builtIns) {
    const Document kept{.puzzle = whole.puzzle, .game = whole.game};
    if (kept.game.played == 0) {
        for (const auto& [id, document] : builtIns) {
            if (document.puzzle == kept.puzzle) {
                return ' ' + id;
            }
        }
        if (const std::optional<QString> usual = usualText(kept.puzzle)) {
            return "\n  " + usual->trimmed().replace('\n', "\n  ");
        }
    }
    const QByteArray native = write(kept, "tansaku").text.toUtf8();
    return ' ' + QString::fromUtf8(QJsonDocument::fromJson(native).toJson(QJsonDocument::Compact));
}

} // namespace

QStringList optionItems(const View& view) {
    QStringList items = view.countAll ? QStringList{"count-all"} : QStringList{};
    for (const auto& [id, value] : view.options) {
        items << textOf(id) + '=' + textOf(value);
    }
    return items;
}

QStringList proseLines(const QString& key, const QStringList& paragraphs) {
    QStringList lines;
    for (const QString& paragraph : paragraphs) {
        lines << key + ": " + paragraph.simplified();
    }
    return lines;
}

QMap<QString, QStringList> linesOf(const Slide& slide, const PuzzlesById& builtIns) {
    const View& view = *slide.document.view;
    QMap<QString, QStringList> lines{
        {"slide", {("slide: " + slide.title.simplified()).trimmed()}},
        {"puzzle", ("puzzle:" + puzzleText(slide.document, builtIns)).split('\n')},
        {"show", {"show: " + slide.panels.join(", ")}},
        {"text", proseLines("text", slide.text)},
        {"ask", proseLines("ask", slide.question)},
        {"answer", proseLines("answer", slide.answer)},
        {"notes", proseLines("notes", slide.notes)}};
    const auto add = [&](const QString& key, const QString& value) {
        lines[key] = value.isEmpty() ? QStringList() : QStringList(key + ": " + value);
    };
    add("engine", textOf(view.engine));
    add("goal", textOf(goalId(view.goal)));
    add("set", optionItems(view).join(", "));
    add("seed", view.seed != Request{}.seed ? QString::number(view.seed) : QString());
    add("revision", slide.revision > 1 ? QString::number(slide.revision) : QString());
    add(slide.contest.kind == Contest::Kind::Race ? "race" : "experiment",
        writeEntries(slide.contest));
    add("terms", itemsOf(slide.contest.terms).join(", "));
    add("stop", writeAnchor(slide.anchor));
    add("view", itemsOf(slide.look).join(", "));
    if (slide.question.isEmpty() && !slide.answer.isEmpty()) {
        lines["ask"] = QStringList{"ask:"};
    }
    if (!slide.listing.isEmpty()) {
        lines["listing"] = ("listing:\n  " + slide.listing.join("\n  ")).split('\n');
    }
    return lines;
}

QString writeSlide(const Slide& slide, const PuzzlesById& builtIns) {
    const QMap<QString, QStringList> byKey = linesOf(slide, builtIns);
    QStringList lines;
    for (const QString& key : lessonFormat().keys) {
        lines += byKey.value(key);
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
