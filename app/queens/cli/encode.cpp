#include "app/queens/cli/encode.h"

#include "app/cli/console.h"
#include "app/cli/search_setup.h"
#include "app/queens/files/questions.h"
#include "engine/queens/encodings.h"

#include <QJsonObject>

namespace tansaku::cli {
namespace {

constexpr PuzzleKind kind = PuzzleKind::Queens;

std::string_view idOf(const GoalInfo& info) {
    return goalId(info.goal);
}

void printQuestion(const Arguments& arguments, const files::Entry& entry) {
    const auto& puzzle = std::get<queens::Puzzle>(entry.document.puzzle);
    const bool clauses = arguments.choice("--to", {"cnf", "lp"}) == 0;
    const Goal goal =
        arguments.chosen("--goal", goalsOf(kind), idOf).value_or(goalsOf(kind).front()).goal;
    std::optional<int> asked = arguments.number("--queens", 0, puzzle.cellCount());
    if (asked && goal == Goal::Classic) {
        throw UsageError(translate(
            "cli", "The goal classic has its own number of queens. For another, use --goal most."));
    }
    if (!asked && (clauses || goal == Goal::Classic)) {
        asked = files::usualQuestion(puzzle, goal);
    }
    const std::string text =
        clauses ? queens::cnfFile(puzzle, goal, *asked) : queens::lpFile(puzzle, goal, asked);
    if (!arguments.has("--json")) {
        print(text);
        return;
    }
    QJsonObject object{{"text", textOf(text)}, {"goal", textOf(goalId(goal))}};
    if (asked) {
        object["queens"] = *asked;
    }
    printJson(object);
}

ExitStatus run(const Arguments& arguments) {
    if (arguments.puzzle() != kind) {
        throw UsageError(
            translate("cli", "Only queens take a question. For other puzzles, see “convert”."));
    }
    std::optional<files::Entry> only;
    const ExitStatus status = forEachPuzzle(arguments, kind, [&](files::Entry&& entry) {
        if (only) {
            throw UsageError(
                fill(translate(
                         "cli",
                         "%1, line %2: This is a second puzzle, and the format %3 holds only one."),
                     nameOf(arguments.text("FILE")), entry.line, arguments.text("--to")));
        }
        only = std::move(entry);
        return true;
    });
    if (status == success && only) {
        printQuestion(arguments, *only);
    }
    return status;
}

} // namespace

Command encodeCommand(const std::vector<Flag>& puzzleFlags) {
    std::vector<Flag> flags{
        {"PUZZLE", "", textOf(kindId(kind)), true},
        fileFlag(false),
        {"--to", "FORMAT", translate("cli", "cnf for a SAT solver, or lp for an integer program"),
         true},
        {"--goal", "GOAL", idsOf(goalsOf(kind), idOf).join(u", ")},
        {"--queens", "K",
         translate("cli", "Ask for at most K, or under most at least K. Unless given, cnf asks for "
                          "one better than the best known, and lp for the optimum")}};
    flags.insert(flags.end(), puzzleFlags.begin(), puzzleFlags.end());
    return {"encode", translate("cli", "Print a question about queens for another solver to check"),
            flags, run};
}

} // namespace tansaku::cli
