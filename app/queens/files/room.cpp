#include "app/files/room.h"

#include "app/files/settings.h"
#include "app/queens/files/cells_json.h"
#include "app/queens/files/questions.h"
#include "app/queens/files/reader.h"
#include "engine/queens/encodings.h"
#include "engine/queens/rules.h"

#include <set>

namespace tansaku::files {
namespace {

QString name() {
    return translate("files", "queens");
}

/// Never certain, since other puzzles' rows of numbers can pass for coordinates.
Likeness likeness(const QStringList& opening) {
    return looksLikeQueens(opening) ? Likeness::Likely : Likeness::None;
}

QString headerOf(const queens::Puzzle& puzzle) {
    return fill(puzzle.dimensions == 3 ? "cube %1\n" : "board %1\n", puzzle.size);
}

Written coordinateList(const Document& document) {
    const auto& puzzle = std::get<queens::Puzzle>(document.puzzle);
    const auto listOf = [&](const char* heading, const std::vector<int>& cells) {
        QString text = cells.empty() ? "" : heading;
        for (const int cell : cells) {
            const auto [x, y, z] = puzzle.pointOf(cell);
            text += puzzle.dimensions == 3 ? fill("%1 %2 %3\n", x, y, z) : fill("%1 %2\n", x, y);
        }
        return text;
    };
    return {headerOf(puzzle) + listOf("queens\n", puzzle.fixed) +
                listOf("forbidden\n", puzzle.forbidden),
            {}};
}

Written layers(const Document& document) {
    const auto& puzzle = std::get<queens::Puzzle>(document.puzzle);
    QString text = headerOf(puzzle);
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        const auto [x, y, z] = puzzle.pointOf(cell);
        if (puzzle.dimensions == 3 && x == 0 && y == 0) {
            text += fill("\nz=%1\n", z);
        }
        const char16_t empty = std::ranges::binary_search(puzzle.forbidden, cell) ? u'x' : u'.';
        text += std::ranges::binary_search(puzzle.fixed, cell) ? u'Q' : empty;
        text += x + 1 == puzzle.size ? u'\n' : u' ';
    }
    return {text, {}};
}

Goal goalOf(const Document& document) {
    return document.view ? document.view->goal : queens::rules().goals.front().goal;
}

Written clauses(const Document& document) {
    const auto& puzzle = std::get<queens::Puzzle>(document.puzzle);
    const Goal goal = goalOf(document);
    return {textOf(queens::cnfFile(puzzle, goal, usualQuestion(puzzle, goal))), {}};
}

Written integerProgram(const Document& document) {
    return {textOf(queens::lpFile(std::get<queens::Puzzle>(document.puzzle), goalOf(document))),
            {}};
}

constexpr std::array writers{
    Writer{"queens", QT_TRANSLATE_NOOP("files", "List of coordinates"), "txt", coordinateList},
    Writer{"layers", QT_TRANSLATE_NOOP("files", "Layers of Q and dots"), "txt", layers},
    Writer{"cnf", QT_TRANSLATE_NOOP("files", "DIMACS CNF: can the best known be beaten?"), "cnf",
           clauses, encoding | chosenGoal},
    Writer{"lp", QT_TRANSLATE_NOOP("files", "CPLEX LP, for integer programming"), "lp",
           integerProgram, encoding | chosenGoal},
};

QJsonObject toJson(const Puzzle& any) {
    const auto& puzzle = std::get<queens::Puzzle>(any);
    return {{"dimensions", puzzle.dimensions},
            {"size", puzzle.size},
            {"fixed", cellsJson(puzzle, puzzle.fixed)},
            {"forbidden", cellsJson(puzzle, puzzle.forbidden)}};
}

std::vector<int> cellsFrom(const Field& field, const queens::Puzzle& puzzle) {
    std::set<int> cells;
    for (const Field& item : field.items()) {
        std::vector<int> numbers = item.numbers();
        item.require(std::ssize(numbers) == puzzle.dimensions);
        numbers.resize(3);
        const queens::Point point{numbers[0], numbers[1], numbers[2]};
        item.require(puzzle.contains(point));
        cells.insert(puzzle.cellAt(point));
    }
    return {cells.begin(), cells.end()};
}

Puzzle fromJson(const Field& field) {
    queens::Puzzle puzzle{field["dimensions"].number(), field["size"].number()};
    validateAt(field.line(), puzzle);
    puzzle.fixed = cellsFrom(field["fixed"], puzzle);
    puzzle.forbidden = cellsFrom(field["forbidden"], puzzle);
    return puzzle;
}

int largestValue(const Puzzle& /*puzzle*/, int /*variable*/) {
    return queens::ruledOut;
}

int dimensions(const Puzzle& puzzle) {
    return std::get<queens::Puzzle>(puzzle).dimensions;
}

QString optimumName(Goal goal) {
    if (goal == Goal::Cover) {
        return translate("Experiment", "Smallest cover");
    }
    return minimises(goal) ? translate("Experiment", "Fewest queens")
                           : translate("Experiment", "Most queens");
}

std::vector<Option> viewSettings() {
    return {namedSetting("cube", {"whole", "layers"}),
            namedSetting("axis", {"x", "y", "z"}),
            namedSetting("shading", {"attacks", "attackers", "cost", "none"}),
            namedSetting("names", {"numbers", "chess"}),
            wholeSetting("rays", 0, (1 << 27) - 1),
            namedSetting("camera", {"corner", "front", "top"}),
            wholeSetting("along", 0, 26),
            realSetting("yaw", -180, 180),
            realSetting("pitch", -90, 90),
            realSetting("zoom", 1, 6),
            realSetting("right", -10, 10),
            realSetting("down", -10, 10)};
}

Judge judge(const Puzzle& puzzle, Goal goal) {
    return queens::rules().judge(std::get<queens::Puzzle>(puzzle), goal);
}

} // namespace

const FileRoom& queensRoom() {
    static const FileRoom room{
        .name = name,
        .read = readQueens,
        .likeness = likeness,
        .writers = writers,
        .toJson = toJson,
        .fromJson = fromJson,
        .largestValue = largestValue,
        .judge = judge,
        .dimensions = dimensions,
        .optimumName = optimumName,
        .viewSettings = viewSettings,
    };
    return room;
}

} // namespace tansaku::files
