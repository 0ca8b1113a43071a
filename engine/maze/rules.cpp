#include "engine/maze/rules.h"

#include "engine/maze/board.h"
#include "engine/maze/checker.h"
#include "engine/maze/engines.h"
#include "engine/maze/generator.h"

#include <algorithm>

namespace tansaku::maze {
namespace {

std::string name(const Puzzle& puzzle, const Argument& argument, const Translate& translate) {
    if (argument.kind == Argument::Kind::Choice) {
        const auto [road, junction] = argument.choice();
        if (road == startVariable(puzzle)) {
            return fillGaps(translate(TANSAKU_TR("start %1")), {std::to_string(junction)});
        }
        // A junction's number beside an operation would read as a score.
        const auto [low, high] = puzzle.endsOf(road);
        const bool level = low / puzzle.width == high / puzzle.width;
        const Text onwards = level ? TANSAKU_TR("%1 right") : TANSAKU_TR("%1 down");
        const Text back = level ? TANSAKU_TR("%1 left") : TANSAKU_TR("%1 up");
        return fillGaps(translate(junction == high ? onwards : back),
                        {labelOf(puzzle.roads[road])});
    }
    if (argument.kind == Argument::Kind::Variable) {
        if (argument.index() == startVariable(puzzle)) {
            return translate(TANSAKU_TR("the start"));
        }
        const auto [low, high] = puzzle.endsOf(argument.index());
        return fillGaps("%1–%2 (%3)", {std::to_string(low), std::to_string(high),
                                       labelOf(puzzle.roads[argument.index()])});
    }
    return std::to_string(argument.index());
}

std::vector<int> startingBoard(const Puzzle& puzzle) {
    const bool startOnly = puzzle.walked.empty() && puzzle.starts.size() == 1;
    return boardOf(puzzle, startOnly ? puzzle.starts : puzzle.walked);
}

Judge judge(const Puzzle& puzzle, Goal /*goal*/) {
    Judge made{.check = [&puzzle](const Solution& route) { return scoreOf(puzzle, route); }};
    if (puzzle.endsMustDiffer()) {
        made.notes.push_back(
            {TANSAKU_TR("With several starts or ends, a route may not end where it began.")});
    }
    return made;
}

std::optional<Puzzle> make(int size, int /*dimensions*/, std::uint64_t seed,
                           const std::stop_token& /*stop*/) {
    return generate({.width = size, .height = size}, seed);
}

} // namespace

const Rules<Puzzle>& rules() {
    static const Rules<Puzzle> table{
        .goals = {{Goal::Best, TANSAKU_TR("highest score")},
                  {Goal::Routes, TANSAKU_TR("count routes")}},
        .engines = listEngines(),
        .fastest = "fast",
        .startingBoard = startingBoard,
        .solvedBoard = boardOf,
        .contradictions = [](const Puzzle&) { return std::vector<Message>{}; },
        .judge = judge,
        .name = name,
    };
    return table;
}

Sizing<Puzzle> sizing() {
    return {
        .sizes = [](int) { return Sizes{everySize(2, largestSide), 2, 6}; },
        .sizeOf = [](const Puzzle& puzzle) { return std::max(puzzle.width, puzzle.height); },
        .make = make,
    };
}

Claims claims(Goal goal) {
    if (goal == Goal::Routes) {
        return {.exactCount = TANSAKU_TR("There are exactly %1 routes."),
                .unfinishedCount = TANSAKU_TR("There are at least %1 routes.")};
    }
    return {.provedBest = TANSAKU_TR("The best score is %1: no route scores more.")};
}

Claims claimsAbout(Goal goal, const Outcome& outcome) {
    if (std::ranges::count(outcome.notes, onlyPaths, &Message::text) == 0) {
        return claims(goal);
    }
    return {.provedBest = TANSAKU_TR("The best score is %1: no path scores more."),
            .exactCount = TANSAKU_TR("There are exactly %1 paths."),
            .unfinishedCount = TANSAKU_TR("There are at least %1 paths.")};
}

} // namespace tansaku::maze
