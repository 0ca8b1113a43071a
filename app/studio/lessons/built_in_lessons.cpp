#include "app/studio/lessons/built_in_lessons.h"

#include "app/files/words.h"
#include "app/studio/documents/library.h"
#include "app/studio/watch/run.h"

#include <QCoreApplication>
#include <QDir>

namespace tansaku {
namespace {

std::vector<files::LessonText> builtInSources() {
    const files::PuzzlesById builtIns = builtInPuzzlesById();
    std::vector<files::LessonText> sources;
    QFileInfoList found = QDir(":/lessons").entryInfoList(QDir::Files);
    std::ranges::sort(found, {}, [](const QFileInfo& file) {
        return file.fileName().section(u'-', 0, 0).toInt();
    });
    for (const QFileInfo& file : std::as_const(found)) {
        sources.push_back(files::readLessonSource(file.filePath(), builtIns));
    }
    return sources;
}

} // namespace

files::PuzzlesById builtInPuzzlesById() {
    files::PuzzlesById builtIns;
    for (BuiltIn& puzzle : builtInPuzzles()) {
        builtIns.emplace(files::textOf(puzzle.id), std::move(puzzle.document));
    }
    return builtIns;
}

std::vector<files::Lesson> builtInLessons() {
    std::vector<files::Lesson> lessons;
    std::ranges::transform(builtInSources(), std::back_inserter(lessons),
                           &files::LessonText::lesson);
    return lessons;
}

files::LessonText copyOfBuiltIn(const QString& title) {
    const std::vector<files::LessonText> all = builtInSources();
    const files::LessonText& source = *std::ranges::find(
        all, title, [](const files::LessonText& each) { return each.lesson.title; });
    const auto translate = [](QStringList& paragraphs) {
        std::ranges::transform(paragraphs, paragraphs.begin(), lessonWords);
    };
    files::Lesson wanted = source.lesson;
    wanted.title = QCoreApplication::translate("LessonEditor", "%1 (copy)").arg(lessonWords(title));
    translate(wanted.summary);
    std::vector<int> origins;
    for (files::Slide& slide : wanted.slides) {
        origins.push_back(static_cast<int>(origins.size()));
        slide.title = lessonWords(slide.title);
        for (QStringList* prose : {&slide.text, &slide.question, &slide.answer, &slide.notes}) {
            translate(*prose);
        }
    }
    return files::rewriteLesson({source.lesson, source.text, wanted.title}, wanted, origins,
                                builtInPuzzlesById());
}

QString lessonWords(const QString& english) {
    return QCoreApplication::translate("lessons", english.toUtf8().constData());
}

QString anchorWords(const files::Anchor& anchor) {
    using files::translate;
    if (anchor.event == 0 && anchor.steps == files::Anchor::theEnd) {
        return translate("Anchor", "the end");
    }
    if (anchor.event == 0) {
        return anchor.steps == 0 ? translate("Anchor", "the start")
                                 : translate("Anchor", "step %1").arg(grouped(anchor.steps));
    }
    // In the order of the bits of `Happening`.
    const QStringList events{
        translate("Anchor", "solution no. %1"), translate("Anchor", "record no. %1"),
        translate("Anchor", "dead end no. %1"), translate("Anchor", "backtrack no. %1")};
    const QString event = events.at(std::countr_zero(anchor.event)).arg(anchor.occurrence);
    return anchor.steps == 0 ? event : event + " + " + grouped(anchor.steps);
}

files::Anchor anchorOf(const Run& run) {
    constexpr StepNumber close = 30;
    // Counting replays a stretch of the trace for each event, and must not stall the window.
    constexpr int mostCounted = 200;
    const StepNumber step = run.step();
    if (step == 0 || run.atEnd()) {
        return {.steps = step == 0 ? 0 : files::Anchor::theEnd};
    }
    files::Anchor nearest{.steps = step};
    for (const Happening event : {setRecord, foundSolution, hitDeadEnd, backtracked}) {
        if (run.firstKeptStep() > 0 && event != setRecord) {
            continue;
        }
        int count = 0;
        StepNumber latest = 0;
        run.read([&](const Trace& trace) {
            for (; count <= mostCounted; ++count) {
                const std::optional<StepNumber> found =
                    trace.find(latest, step, {.happenings = event});
                if (!found) {
                    break;
                }
                latest = *found;
            }
        });
        if (count > 0 && count <= mostCounted && step - latest < std::min(nearest.steps, close)) {
            nearest = {event, count, step - latest};
        }
    }
    return nearest;
}

} // namespace tansaku
