#include "app/files/fault.h"
#include "app/files/lesson_format.h"
#include "app/files/limits.h"
#include "app/files/paths.h"
#include "app/files/reading.h"
#include "app/files/room.h"

#include <QBuffer>
#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

#include <filesystem>

namespace tansaku::files {
namespace {

constexpr int mostSlides = 500;

using Field = KeyedValue;

/// Its lines, without the empty ones round them or the indent that they all have.
QStringList listingOf(const Field& field) {
    static const QRegularExpression margins(R"(\A\s*\n|\s+\z)");
    static const QRegularExpression letter(R"(\S)");
    QStringList lines = QString(field.typed).replace(u'\t', "    ").remove(margins).split(u'\n');
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    for (const QString& line : std::as_const(lines)) {
        indent = line.contains(letter) ? std::min(indent, line.indexOf(letter)) : indent;
    }
    if (lines.size() > Slide::mostListed) {
        fail(field.line, translate("files", "A listing has at most %1 lines."), Slide::mostListed);
    }
    for (QString& line : lines) {
        line = line.mid(indent);
    }
    return lines == QStringList("") ? QStringList() : lines;
}

/// Builds one slide from its fields, in whatever order they were typed.
class SlideReader {
public:
    SlideReader(std::span<const Field> fields, const PuzzlesById& builtIns)
        : fields_(fields), builtIns_(builtIns) {}

    Slide read(const Slide* earlier) {
        if (find("puzzle") == nullptr && earlier == nullptr) {
            fail(fields_.front().line,
                 translate("files", "The first slide needs a “puzzle:” line."));
        }
        slide_.title = fields_.front().typed.simplified();
        slide_.text = paragraphs("text");
        slide_.question = paragraphs("ask");
        slide_.answer = paragraphs("answer");
        slide_.notes = paragraphs("notes");
        slide_.document = find("puzzle") != nullptr ? puzzleOf(*find("puzzle")) : earlier->document;
        slide_.panels = earlier != nullptr ? earlier->panels : Slide::usualPanels();
        if (const Field* listing = find("listing")) {
            slide_.listing = listingOf(*listing);
        }
        readEngine();
        readSeedAndOptions();
        readRevision(earlier);
        slide_.contest = readContest(fields_, slide_.document);
        readAnchorAndPanels();
        readLook();
        checkQuestion();
        return slide_;
    }

private:
    [[nodiscard]] const Field* find(const QString& key) const {
        return findOnce(fields_, key, translate("files", "This slide already has a “%1:” line."));
    }

    [[nodiscard]] QStringList paragraphs(const QString& key) const {
        QStringList found;
        for (const Field& field : fields_) {
            if (field.key == key && !field.typed.simplified().isEmpty()) {
                found << field.typed.simplified();
            }
        }
        return found;
    }

    [[nodiscard]] Document puzzleOf(const Field& field) const {
        static const QRegularExpression name(R"(^[a-z]+-[a-z0-9-]+$)");
        if (const QString id = field.plain.trimmed(); name.match(id).hasMatch()) {
            if (!builtIns_.contains(id)) {
                QStringList ids;
                for (const auto& entry : builtIns_) {
                    ids << entry.first;
                }
                failChoice(field, id, ids);
            }
            return builtIns_.at(id);
        }
        const Reading reading = readText(field.typed, "puzzle");
        if (!reading.problems.isEmpty()) {
            // Blank lines in front make the puzzle's reader count lines as the lesson does.
            const Reading placed = readText(QString(field.line - 1, '\n') + field.typed, "puzzle");
            fail(field.line, translate("files", "This puzzle cannot be read (%1)"),
                 placed.problems.value(0, reading.problems.front()));
        }
        if (reading.entries.size() > 1) {
            fail(field.line, translate("files", "A slide takes one puzzle, and here are %1."),
                 reading.entries.size());
        }
        return reading.entries.front().document;
    }

