#include "engine/queens/rules.h"

#include "engine/queens/checker.h"
#include "engine/queens/engines.h"
#include "engine/queens/geometry.h"
#include "engine/queens/symmetry.h"

namespace tansaku::queens {
namespace {

std::string cellName(const Puzzle& puzzle, int cell) {
    const Point point = puzzle.pointOf(cell);
    return fillGaps(puzzle.dimensions == 3 ? "(%1,%2,%3)" : "(%1,%2)",
                    {std::to_string(point[0]), std::to_string(point[1]), std::to_string(point[2])});
}

/// By the coordinates that stay the same along it.
std::string lineName(const Puzzle& puzzle, int line, const Translate& translate) {
    constexpr std::array onBoard{TANSAKU_TR("the row y=%1"), TANSAKU_TR("the column x=%1")};
    constexpr std::array inCube{TANSAKU_TR("the line y=%1, z=%2"),
                                TANSAKU_TR("the line x=%1, z=%2"),
                                TANSAKU_TR("the line x=%1, y=%2")};
    const int axis = line / puzzle.classicCount();
    const int index = line % puzzle.classicCount();
    return fillGaps(translate(puzzle.dimensions == 3 ? inCube.at(axis) : onBoard.at(axis)),
                    {std::to_string(index % puzzle.size), std::to_string(index / puzzle.size)});
}

/// A region is a line, as geometry.h numbers them.
std::string name(const Puzzle& puzzle, const Argument& argument, const Translate& translate) {
    if (argument.kind == Argument::Kind::Variable) {
        return cellName(puzzle, argument.index());
    }
    if (argument.kind == Argument::Kind::Choice) {
        const auto [cell, value] = argument.choice();
        return (value < 0 ? "¬" : "") + cellName(puzzle, cell);
    }
    if (argument.kind == Argument::Kind::Value) {
        return std::to_string(argument.index());
    }
    return lineName(puzzle, argument.index(), translate);
}

std::vector<Message> contradictions(const Puzzle& puzzle) {
    const auto pair = findAttack(puzzle, puzzle.fixed);
    if (!pair) {
        return {};
    }
    return {{TANSAKU_TR("The fixed queens at %1 and %2 attack each other."),
             {Variable{pair->first}, Variable{pair->second}}}};
}

Judge judge(const Puzzle& puzzle, Goal goal) {
    return {.check =
                [&puzzle, goal](const Solution& cells) {
                    return isSolution(puzzle, goal, cells) ? std::optional(std::ssize(cells))
                                                           : std::nullopt;
                },
            .represents =
                [symmetries = symmetriesOf(puzzle)](const Solution& cells) {
                    return representsClass(symmetries, cells);
                }};
}

Sizes sizes(int dimensions) {
    return dimensions == 3 ? Sizes{everySize(1, largestCube), 2, 6, dimensions}
                           : Sizes{everySize(1, largestBoard), 2, 12, dimensions};
}

std::optional<Puzzle> make(int size, int dimensions, std::uint64_t /*seed*/,
                           const std::stop_token& /*stop*/) {
    return Puzzle{dimensions, size};
}

} // namespace

const Rules<Puzzle>& rules() {
    static const Rules<Puzzle> table{
        .goals = {{Goal::Fewest, TANSAKU_TR("fewest that cover, with no attacks")},
                  {Goal::Most, TANSAKU_TR("most queens")},
                  {Goal::Classic, TANSAKU_TR("classic: a queen in every row")},
                  {Goal::Cover, TANSAKU_TR("fewest that cover, attacks allowed")}},
        .engines = listEngines(),
        .fastest = "fast",
        .startingBoard = [](const Puzzle& puzzle) { return boardWith(puzzle, puzzle.fixed); },
        .solvedBoard = boardWith,
        .contradictions = contradictions,
        .judge = judge,
        .name = name,
        .excusedUnder = Goal::Cover,
    };
    return table;
}

Sizing<Puzzle> sizing() {
    return {
        .sizes = sizes,
        .sizeOf = [](const Puzzle& puzzle) { return puzzle.size; },
        .make = make,
    };
}

Claims claims(Goal goal) {
    if (goal == Goal::Cover) {
        return {.provedBest = TANSAKU_TR("The fewest is %1: any fewer queens leave a free cell, "
                                         "even if they attack each other.")};
    }
    return {
        .provedBest =
            minimises(goal)
                ? TANSAKU_TR(
                      "The fewest is %1: any fewer queens leave a free cell, or attack each other.")
                : TANSAKU_TR("The most is %1: no placement holds more queens.")};
}

} // namespace tansaku::queens
