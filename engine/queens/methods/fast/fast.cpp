// Asks for one size of placement after another, from the bound towards the best in hand, so that
// each finished round proves a tighter bound. docs/fast-queens.md explains the parts.

#include "engine/queens/methods/fast/fast.h"

#include "engine/queens/methods/fast/forecast.h"
#include "engine/queens/methods/fast/round.h"
#include "engine/search/engine.h"

namespace tansaku::queens {
namespace {

void runFast(const Puzzle& puzzle, Search& search) {
    const fast::Graph graph(puzzle, search);
    if (search.done()) {
        return;
    }
    fast::Coordinator coordinator(graph, search);
    const Goal goal = search.goal();
    for (int size = fast::firstRound(graph, goal); coordinator.beginRound(size);
         size += minimises(goal) ? 1 : -1) {
        fast::searchRound(graph, search.request(), size, coordinator);
        if (goal == Goal::Classic) {
            break;
        }
    }
    coordinator.showEnd();
    search.exhaust();
}

} // namespace

void fast::runRound(const Puzzle& puzzle, Search& search, int size) {
    const Graph graph(puzzle, search);
    if (search.done()) {
        return;
    }
    Coordinator coordinator(graph, search);
    if (coordinator.beginRound(size)) {
        searchRound(graph, search.request(), size, coordinator);
    }
    search.exhaust();
}

double fast::forecastRound(const Puzzle& puzzle, Search& search, int size, std::uint64_t effort) {
    const Graph graph(puzzle, search);
    const Top top(graph, search.goal(), size, 1);
    return Forecast(top, search.request().countAll, [&] { return !search.interrupted(); })
        .probeFor(effort);
}

Engine<Puzzle> fastEngine() {
    return {
        {
            .id = "fast",
            .name = TANSAKU_TR("Fast"),
            .family = Family::Fast,
            .summary = TANSAKU_TR(
                "Closes in on the best size with bounds, symmetry and vector instructions."),
            .card =
                {TANSAKU_TR("Sets of cells, one bit each: uncovered, and still allowed."),
                 TANSAKU_TR("Bounds on what the remaining queens can cover, or on how many fit."),
                 TANSAKU_TR("The best placement and its proof, or the best so far and a bound."),
                 TANSAKU_TR("No placement meets the goal: every branch was tried or bounded.")},
            .goals = {Goal::Fewest, Goal::Most, Goal::Classic, Goal::Cover},
            .complete = true,
            .coarse = true,
            .splits = true,
            .revision = 2,
            .code = {{fast::heuristicLine, 0, TANSAKU_TR("build a placement; keep improving it")},
                     {fast::roundLine, 0, TANSAKU_TR("for k from the bound to the record:")},
                     {fast::splitLine, 1, TANSAKU_TR("for each start, up to symmetry:"), noStep},
                     {fast::searchLine, 2, TANSAKU_TR("try to complete it to k queens")},
                     {fast::recordLine, 2, TANSAKU_TR("if that works: k is the best")}},
            .series = {{TANSAKU_TR("best so far")},
                       {TANSAKU_TR("bound")},
                       {TANSAKU_TR("branches done, per cent"), 1}},
            .partsUnchangedSince = 1,
        },
        runFast,
    };
}

} // namespace tansaku::queens
