#include "engine/sudoku/solutions.h"

#include "engine/sudoku/rules.h"

#include <algorithm>

namespace tansaku::sudoku {
namespace {

Solutions search(const Puzzle& puzzle, Goal goal, const Patience& patience) {
    if (const std::vector<Clash> clashes = findClashes(puzzle, puzzle.givens); !clashes.empty()) {
        return {.settled = true, .clash = clashes.front()};
    }
    const Engine<Puzzle>& engine = *std::ranges::find(
        rules().engines, rules().fastest, [](const auto& listed) { return listed.description.id; });
    const Request request{.goal = goal,
                          .listAll = goal == Goal::Unique,
                          .timeLimit = patience.seconds,
                          .nodeLimit = patience.nodes,
                          .stop = patience.stop};
    Search search(engine.description, request, rules().judge(puzzle, goal));
    engine.run(puzzle, search);
    Outcome outcome = search.conclude();
    if (outcome.solutions.empty() && outcome.solution) {
        outcome.solutions.push_back(*outcome.solution);
    }
    return {std::move(outcome.solutions), outcome.proven};
}

} // namespace

Solutions anySolution(const Puzzle& puzzle, const Patience& patience) {
    return search(puzzle, Goal::First, patience);
}

Solutions upToTwoSolutions(const Puzzle& puzzle, const Patience& patience) {
    return search(puzzle, Goal::Unique, patience);
}

Message describe(const Solutions& solutions) {
    if (const std::optional<Clash>& clash = solutions.clash) {
        return {TANSAKU_TR("This puzzle has no solution: %1 and %2 clash, as both are "
                           "%3 in %4."),
                {Variable{clash->first}, Variable{clash->second}, Value{clash->digit},
                 Region{clash->house}}};
    }
    if (solutions.none()) {
        return {TANSAKU_TR("This puzzle has no solution.")};
    }
    if (solutions.several()) {
        return {TANSAKU_TR("This puzzle has more than one solution.")};
    }
    if (solutions.unique()) {
        return {TANSAKU_TR("This puzzle has exactly one solution.")};
    }
    return {solutions.found.empty()
                ? TANSAKU_TR("Whether this puzzle has a solution was not settled in time.")
                : TANSAKU_TR("This puzzle has a solution; whether it has another was "
                             "not settled in time.")};
}

Puzzle loosestUnique(const Puzzle& unique, const Patience& patience) {
    Puzzle loose = unique;
    loose.candidates.clear();
    return unique.candidates.empty() || upToTwoSolutions(loose, patience).unique() ? loose : unique;
}

} // namespace tansaku::sudoku
