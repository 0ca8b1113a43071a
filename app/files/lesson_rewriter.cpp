// Changes a lesson's text, and leaves alone every line that the change does not concern.

#include "app/files/fault.h"
#include "app/files/lesson_format.h"
#include "app/files/source.h"

#include <QBuffer>
#include <QRegularExpression>

namespace tansaku::files {
namespace {

/// One key with its lines, as they were typed. One without a key ends a slide.
struct Passage {
    QString key;
    /// The comments and empty lines above it, which go where it goes.
    QStringList lead;
    QStringList lines;
};

using Section = QList<Passage>;

/// A lesson's text in pieces that can be put together in another order.
struct Outline {
    Section head;
    QList<Section> slides;
    QStringList tail;
};

bool isBlank(const QString& line) {
    return line.trimmed().isEmpty();
}

/// In a puzzle or a listing, an indented # is part of the value.
bool isRemark(const QString& key, const QString& line) {
    const bool block = key == u"puzzle" || key == u"listing";
    return isComment(lineOf(line, 0).text) && !(block && line.front().isSpace());
}

/// Takes off the comments and empty lines at its end.
QStringList takeRest(Passage& passage) {
    qsizetype end = passage.lines.size();
    while (end > 1 &&
           (isBlank(passage.lines[end - 1]) || isRemark(passage.key, passage.lines[end - 1]))) {
        --end;
    }
    QStringList rest = passage.lines.mid(end);
    passage.lines.resize(end);
    return rest;
}

Outline outlineOf(const QString& text) {
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const std::vector<KeyedValue> values = readKeyed(buffer, lessonFormat());
    const QStringList lines = text.split(lineEnd);
    Outline outline;
    outline.tail = lines.mid(0, values.empty() ? -1 : values.front().line - 1);
    for (auto value = values.begin(); value != values.end(); ++value) {
        const bool last = value + 1 == values.end();
        Passage passage{value->key, outline.tail,
                        lines.mid(value->line - 1, last ? -1 : value[1].line - value->line)};
        outline.tail = takeRest(passage);
        if (value->key == u"slide") {
            outline.slides.emplace_back();
        }
        Section& section = outline.slides.isEmpty() ? outline.head : outline.slides.back();
        section << passage;
        // A comment that touches a slide's last line stays with it, if an empty line follows.
        if (const auto gap = std::ranges::find_if(outline.tail, isBlank);
            (last || value[1].key == u"slide") && gap != outline.tail.end()) {
            const qsizetype touching = gap - outline.tail.begin();
            section << Passage{{}, outline.tail.first(touching), {}};
            outline.tail.remove(0, touching);
        }
    }
    return outline;
}

bool has(const Section& section, const QString& key) {
    return std::ranges::count(section, key, &Passage::key) > 0;
}

/// Puts those lines where the key was, or else where it usually stands. Its comments stay.
void replace(Section& section, const QString& key, const QStringList& lines) {
    const QStringList order = lessonFormat().keys;
    auto place = std::ranges::find(section, key, &Passage::key);
    if (place == section.end()) {
        place = std::ranges::find_if(section, [&](const Passage& passage) {
            return passage.key.isEmpty() || order.indexOf(passage.key) > order.indexOf(key);
        });
    }
    const qsizetype index = place - section.begin();
    Passage fresh{key, {}, lines};
    for (const Passage& old : std::as_const(section)) {
        if (old.key == key) {
            fresh.lead += old.lead;
            std::ranges::copy_if(old.lines, std::back_inserter(fresh.lead),
                                 [&](const QString& line) { return isRemark(key, line); });
        }
    }
    section.removeIf([&](const Passage& passage) { return passage.key == key; });
    section.insert(index, fresh);
}

bool sameBoard(const Slide& one, const Slide& other) {
    return one.document.puzzle == other.document.puzzle && one.document.game == other.document.game;
}

bool sameSearch(const Slide* one, const Slide* other) {
    return one != nullptr && other != nullptr && sameBoard(*one, *other) &&
           one->document.view == other->document.view && one->revision == other->revision;
}

/// A slide, with the one before it, whose puzzle, engine and panels it may carry over.
struct Placed {
    const Slide& slide;
    const Slide* earlier;

