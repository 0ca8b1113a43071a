#include "engine/sudoku/rules.h"

#include "engine/sudoku/checker.h"
#include "engine/sudoku/engines.h"
#include "engine/sudoku/generator.h"
#include "engine/sudoku/techniques/lists.h"

#include <array>

namespace tansaku::sudoku {
namespace {

std::string cellName(const Puzzle& puzzle, int cell) {
    return fillGaps("r%1c%2", {std::to_string((cell / puzzle.size()) + 1),
                               std::to_string((cell % puzzle.size()) + 1)});
}

std::string name(const Puzzle& puzzle, const Argument& argument, const Translate& translate) {
    if (isList(argument)) {
        return writeList(puzzle, argument, std::bind_front(name, std::cref(puzzle)), translate);
    }
    if (argument.kind == Argument::Kind::Variable) {
        return cellName(puzzle, argument.index());
    }
    if (argument.kind == Argument::Kind::Value) {
        return {symbolOf(argument.index())};
    }
    if (argument.kind == Argument::Kind::Choice) {
        const auto [cell, digit] = argument.choice();
        return cellName(puzzle, cell) + (digit < 0 ? "≠" : "=") + symbolOf(std::abs(digit));
    }
    constexpr std::array houses{TANSAKU_TR("row %1"), TANSAKU_TR("column %1"),
                                TANSAKU_TR("box %1")};
    return fillGaps(translate(houses.at(argument.index() / puzzle.size())),
                    {std::to_string((argument.index() % puzzle.size()) + 1)});
}

std::vector<Message> contradictions(const Puzzle& puzzle) {
    std::vector<Message> messages;
    for (const Clash& clash : findClashes(puzzle, puzzle.givens)) {
        messages.push_back({TANSAKU_TR("The givens %1 and %2 clash: both are %3 in %4."),
                            {Variable{clash.first}, Variable{clash.second}, Value{clash.digit},
                             Region{clash.house}}});
    }
    return messages;
}

Judge judge(const Puzzle& puzzle, Goal /*goal*/) {
    return {.check =
                [&puzzle](const Solution& digits) {
                    return isSolution(puzzle, digits) ? std::optional<std::int64_t>(0)
                                                      : std::nullopt;
                },
            .limitsCount = true};
}

std::optional<Puzzle> make(int size, int /*dimensions*/, std::uint64_t seed,
                           const std::stop_token& stop) {
    const Generated made = generate({.size = size, .seed = seed}, stop);
    if (!made.puzzle && !stop.stop_requested()) {
        throw Refusal(made.failure);
    }
    return made.puzzle;
}

} // namespace

const Rules<Puzzle>& rules() {
    static const Rules<Puzzle> table{
        .goals = {{Goal::First, TANSAKU_TR("find a solution")},
                  {Goal::Unique, TANSAKU_TR("prove unique")},
                  {Goal::Count, TANSAKU_TR("count solutions")}},
        .engines = listEngines(),
        .fastest = "fast",
        .startingBoard = [](const Puzzle& puzzle) { return puzzle.givens; },
        .solvedBoard = [](const Puzzle&, const Solution& digits) { return digits; },
        .contradictions = contradictions,
        .judge = judge,
        .name = name,
    };
    return table;
}

Sizing<Puzzle> sizing() {
    return {
        .sizes = [](int) { return Sizes{{4, 6, 9, 12, 16, 25}, 4, 12}; },
        .sizeOf = [](const Puzzle& puzzle) { return puzzle.size(); },
        .make = make,
    };
}

} // namespace tansaku::sudoku
