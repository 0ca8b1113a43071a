#include "app/programs/check.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/program_setup.h"
#include "app/cli/room.h"
#include "app/cli/search_setup.h"
#include "app/files/saving.h"
#include "app/files/writing.h"

namespace tansaku::cli {
namespace {

void showCheckProgress(int done, int total) {
    showStatus(done < total ? fill(translate("cli", "puzzle %1 of %2"), done + 1, total)
                            : translate("cli", "looking for a smaller puzzle that fails"));
}

QString reasonOf(const programs::CheckResult& result) {
    return result.puzzle ? result.reason : translate("cli", "The check was stopped.");
}

void printAsJson(const programs::CheckResult& result, Goal goal) {
    QJsonObject object{{"passed", result.succeeded()},
                       {"goal", textOf(goalId(goal))},
                       {"right", result.passed},
                       {"puzzles", result.total}};
    if (!result.succeeded()) {
        object["reason"] = reasonOf(result);
    }
    if (result.puzzle) {
        object["puzzle"] = files::wholeText(*result.puzzle);
    }
    if (result.mistake) {
        object["bug"] = jsonOf(*result.mistake, *result.puzzle);
    }
    if (!result.lastLines.isEmpty()) {
        object["output"] = QJsonArray::fromStringList(result.lastLines);
    }
    printJson(object);
}

void printForPeople(const programs::CheckResult& result, Goal goal) {
    if (!result.puzzle) {
        printLine(
            fill(result.succeeded()
                     ? translate("cli", "Passed: right on %1 of %2 puzzles, with the goal %3.")
                     : translate("cli", "Stopped: right on %1 of %2 puzzles, with the goal %3."),
                 result.passed, result.total, textOf(goalId(goal))));
        return;
    }
    echoOutput(result.lastLines);
    printLine(fill(translate("cli", "Failed on puzzle %1 of %2, with the goal %3. The smallest "
                                    "failing puzzle found:"),
                   result.passed + 1, result.total, textOf(goalId(goal))));
    printLine(files::wholeText(*result.puzzle).trimmed());
    if (!result.mistake || result.mistake->kind != programs::Mistake::Kind::Broken) {
        printLine(result.reason);
    }
    if (result.mistake) {
        printLine(wordsWithLine(*result.mistake, *result.puzzle));
    }
}

ExitStatus run(const Arguments& arguments) {
    const PuzzleKind kind = *arguments.puzzle();
    refuseOtherRoomsFlags(arguments, &CommandRoom::experimentFlags, kind);
    programs::CheckPlan plan{*programFrom(arguments), kind, setupFrom(arguments).request,
                             static_cast<int>(arguments.number("--dim", 2, 3).value_or(0)),
                             showCheckProgress};
    plan.request.stop = interruption();
    const programs::CheckResult result = programs::check(plan);
    (arguments.has("--json") ? printAsJson : printForPeople)(result, plan.request.goal);
    if (result.puzzle && arguments.has("--out")) {
        const QString text =
            files::write({.puzzle = *result.puzzle, .view = files::plainViewOf(kind, plan.request)},
                         "tansaku")
                .text;
        if (const auto problem = files::saveAtomically(arguments.text("--out"), text.toUtf8())) {
            throw std::runtime_error(problem->toStdString());
        }
    }
    return result.succeeded() ? success : failure;
}

} // namespace

Command checkCommand() {
    std::vector<Flag> flags = searchFlags();
    std::erase_if(flags, [](const Flag& flag) {
        return !QStringList{"PUZZLE", "--goal", "--seed", "--count"}.contains(textOf(flag.name));
    });
    std::ranges::copy(programFlags(true), std::back_inserter(flags));
    flags.insert(
        flags.end(),
        {{"--dim", "2|3",
          labelled(kindsWith(&CommandRoom::usualDimensions),
                   translate("cli", "only boards, or only cubes"))},
         {"--time-limit", "SECONDS",
          translate("cli", "The processor time for each puzzle; 5 unless given")},
         {"--out", "FILE.tansaku", translate("cli", "Save the failing puzzle, for the studio")}});
    return {"check", translate("cli", "Try your own solver on many puzzles, and shrink a failure"),
            flags, run};
}

} // namespace tansaku::cli