    Placed(const Lesson& lesson, int index)
        : slide(lesson.slides.at(index)), earlier(index > 0 ? &slide - 1 : nullptr) {}
};

void restate(Section& section, Placed was, Placed now, const PuzzlesById& builtIns) {
    const bool unmoored = !has(section, "puzzle") && !sameSearch(was.earlier, now.earlier);
    const bool otherPanels =
        !has(section, "show") &&
        now.slide.panels != (now.earlier != nullptr ? now.earlier->panels : Slide::usualPanels());
    if (was.slide == now.slide && !unmoored && !otherPanels) {
        return;
    }
    const QMap<QString, QStringList> old = linesOf(was.slide, builtIns);
    const QMap<QString, QStringList> wanted = linesOf(now.slide, builtIns);
    QStringList keys = otherPanels ? QStringList{"show"} : QStringList();
    if (unmoored || !sameSearch(&was.slide, &now.slide)) {
        // Naming the engine resets the rest, so all of it is said again.
        keys << "engine" << "goal" << "set" << "seed" << "revision";
        const Slide* source = has(section, "puzzle") ? &was.slide : now.earlier;
        keys += source != nullptr && sameBoard(*source, now.slide) ? QStringList()
                                                                   : QStringList{"puzzle"};
    }
    if (!now.slide.question.isEmpty() && !has(section, "stop")) {
        keys << "stop";
    }
    for (const QString& key : lessonFormat().keys) {
        if (keys.contains(key) || old.value(key) != wanted.value(key)) {
            replace(section, key, wanted.value(key));
        }
    }
}

QString textOf(const Outline& outline, const QString& lineEnd) {
    static const QRegularExpression indent(R"(^\s+)");
    QStringList lines;
    bool afterListing = false;
    for (const Section& section : QList<Section>(1, outline.head) + outline.slides) {
        for (const Passage& passage : section) {
            QStringList own = passage.lead + passage.lines;
            // A listing would swallow whatever is indented below it.
            for (qsizetype line = 0;
                 afterListing && line < std::min(own.size(), passage.lead.size() + 1); ++line) {
                own[line].remove(indent);
            }
            lines += own;
            afterListing = passage.lines.isEmpty() ? afterListing : passage.key == u"listing";
        }
    }
    const QString text = (lines + outline.tail).join(lineEnd);
    return text.endsWith(lineEnd) ? text : text + lineEnd;
}

Outline changed(const Outline& outline, const Lesson& before, const Lesson& wanted,
                std::span<const int> origins, const PuzzlesById& builtIns) {
    Outline result{outline.head, {}, outline.tail};
    if (wanted.title != before.title) {
        replace(result.head, "lesson", {("lesson: " + wanted.title.simplified()).trimmed()});
    }
    if (wanted.summary != before.summary) {
        replace(result.head, "about", proseLines("about", wanted.summary));
    }
    for (int index = 0; index < std::ssize(origins); ++index) {
        const int origin = origins[index];
        Section& section = result.slides.emplace_back(outline.slides.value(origin));
        if (origin >= 0) {
            restate(section, {before, origin}, {wanted, index}, builtIns);
        } else {
            const QMap<QString, QStringList> lines = linesOf(wanted.slides[index], builtIns);
            for (const QString& key : lessonFormat().keys) {
                section << Passage{key, {}, lines.value(key)};
            }
        }
        QStringList& lead = section.front().lead;
        const bool onTop = index == 0 && result.head.isEmpty();
        if (origin != index && !onTop && !isBlank(lead.value(0, "-"))) {
            lead.prepend({});
        }
    }
    return result;
}

} // namespace

LessonText rewriteLesson(const LessonText& before, const Lesson& wanted,
                         std::span<const int> origins, const PuzzlesById& builtIns) {
    const QString text =
        textOf(changed(outlineOf(before.text), before.lesson, wanted, origins, builtIns),
               before.text.contains("\r\n") ? "\r\n" : "\n");
    LessonText after = readLessonText(text, before.name, builtIns);
    const auto alike = [](const Slide& one, const Slide& other) {
        return one.document.puzzle == other.document.puzzle && one.anchor == other.anchor;
    };
    if (after.lesson.problem.isEmpty() &&
        !std::ranges::equal(after.lesson.slides, wanted.slides, alike)) {
        after.lesson = {.problem = translate(
                            "files", "This change would make another slide read differently.")};
    }
    return after;
}

} // namespace tansaku::files
