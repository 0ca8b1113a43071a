#include "app/cli/commands/solve.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/room.h"

namespace tansaku::cli {
namespace {

ExitStatus run(const Arguments& arguments) {
    Solver solver(arguments);
    const PuzzleKind kind = solver.setup().kind;
    if (const auto solveAll = roomOf(kind).solve) {
        return solveAll(arguments, solver);
    }
    return forEachPuzzle(arguments, kind,
                         [&](files::Entry&& entry) { return solver.solve(entry); });
}

} // namespace

Solver::Solver(const Arguments& arguments)
    : setup_(setupFrom(arguments)), json_(arguments.has("--json")),
      style_(json_ ? AnswerStyle{printAsJson, false} : AnswerStyle{}) {
    setup_.request.onProgress = showProgress;
    sinceStatus_.start();
}

bool Solver::solve(const files::Entry& entry) {
    if (setup_.request.stop.stop_requested()) {
        complain(fill(translate("cli", "Stopped: the puzzles from line %1 on were not tried."),
                      entry.line));
        return false;
    }
    // Until there is a search to stop, Ctrl-C should end a wait for input as usual.
    setup_.request.stop = interruption();
    report(entry, tansaku::solve(entry.document.puzzle, setup_.engine->id, setup_.request));
    return true;
}

void Solver::report(const files::Entry& entry, const Outcome& outcome) {
    if (reported_++ > 0 && style_.spaced) {
        print("\n");
    }
    style_.print({.puzzle = entry.document.puzzle,
                  .setup = setup_,
                  .outcome = outcome,
                  .line = entry.line,
                  .title = entry.document.title});
    constexpr int statusMilliseconds = 200;
    if (sinceStatus_.hasExpired(statusMilliseconds)) {
        sinceStatus_.restart();
        flushOutput();
        showStatus(fill(translate("cli", "puzzles done: %1"), textOf(groupDigits(reported_))));
    }
}

Command solveCommand() {
    std::vector<Flag> flags = searchFlags();
    addRoomFlags(flags, &CommandRoom::solveFlags);
    return {"solve", translate("cli", "Search a puzzle, and say what was proved"), flags, run};
}

} // namespace tansaku::cli
