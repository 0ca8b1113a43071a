#include "app/cli/commands/solve.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/program_setup.h"
#include "app/cli/room.h"
#include "app/files/rehearsal.h"
#include "app/programs/judging/bug_finder.h"
#include "app/programs/judging/failure.h"
#include "app/programs/trial.h"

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
      findsBug_(arguments.has("--find-bug")),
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
    const auto spell = style_.spell != nullptr ? style_.spell : roomOf(setup_.kind).solutionJson;
    setup_.request.secondsPerListed = [&entry, spell](const Solution& solution) {
        return files::secondsToWrite([&] { spell(entry.document.puzzle, solution); });
    };
    if (setup_.engine->isProgram()) {
        solveByProgram(entry);
    } else {
        report(entry, tansaku::solve(entry.document.puzzle, setup_.engine->id, setup_.request));
    }
    return true;
}

void Solver::solveByProgram(const files::Entry& entry) {
    const Puzzle& puzzle = entry.document.puzzle;
    const bool plain = programs::programOf(*setup_.engine)->plain;
    const auto take = std::make_shared<programs::Take>(findsBug_);
    Request request = setup_.request;
    request.attachment = take;
    const Outcome outcome = tansaku::solve(puzzle, setup_.engine->id, request);
    const programs::Report& said = *take->report();

    QStringList remarks;
    QJsonObject extra;
    if (const QString detail = detailOf(outcome, said); !detail.isEmpty()) {
        remarks << detail;
    }
    if (said.strays > 0 && json_) {
        remarks << files::words(programs::straysEnded(said.strays));
    }
    if (const auto bug = findsBug_ ? findMistake(puzzle, request, plain, *take) : std::nullopt) {
        extra["bug"] = jsonOf(*bug, puzzle);
        // A broken rule is the reason too, and is said once.
        remarks << wordsWithLine(*bug, puzzle)
                       .remove(u' ' + files::words(outcome.reason, namerOf(puzzle)));
    }
    // All that a plain program prints is its answer, unless something went wrong.
    if (!said.lastLines.isEmpty() && (!plain || said.failed)) {
        extra["output"] = QJsonArray::fromStringList(said.lastLines);
        echoOutput(json_ ? QStringList() : said.lastLines);
    }
    report(entry, outcome, remarks, extra);
}

void Solver::report(const files::Entry& entry, const Outcome& outcome, const QStringList& remarks,
                    const QJsonObject& extra) {
    if (reported_++ > 0 && style_.spaced) {
        print("\n");
    }
    style_.print({.puzzle = entry.document.puzzle,
                  .setup = setup_,
                  .outcome = outcome,
                  .line = entry.line,
                  .remarks = remarks,
                  .extra = extra,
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
    std::ranges::copy(programFlags(false), std::back_inserter(flags));
    flags.push_back({"--find-bug", "",
                     translate("cli", "Record the program's steps, and name the one at fault")});
    return {"solve", translate("cli", "Search a puzzle, and say what was proved"), flags, run};
}

} // namespace tansaku::cli