    void readEngine() {
        const PuzzleKind kind = kindOf(slide_.document.puzzle);
        std::optional<View>& view = slide_.document.view;
        if (!view || engineFromFile(kind, view->engine) == nullptr) {
            view = View{std::string(enginesOf(kind).front()->id), 1, goalsOf(kind).front().goal};
        }
        if (const Field* field = find("engine")) {
            view = View{oneOf(*field, engineIds(kind)).toStdString(), 1, view->goal};
        }
        engine_ = findEngine(kind, view->engine);
        view->revision = engine_->revision;
        if (const Field* field = find("goal")) {
            QStringList ids;
            for (const Goal goal : engine_->goals) {
                ids << textOf(goalId(goal));
            }
            view->goal = *goalFromId(oneOf(*field, ids).toStdString());
        } else if (!engine_->supports(view->goal)) {
            view->goal = engine_->goals.front();
        }
    }

    void readSeedAndOptions() {
        View& view = *slide_.document.view;
        if (const Field* field = find("seed")) {
            bool valid = false;
            view.seed = field->plain.toULongLong(&valid);
            if (!valid) {
                fail(field->line, translate("files", "A seed is a whole number from 0 up."));
            }
        }
        if (const Field* field = find("set")) {
            readOptions(*field, listOf(*field), *engine_, view);
        }
    }

    void readLook() {
        if (const Field* field = find("view")) {
            const Puzzle& puzzle = slide_.document.puzzle;
            const FileRoom& room = roomOf(kindOf(puzzle));
            std::vector<Option> known =
                room.viewSettings != nullptr ? room.viewSettings() : std::vector<Option>();
            known.push_back(
                wholeSetting("cursor", 0, static_cast<double>(startingBoard(puzzle).size()) - 1));
            slide_.look = readSettings(*field, listOf(*field), known);
        }
    }

    void checkQuestion() const {
        if (!slide_.question.isEmpty() && find("stop") == nullptr) {
            fail(fields_.front().line,
                 translate("files",
                           "A slide that asks needs a “stop:” line with the step to predict."));
        }
        if (!slide_.answer.isEmpty() && std::ranges::count(fields_, "ask", &Field::key) == 0) {
            fail(fields_.front().line,
                 translate("files", "This slide has an answer but no “ask:” line."));
        }
    }

    void readRevision(const Slide* earlier) {
        if (const Field* field = find("revision")) {
            QStringList known;
            for (int revision = 1; revision <= engine_->revision; ++revision) {
                known << QString::number(revision);
            }
            slide_.revision = oneOf(*field, known).toInt();
        } else if (find("puzzle") == nullptr && find("engine") == nullptr) {
            slide_.revision = earlier->revision;
        }
    }

    void readAnchorAndPanels() {
        if (const Field* field = find("stop")) {
            const std::optional<Anchor> anchor = readAnchor(field->plain);
            if (!anchor) {
                failChoice(*field, field->plain.trimmed(),
                           {"start", "end", "step 12", "first solution", "second record",
                            "third dead end", "12th backtrack + 2"});
            }
            if (slide_.contest.kind != Contest::Kind::None && *anchor != Anchor{} &&
                *anchor != Anchor{.steps = Anchor::theEnd}) {
                failChoice(*field, field->plain.trimmed(), {"start", "end"});
            }
            slide_.anchor = *anchor;
        }
        if (const Field* field = find("show")) {
            slide_.panels = listOf(*field);
            for (const QString& panel : std::as_const(slide_.panels)) {
                if (!slidePanels().contains(panel)) {
                    failChoice(*field, panel, slidePanels());
                }
            }
        }
    }

    std::span<const Field> fields_;
    const PuzzlesById& builtIns_;
    const Description* engine_ = nullptr;
    Slide slide_;
};

Lesson lessonOf(const std::vector<Field>& fields, const PuzzlesById& builtIns) {
    Lesson lesson;
    const auto first = std::ranges::find(fields, "slide", &Field::key);
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        const bool heading = field->key == "lesson" || field->key == "about";
        if (heading != (field < first)) {
            fail(field->line,
                 heading ? translate("files", "“%1:” belongs before the first slide.")
                         : translate("files", "“%1:” belongs after a “slide:” line."),
                 field->key);
        }
        if (field->key == "lesson") {
            lesson.title = field->typed.simplified();
        } else if (field->key == "about") {
            lesson.summary << field->typed.simplified();
        } else if (field->key == "slide" && std::ssize(lesson.slides) == mostSlides) {
            fail(field->line, translate("files", "A lesson has at most %1 slides."), mostSlides);
        } else if (field->key == "slide") {
            const auto end = std::ranges::find(field + 1, fields.end(), "slide", &Field::key);
            lesson.slides.push_back(
                SlideReader({field, end}, builtIns)
                    .read(lesson.slides.empty() ? nullptr : &lesson.slides.back()));
        }
    }
    if (lesson.slides.empty()) {
        fail(1, translate("files", "A lesson needs at least one “slide:” line."));
    }
    return lesson;
}

} // namespace

