#include "app/cli/room.h"

#include "app/cli/answer.h"
#include "app/cli/console.h"
#include "app/files/writing.h"
#include "engine/maze/board.h"
#include "engine/maze/generator.h"
#include "engine/maze/hints.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace tansaku::cli {
namespace {

/// The levels of `Recipe::setDifficulty`.
const QStringList difficulties{"easy", "medium", "hard", "expert", "extreme"};

std::vector<int> junctionsFrom(const Arguments& arguments, const std::string& name,
                               const maze::Puzzle& puzzle) {
    if (arguments.text(name).toLower() == u"any") {
        std::vector<int> all(puzzle.junctionCount());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    std::set<int> junctions;
    for (const std::int64_t junction : arguments.numbers(name)) {
        if (junction < 0 || junction >= puzzle.junctionCount()) {
            throw UsageError(
                fill(translate("cli", "%1 names junction %2, but those of %3 run from 0 to %4."),
                     textOf(name), junction, nameOf(arguments.text("FILE")),
                     puzzle.junctionCount() - 1));
        }
        junctions.insert(static_cast<int>(junction));
    }
    return {junctions.begin(), junctions.end()};
}

ExitStatus readPuzzles(const Arguments& arguments, const EntryVisitor& visit) {
    return forEachEntry(arguments.text("FILE"), {PuzzleKind::Maze}, [&](files::Entry&& entry) {
        auto& puzzle = std::get<maze::Puzzle>(entry.document.puzzle);
        if (arguments.has("--start")) {
            puzzle.starts = junctionsFrom(arguments, "--start", puzzle);
        }
        if (arguments.has("--end")) {
            puzzle.ends = junctionsFrom(arguments, "--end", puzzle);
        }
        validate(puzzle);
        return visit(std::move(entry));
    });
}

std::string solutionText(const Puzzle& /*puzzle*/, const Solution& route) {
    return joined(route, " ");
}

std::string solutionJson(const Puzzle& /*puzzle*/, const Solution& route) {
    return '[' + joined(route, ",") + ']';
}

std::vector<HintOutput> hints(const HintQuery& query) {
    const auto& puzzle = std::get<maze::Puzzle>(query.document.puzzle);
    const Position position = positionOf(puzzle, query.document.game);
    const Hint hint = maze::hintFor(puzzle, maze::routeOf(puzzle, position.values), query.seconds,
                                    interruption());
    QJsonArray junctions;
    for (const Choice road : hint.placements) {
        junctions.append(road.value);
    }
    return {outputOf(hint, namerOf(puzzle), junctions)};
}

maze::Recipe recipeFrom(const Arguments& arguments) {
    maze::Recipe recipe;
    std::tie(recipe.width, recipe.height) =
        arguments.widthAndHeight("--size").value_or(std::pair{recipe.width, recipe.height});
    if (const std::optional<int> level = arguments.choice("--difficulty", difficulties)) {
        recipe.setDifficulty(*level);
    }
    constexpr int mostRoads = 2 * maze::largestSide * maze::largestSide;
    if (const auto multipliers = arguments.number("--multipliers", 0, mostRoads)) {
        recipe.multipliers = static_cast<int>(*multipliers);
    }
    recipe.subtractionPercent = static_cast<int>(
        arguments.number("--subtractions", 0, 100).value_or(recipe.subtractionPercent));
    recipe.missingPercent =
        static_cast<int>(arguments.number("--missing", 0, 100).value_or(recipe.missingPercent));
    if (arguments.has("--range")) {
        static const QRegularExpression range(
            QStringLiteral(R"(^\s*(\d{1,7})\s*(?:-|–|\.\.)\s*(\d{1,7})\s*$)"));
        const QRegularExpressionMatch match = range.match(arguments.text("--range"));
        if (!match.hasMatch()) {
            throw UsageError(translate("cli", "--range takes two numbers, such as 1-9."));
        }
        recipe.setNumbers(match.captured(1).toInt(), match.captured(2).toInt());
    }
    recipe.highestTotal = arguments.number("--max-total", 1, maze::largestScore);
    return recipe;
}

QJsonObject generate(const Arguments& arguments, std::uint64_t seed) {
    const maze::Recipe recipe = recipeFrom(arguments);
    const maze::Puzzle made = maze::generate(recipe, seed, interruption());
    if (const Message lack = maze::lackOfMultipliers(recipe, made);
        !lack.empty() && arguments.has("--multipliers")) {
        throw UsageError(fill(translate("cli", "%1 Lower --multipliers."), files::words(lack)));
    }
    const files::Written written = files::write({made}, "maze");
    QStringList warnings = written.warnings;
    if (const Message lack = maze::lackOfGaps(recipe, made); !lack.empty()) {
        warnings.prepend(files::words(lack));
    }
    return {{"puzzle", written.text}, {"warnings", QJsonArray::fromStringList(warnings)}};
}

} // namespace

const CommandRoom& mazeRoom() {
    static const CommandRoom room{
        .puzzleFlags = {{"--start", "LIST|any",
                         translate("cli", "the junctions where a route may start")},
                        {"--end", "LIST|any",
                         translate("cli", "the junctions where a route may end")}},
        .read = readPuzzles,
        .solutionText = solutionText,
        .solutionJson = solutionJson,
        .hintFlags = {hintSecondsFlag()},
        .hints = hints,
        .generateFlags =
            {{"--difficulty", "D", difficulties.join(u", ")},
             {"--size", "S", translate("cli", "junctions, such as 5 or 6x4")},
             {"--multipliers", "N", translate("cli", "how many roads multiply")},
             {"--subtractions", "PERCENT", translate("cli", "the share of roads that subtract")},
             {"--missing", "PERCENT", translate("cli", "the share of roads to leave out")},
             {"--range", "LOW-HIGH", translate("cli", "the numbers to add and subtract")},
             {"--max-total", "N", translate("cli", "keep every running total from 0 to N")}},
        .generate = generate,
    };
    return room;
}

} // namespace tansaku::cli
