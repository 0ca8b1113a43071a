#include "app/cli/room.h"

#include "app/cli/console.h"
#include "app/files/writing.h"
#include "app/queens/files/cells_json.h"
#include "engine/queens/hints.h"

namespace tansaku::cli {
namespace {

constexpr int usualDimensions = 3;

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
        return visit(std::move(entry));
    });
}

std::string solutionText(const Puzzle& any, const Solution& solution) {
    const auto& puzzle = std::get<queens::Puzzle>(any);
    QStringList points;
    for (const int cell : solution) {
        const auto [x, y, z] = puzzle.pointOf(cell);
        points.append(puzzle.dimensions == 3 ? fill("(%1,%2,%3)", x, y, z) : fill("(%1,%2)", x, y));
    }
    return points.join(u' ').toStdString();
}

std::string solutionJson(const Puzzle& puzzle, const Solution& solution) {
    return files::compact(files::cellsJson(std::get<queens::Puzzle>(puzzle), solution))
        .toStdString();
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
    static const CommandRoom room{
        .puzzleFlags = {{"--size", "N", translate("cli", "the length of a side")},
                        {"--dim", "2|3", translate("cli", "a board or, unless given, a cube")}},
        .read = readPuzzles,
        .solutionText = solutionText,
        .solutionJson = solutionJson,
        .drawing = drawing,
        .hintFlags = {allHintsFlag(),
                      {"--goal", "GOAL", translate("cli", "fewest, most or classic")},
                      hintSecondsFlag()},
        .hints = hints,
        .experimentFlags = {{"--dim", "2|3|2,3",
                             translate("cli", "boards, cubes or both; cubes unless given")}},
        .usualDimensions = usualDimensions,
    };
    return room;
}

} // namespace tansaku::cli