KeyedFormat lessonFormat() {
    return {.keys = {"lesson", "about",    "slide", "puzzle",     "engine", "goal",   "set",
                     "seed",   "revision", "race",  "experiment", "terms",  "stop",   "show",
                     "view",   "text",     "ask",   "answer",     "notes",  "listing"},
            .prose = {"lesson", "about", "slide", "text", "ask", "answer", "notes"},
            .block = "puzzle",
            .indentedBlock = "listing",
            .unindented = {"listing", "race", "experiment", "terms", "view", "notes"},
            .unknownKey = translate("files", "“%1” is not a key of a lesson. The keys are: %2."),
            .missingKey =
                translate("files", "This line has no key. Start it with one, such as “text:”.")};
}

QStringList engineIds(PuzzleKind kind) {
    QStringList ids;
    for (const Description* engine : enginesOf(kind)) {
        ids += engine->isProgram() ? QStringList() : QStringList(textOf(engine->id));
    }
    return ids;
}

void readOptions(const KeyedValue& value, QStringList items, const Description& engine,
                 View& view) {
    view.countAll = items.removeAll("count-all") > 0 || view.countAll;
    for (const auto& [id, setting] :
         readSettings(value, items, engine.options, {"count-all"}).toStdMap()) {
        view.options[id.toStdString()] = setting.toStdString();
    }
}

QStringList slidePanels() {
    return {"board",   "tree",         "numbered",       "icicle", "overview", "depths", "plots",
            "picture", "main-picture", "second-picture", "code",   "figures",  "play",   "sizes"};
}

bool isLesson(const QString& opening) {
    static const QRegularExpression slide(R"((*ANYCRLF)^\h*slide\h*:)",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::MultilineOption);
    return opening.left(1 << 16).normalized(QString::NormalizationForm_KC).contains(slide);
}

bool isLessonFile(const QString& path) {
    // Looking into a pipe would use up its text.
    std::error_code ignored;
    QFile file;
    return std::filesystem::is_regular_file(bytesOf(path).toStdString(), ignored) &&
           !openToRead(file, path) && isLesson(QTextStream(&file).read(1 << 16));
}

Lesson readLesson(QIODevice& device, const QString& name, const PuzzlesById& builtIns) {
    try {
        Lesson lesson = lessonOf(readKeyed(device, lessonFormat()), builtIns);
        lesson.title = lesson.title.isEmpty() ? name : lesson.title;
        return lesson;
    } catch (const Fault& fault) {
        return {.problem =
                    fill(translate("files", "%1, line %2: %3"), name, fault.line, fault.cause)};
    }
}

Lesson readLessonFile(const QString& path, const PuzzlesById& builtIns) {
    QFile file;
    if (const std::optional<QString> problem = openToRead(file, path)) {
        return {.problem = *problem};
    }
    return readLesson(file, nameIn(path), builtIns);
}

LessonText readLessonText(const QString& text, const QString& name, const PuzzlesById& builtIns) {
    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return {readLesson(buffer, name, builtIns), text, name};
}

LessonText readLessonSource(const QString& path, const PuzzlesById& builtIns) {
    QFile file;
    if (const std::optional<QString> problem = openToRead(file, path)) {
        return {{.problem = *problem}};
    }
    // Line ends count for nothing against the limit on text, so this is more than passes it.
    constexpr int enough = 2 * limits::barrenCharacters;
    return readLessonText(QTextStream(&file).read(enough), nameIn(path), builtIns);
}

} // namespace tansaku::files
