#pragma once

// A lesson file, as docs/lesson-files.md describes it. Its words are only ever shown as plain text,
// and it can name no file, address or program.

#include "app/files/document.h"
#include "app/files/settings.h"
#include "engine/trace/frame.h"

#include <QStringList>

class QIODevice;

namespace tansaku::files {

/// Where in a run a slide stands: some steps after an event, or after the start.
struct Anchor {
    static constexpr StepNumber theEnd = std::numeric_limits<StepNumber>::max();

    /// One `Happening`, or 0 for the start.
    std::uint8_t event = 0;
    /// From 1.
    int occurrence = 0;
    StepNumber steps = 0;

    bool operator==(const Anchor&) const = default;
};

/// Several engines against each other, on a slide's puzzle and goal.
struct Contest {
    enum class Kind : std::uint8_t { None, Race, Experiment };

    static constexpr int mostLanes = 4;

    Kind kind = Kind::None;
    std::vector<View> entries = {};
    Settings terms = {};

    bool operator==(const Contest&) const = default;
};

struct Slide {
    static constexpr int mostListed = 40;

    static QStringList usualPanels() { return {"board", "tree"}; }

    QString title = {};
    /// Paragraphs.
    QStringList text = {};
    /// With a question, the slide opens one step short of its anchor.
    QStringList question = {};
    QStringList answer = {};
    /// Its view always has an engine that takes the goal and the options.
    Document document;
    Anchor anchor = {};
    /// Of `slidePanels`.
    QStringList panels = {};
    /// That of the engine, in whose steps the anchor counts.
    int revision = 1;
    /// Lines of source code, to be read and never run.
    QStringList listing = {};
    /// For the speaker alone.
    QStringList notes = {};
    /// How the board is looked at: the cursor, and the room's `viewSettings`.
    Settings look = {};
    /// It takes the place of the panels.
    Contest contest = {};

    bool operator==(const Slide&) const = default;
};

struct Lesson {
    QString title = {};
    QStringList summary = {};
    std::vector<Slide> slides = {};
    /// A whole message with the file, the line and the cause. There are then no slides.
    QString problem = {};
};

/// A lesson with the text that it was read from.
struct LessonText {
    Lesson lesson;
    QString text = {};
    /// Stands for the text in messages, and for a missing title.
    QString name = {};
};

/// The panels that a slide can show.
QStringList slidePanels();

/// The built-in puzzles by id.
using PuzzlesById = std::map<QString, Document>;

/// Whether the text opens as a lesson does.
bool isLesson(const QString& opening);
bool isLessonFile(const QString& path);
/// `name` stands for the input in messages. Bad input never throws.
Lesson readLesson(QIODevice& device, const QString& name, const PuzzlesById& builtIns);
Lesson readLessonFile(const QString& path, const PuzzlesById& builtIns);
LessonText readLessonText(const QString& text, const QString& name, const PuzzlesById& builtIns);
LessonText readLessonSource(const QString& path, const PuzzlesById& builtIns);

/// The text of `wanted`, with all that can stay of a sound or empty `before`: comments, order and
/// spelling. Slide i starts from the lines of the old slide `origins[i]`, or from none for -1.
LessonText rewriteLesson(const LessonText& before, const Lesson& wanted,
                         std::span<const int> origins, const PuzzlesById& builtIns);
/// The lines of a slide that rests on no earlier one.
QString writeSlide(const Slide& slide, const PuzzlesById& builtIns);
/// Starts the lesson if there is no such file, and leaves alone any file that is not a sound
/// lesson. Returns the message on failure.
[[nodiscard]] std::optional<QString> appendSlide(const QString& path, const Slide& slide,
                                                 const PuzzlesById& builtIns);

/// Empty when the words name no anchor.
std::optional<Anchor> readAnchor(const QString& words);
QString writeAnchor(const Anchor& anchor);

} // namespace tansaku::files
