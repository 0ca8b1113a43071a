#include "engine/queens/completion.h"

#include "engine/queens/geometry.h"
#include "engine/queens/methods/fast/fast.h"
#include "engine/queens/rules.h"

namespace tansaku::queens {
namespace {

const Engine<Puzzle>& fastest() {
    return *std::ranges::find(rules().engines, rules().fastest,
                              [](const auto& listed) { return listed.description.id; });
}

template <class Run> Outcome runWith(const Puzzle& puzzle, const Request& request, const Run& run) {
    if (const std::vector<Message> clashes = rules().contradictions(puzzle);
        !clashes.empty() && request.goal != rules().excusedUnder) {
        return refuted(request, clashes.front());
    }
    Search search(fastest().description, request, rules().judge(puzzle, request.goal));
    run(search);
    return search.conclude();
}

/// A placement of the size asked for may have room for more.
Solution filledUp(const Puzzle& puzzle, Solution queens) {
    for (CellSet free = freeCells(puzzle, queens); !free.empty();
         free = freeCells(puzzle, queens)) {
        queens.push_back(free.firstFrom(0));
    }
    return inOrder(std::move(queens));
}

} // namespace

Puzzle continuing(const Puzzle& puzzle, const std::vector<int>& queens) {
    Puzzle rest = puzzle;
    rest.fixed.insert(rest.fixed.end(), queens.begin(), queens.end());
    std::ranges::sort(rest.fixed);
    rest.fixed.erase(std::unique(rest.fixed.begin(), rest.fixed.end()), rest.fixed.end());
    validate(rest);
    return rest;
}

Outcome bestPlacement(const Puzzle& puzzle, Goal goal, double seconds,
                      const std::stop_token& stop) {
    return runWith(puzzle, {.goal = goal, .timeLimit = seconds, .stop = stop},
                   [&](Search& search) { fastest().run(puzzle, search); });
}

Prospect prospectOf(const Puzzle& puzzle, Goal goal, int value, double seconds,
                    const std::stop_token& stop) {
    const Outcome outcome = runWith(puzzle, {.goal = goal, .timeLimit = seconds, .stop = stop},
                                    [&](Search& search) { fast::runRound(puzzle, search, value); });
    Prospect prospect{outcome.proven ? Prospect::Answer::No : Prospect::Answer::Unsettled};
    if (outcome.solution) {
        prospect.placement = filledUp(puzzle, *outcome.solution);
        const auto size = std::ssize(*prospect.placement);
        if (minimises(goal) ? size <= value : size >= value) {
            prospect.answer = Prospect::Answer::Yes;
        }
    }
    return prospect;
}

} // namespace tansaku::queens
