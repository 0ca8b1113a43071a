#include "app/cli/room.h"

#include "app/cli/console.h"
#include "app/files/writing.h"
#include "app/queens/cli/encode.h"
#include "app/queens/files/cells_json.h"
#include "engine/queens/hints.h"

#include <charconv>

namespace tansaku::cli {
namespace {

constexpr int usualDimensions = 3;

/// The goal decides the rules, so a file that was saved with another is easily misread.
void mentionSavedGoal(const Arguments& arguments, const files::Document& document) {
    const Goal usual = goalsOf(PuzzleKind::Queens).front().goal;
    if (!arguments.has("--goal") && document.view && document.view->goal != usual) {
        complain(fill(
            translate("cli",
                      "The goal here is %1. For the one that %2 was saved with, add --goal %3."),
            textOf(goalId(usual)), nameOf(arguments.text("FILE")),
            textOf(goalId(document.view->goal))));
    }
}

ExitStatus readPuzzles(const Arguments& arguments, const EntryVisitor& visit) {
    const files::Expectation asked{PuzzleKind::Queens,
                                   arguments.number("--size", 0, std::numeric_limits<int>::max()),
                                   arguments.number("--dim", 2, 3)};
    if (!arguments.has("FILE")) {
        if (!asked.size) {
            throw UsageError(translate("cli", "Give --size, or name a file."));
        }
        const queens::Puzzle puzzle{asked.dimensions.value_or(usualDimensions), *asked.size};
        validate(puzzle);
        visit({{puzzle}, 0});
        return success;
    }
    return forEachEntry(arguments.text("FILE"), asked, [&](files::Entry&& entry) {
        // A file's queens belong to its own size.
        const auto& puzzle = std::get<queens::Puzzle>(entry.document.puzzle);
        if (asked.size.value_or(puzzle.size) != puzzle.size ||
            asked.dimensions.value_or(puzzle.dimensions) != puzzle.dimensions) {
            throw UsageError(fill(
                translate("cli",
                          "%1 has size %2 in %3 dimensions, which --size and --dim cannot change."),
                nameOf(arguments.text("FILE")), puzzle.size, puzzle.dimensions));
        }
        validate(puzzle);
        mentionSavedGoal(arguments, entry.document);
        return visit(std::move(entry));
    });
}

/// Qt's strings would take longer to print a long list than the search took to find it.
std::string listOf(const Puzzle& any, const Solution& solution, std::string_view brackets,
                   char between) {
    const auto& puzzle = std::get<queens::Puzzle>(any);
    constexpr std::size_t longestCell = 12;
    std::string text(solution.size() * longestCell, between);
    char* next = text.data();
    for (const int cell : solution) {
        const queens::Point point = puzzle.pointOf(cell);
        for (int axis = 0; axis < puzzle.dimensions; ++axis) {
            *next++ = axis == 0 ? brackets.front() : ',';
            next = std::to_chars(next, next + 2, point[axis]).ptr;
        }
        *next = brackets.back();
        next += 2;
    }
    text.resize(solution.empty() ? 0 : next - 1 - text.data());
    return text;
}

std::string solutionText(const Puzzle& puzzle, const Solution& solution) {
    return listOf(puzzle, solution, "()", ' ');
}

std::string solutionJson(const Puzzle& puzzle, const Solution& solution) {
    return '[' + listOf(puzzle, solution, "[]", ',') + ']';
}

QString drawing(const Puzzle& puzzle, const Solution& solution) {
    queens::Puzzle solved = std::get<queens::Puzzle>(puzzle);
    solved.fixed = solution;
    return files::write({solved}, "layers").text;
}

/// The player's queens that still stand, in the order in which they last came.
std::vector<int> queensOf(const Game& game) {
    std::vector<int> cells;
    for (const Move& move : std::span(game.moves).first(game.played)) {
        for (const Change& change : move) {
            if (change.layer == Change::Layer::Values) {
                std::erase(cells, change.variable);
                cells.insert(cells.end(), change.value == queens::queen ? 1 : 0, change.variable);
            }
        }
    }
    return cells;
}

std::vector<HintOutput> hints(const HintQuery& query) {
    const auto& puzzle = std::get<queens::Puzzle>(query.document.puzzle);
    const std::vector<int> placed = queensOf(query.document.game);
    const Namer namer = namerOf(puzzle);
    std::vector<HintOutput> outputs;
    for (const Hint& hint :
         query.all ? queens::allHints(puzzle, query.goal, placed, query.seconds, interruption())
                   : std::vector{
                         queens::hint(puzzle, query.goal, placed, query.seconds, interruption())}) {
        std::vector<int> cells;
        std::ranges::transform(hint.placements, std::back_inserter(cells), &Choice::variable);
        outputs.push_back(outputOf(hint, namer, files::cellsJson(puzzle, cells)));
    }
    return outputs;
}

} // namespace

const CommandRoom& queensRoom() {
    static const std::vector<Flag> puzzleFlags{
        {"--size", "N", translate("cli", "the length of a side")},
        {"--dim", "2|3", translate("cli", "a board or, unless given, a cube")}};
    static const CommandRoom room{
        .puzzleFlags = puzzleFlags,
        .read = readPuzzles,
        .solutionText = solutionText,
        .solutionJson = solutionJson,
        .drawing = drawing,
        .hintFlags = {allHintsFlag(),
                      {"--goal", "GOAL", translate("cli", "fewest, most, classic or cover")},
                      hintSecondsFlag()},
        .hints = hints,
        .experimentFlags = {{"--dim", "2|3|2,3",
                             translate("cli", "boards, cubes or both; cubes unless given")}},
        .usualDimensions = usualDimensions,
        .commands = {encodeCommand(puzzleFlags)},
    };
    return room;
}

} // namespace tansaku::cli
