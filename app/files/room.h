#pragma once

// What reading, writing, jobs and reports ask of a puzzle. Each puzzle answers in
// app/PUZZLE/files/room.cpp.

#include "app/files/field.h"
#include "app/files/sink.h"
#include "app/files/writing.h"
#include "app/rooms.h"

#include <QJsonObject>

#include <span>

namespace tansaku::files {

/// How much a text looks like one kind of puzzle. The likeliest kind gets to read it.
enum class Likeness : std::uint8_t { None, Possible, Likely, Certain };

/// What a format holds besides the bare puzzle.
enum Holds : std::uint8_t {
    nothingElse = 0,
    titleAndNotes = 1,
    /// Entries and pencil marks, apart from the givens.
    position = 2,
    /// Entries and pencil marks, as part of the puzzle.
    positionInPuzzle = 4,
    /// The puzzle's own rules in full, for another program's solver.
    encoding = 8,
    /// The address at which a site shows the puzzle. It may refuse a size that the site lacks.
    link = 16,
    /// The goal of the document's view.
    chosenGoal = 32,
};

/// A format other than the native one.
struct Writer {
    const char* id;
    /// Marked for translation in the context "files".
    const char* name;
    const char* extension;
    /// Says only what it drops of the puzzle itself: the rest follows from `holds`.
    Written (&write)(const Document&);
    int holds = nothingElse;
};

/// A room must supply the members that are references, and may leave out the rest. Its functions
/// get only puzzles of its own kind, and those that read throw `Fault`.
struct FileRoom {
    /// As in "This is a … puzzle", in the reader's language.
    QString (&name)();

    /// Reads any text but a native file. A puzzle that has no other format refuses it.
    void (&read)(Source&, Sink&, const Expectation&);
    /// Judges the first lines of a text. Without it, `read` runs only when this kind is expected.
    Likeness (*likeness)(const QStringList& opening) = nullptr;
    /// The usual format first.
    std::span<const Writer> writers = {};

    /// The native file's "puzzle", without its "kind". The caller validates what is read.
    QJsonObject (&toJson)(const Puzzle&);
    Puzzle (&fromJson)(const Field&);
    /// The first version of the native file that holds all of this puzzle. Without it, that is 1.
    int (*firstVersion)(const Puzzle&) = nullptr;
    /// The most that a saved game or view may give a variable.
    int (&largestValue)(const Puzzle&, int variable);
    /// The same for its marks. Without it, a variable is either marked or not.
    int (*largestMarks)(const Puzzle&) = nullptr;
    /// Whether a player could have reached these values. Without it, the givens have to stand.
    bool (*isReachable)(const Puzzle&, const std::vector<int>& values) = nullptr;

    /// The checker for the results of a job. It may refer to the puzzle.
    Judge (&judge)(const Puzzle&, Goal);
    /// For an experiment's table, if the puzzle has a choice of dimensions.
    int (*dimensions)(const Puzzle&) = nullptr;
    /// An experiment's heading for the optimum. Without it, that is the best score.
    QString (*optimumName)(Goal) = nullptr;
    /// What a slide's `view:` line can say of how the board is looked at.
    std::vector<Option> (*viewSettings)() = nullptr;
};

#define TANSAKU_DECLARE(puzzle) const FileRoom& puzzle##Room();
TANSAKU_ROOMS(TANSAKU_DECLARE)
#undef TANSAKU_DECLARE

inline const FileRoom& roomOf(PuzzleKind kind) {
#define TANSAKU_LIST(puzzle) puzzle##Room,
    static constexpr std::array rooms{TANSAKU_ROOMS(TANSAKU_LIST)};
#undef TANSAKU_LIST
    static_assert(rooms.size() == puzzleKinds.size(), "app/rooms.h lists every kind");
    return rooms.at(static_cast<std::size_t>(kind))();
}

} // namespace tansaku::files
