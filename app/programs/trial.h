#pragma once

// One run of a program on one puzzle, for a check or a mark.

#include "app/programs/program.h"
#include "app/programs/take.h"
#include "engine/catalogue/timing.h"

namespace tansaku::programs {

struct Trial {
    Outcome outcome;
    std::shared_ptr<Take> take;
    /// Whether it settled the goal, or reached the optimum without claiming so, and counted no
    /// solution twice.
    bool right = false;
    /// Whether it gave up on a puzzle that has no solution, as a local search must.
    bool excused = false;
    /// Why not, in the reader's language.
    QString reason = {};
};

/// `reference` saves working Tansaku's own answer out again. Throws as `hear` does.
Trial tryProgram(const Program& program, const Puzzle& puzzle, Request request, bool recorded,
                 std::shared_ptr<const Outcome> reference = nullptr);

/// Runs it once more with all its steps, and finds the one at fault, if its answer was wrong.
std::optional<Mistake> traceMistake(const Program& program, const Puzzle& puzzle,
                                    const Request& request, const Trial& failed);

/// What the program itself said of its failure, or else where it was. Often nothing.
QString detailOf(const Outcome& outcome, const Report& report);
/// The outcome's reason and then that, in the reader's language.
QString reasonOf(const Puzzle& puzzle, const Outcome& outcome, const Report& report);

/// A program's part in a race.
struct Entry {
    Timing timing;
    /// The one recording that every picture of it replays.
    std::shared_ptr<Take> take;
    /// Whether that took the same steps as the silent run. If not, the timing is the recording's,
    /// and includes the printing of its steps.
    bool repeats = true;
};

/// As `timeRun`, for an engine that is a program.
Entry timeAndRecord(const Puzzle& puzzle, std::string_view engineId, Request request, double limit);

} // namespace tansaku::programs
