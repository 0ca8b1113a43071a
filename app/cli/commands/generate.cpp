#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/files/json.h"
#include "app/files/writing.h"
#include "engine/maze/generator.h"
#include "engine/search/random.h"
#include "engine/sudoku/generator.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace tansaku::cli {
namespace {

/// Of the seeds that are made up for a list, so that each is a plain number in JSON.
constexpr std::uint64_t largestSeed = (std::uint64_t{1} << 53U) - 1;

template <class Items, class Id> QStringList idsOf(const Items& items, const Id& id) {
    QStringList ids;
    for (const auto& item : items) {
        ids.append(textOf(id(item)));
    }
    return ids;
}

template <class Items, class Id>
auto chosen(const Arguments& arguments, const std::string& flag, const Items& items, const Id& id) {
    const std::optional<int> index = arguments.choice(flag, idsOf(items, id));
    return index ? std::optional(items[*index]) : std::nullopt;
}

/// Width and height, from "9" or "9x9".
std::pair<int, int> sizeFrom(const Arguments& arguments, int standard) {
    if (!arguments.has("--size")) {
        return {standard, standard};
    }
    static const QRegularExpression pattern("^\\s*([0-9]{1,6})\\s*(?:[xX×]\\s*([0-9]{1,6})\\s*)?$");
    const QRegularExpressionMatch match = pattern.match(arguments.text("--size"));
    if (!match.hasMatch()) {
        throw UsageError(fill(translate("cli", "--size takes a size such as 9 or 6x4, not “%1”."),
                              arguments.text("--size")));
    }
    return {match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
}

void refuse(const Arguments& arguments, std::initializer_list<const char*> flags,
            PuzzleKind owner) {
    for (const char* flag : flags) {
        if (arguments.has(flag)) {
            throw UsageError(fill(translate("cli", "%1 is for %2, not %3."), textOf(flag),
                                  textOf(kindId(owner)), textOf(kindId(*arguments.puzzle()))));
        }
    }
}

sudoku::Recipe sudokuRecipe(const Arguments& arguments) {
    refuse(arguments, {"--multipliers", "--subtractions", "--missing"}, PuzzleKind::Maze);
    sudoku::Recipe recipe;
    const auto [width, height] = sizeFrom(arguments, recipe.size);
    if (width != height) {
        throw UsageError(translate("cli", "A sudoku is square: --size takes its number of rows."));
    }
    recipe.size = width;
    recipe.grade = chosen(arguments, "--difficulty", sudoku::grades, sudoku::gradeId);
    recipe.symmetry = chosen(arguments, "--symmetry", sudoku::symmetries, sudoku::symmetryId)
                          .value_or(recipe.symmetry);
    recipe.technique =
        chosen(arguments, "--technique", sudoku::allTechniques(), sudoku::techniqueId);
    return recipe;
}

maze::Recipe mazeRecipe(const Arguments& arguments) {
    refuse(arguments, {"--symmetry", "--technique"}, PuzzleKind::Sudoku);
    maze::Recipe recipe;
    std::tie(recipe.width, recipe.height) = sizeFrom(arguments, recipe.width);
    if (const auto grade = chosen(arguments, "--difficulty", sudoku::grades, sudoku::gradeId)) {
        recipe.setDifficulty(static_cast<int>(*grade));
    }
    constexpr int mostRoads = 2 * maze::largestSide * maze::largestSide;
    if (const auto multipliers = arguments.number("--multipliers", 0, mostRoads)) {
        recipe.multipliers = static_cast<int>(*multipliers);
    }
    recipe.subtractionPercent = static_cast<int>(
        arguments.number("--subtractions", 0, 100).value_or(recipe.subtractionPercent));
    recipe.missingPercent =
        static_cast<int>(arguments.number("--missing", 0, 100).value_or(recipe.missingPercent));
    return recipe;
}

/// The keys for --json. "puzzle" is also what is printed without it.
QJsonObject makeSudoku(const Arguments& arguments, std::uint64_t seed) {
    sudoku::Recipe recipe = sudokuRecipe(arguments);
    recipe.seed = seed;
    const sudoku::Generated made = sudoku::generate(recipe, interruption());
    if (made.impossible) {
        throw UsageError(files::words(made.failure));
    }
    if (!made.puzzle) {
        throw std::runtime_error(files::words(made.failure).toStdString());
    }
    return {{"puzzle", textOf(sudoku::toLine(made.puzzle->givens))},
            {"solution", textOf(sudoku::toLine(sudoku::anySolution(*made.puzzle).found.at(0)))},
            {"rating", made.rating.value()},
            {"grade", textOf(sudoku::gradeId(made.rating.grade()))}};
}

QJsonObject makeMaze(const Arguments& arguments, std::uint64_t seed) {
    const maze::Recipe recipe = mazeRecipe(arguments);
    const maze::Puzzle made = maze::generate(recipe, seed);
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

ExitStatus run(const Arguments& arguments) {
    const PuzzleKind kind = *arguments.puzzle();
    if (kind != PuzzleKind::Sudoku && kind != PuzzleKind::Maze) {
        throw UsageError(translate("cli", "Only sudoku and maze have a generator."));
    }
    const std::uint64_t number = arguments.number("--number", 1, largestSeed).value_or(1);
    std::uint64_t seed =
        arguments.number("--seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(1);
    // Counting up from the seed would give neighbouring seeds nearly the same list.
    Random seeds(seed);
    for (std::uint64_t made = 1; made <= number; ++made, seed = seeds.next() & largestSeed) {
        QJsonObject object = (kind == PuzzleKind::Sudoku ? makeSudoku : makeMaze)(arguments, seed);
        object["seed"] = files::exactJson(seed);
        if (arguments.has("--json")) {
            printJson(object);
        } else {
            print(kind == PuzzleKind::Maze && made > 1 ? "\n" : "");
            printLine(object["puzzle"].toString().trimmed());
            // Every maze of a list has the same.
            for (const auto& warning :
                 made == 1 ? object.value("warnings").toArray() : QJsonArray()) {
                complain(warning.toString());
            }
        }
        flushOutput();
    }
    return success;
}

} // namespace

Command generateCommand() {
    return {
        "generate",
        translate("cli", "Make new puzzles"),
        {{"PUZZLE", "", translate("cli", "sudoku or maze"), true},
         {"--number", "N", translate("cli", "How many to make; 1 unless given")},
         {"--seed", "N", translate("cli", "Fixes the random numbers; 1 unless given")},
         {"--difficulty", "D", idsOf(sudoku::grades, sudoku::gradeId).join(u", ")},
         {"--size", "S",
          translate("cli", "Sudoku: 4, 6, 9, 12, 16 or 25. Maze: junctions, such as 5 or 6x4")},
         {"--symmetry", "ID",
          fill(translate("cli", "Sudoku: %1"),
               idsOf(sudoku::symmetries, sudoku::symmetryId).join(u", "))},
         {"--technique", "ID", translate("cli", "Sudoku: a technique to need, such as x-wing")},
         {"--multipliers", "N", translate("cli", "Maze: how many roads multiply")},
         {"--subtractions", "PERCENT", translate("cli", "Maze: the share of roads that subtract")},
         {"--missing", "PERCENT", translate("cli", "Maze: the share of roads to leave out")}},
        run};
}

} // namespace tansaku::cli
