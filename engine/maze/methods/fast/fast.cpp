// The tuned maze engine. docs/fast-maze.md explains how its parts fit together.

#include "engine/maze/completion.h"
#include "engine/maze/methods/fast/searches.h"
#include "engine/maze/rules.h"
#include "engine/search/engine.h"

namespace tansaku::maze {
namespace {

void run(const Puzzle& puzzle, Search& search) {
    fast::Coordinator coordinator(puzzle, search);
    const bool simple = search.flag("simple");
    if (simple) {
        search.note({onlyPaths});
    }
    if (isCutOff(puzzle, {})) {
        coordinator.tell(fast::anneal, {TANSAKU_TR("No unused roads lead to a goal.")});
    } else if (search.goal() == Goal::Routes) {
        fast::countRoutes(puzzle, simple, search, coordinator);
    } else if (!simple && search.flag("plans") && fast::suitsStages(puzzle)) {
        fast::searchStages(puzzle, search.request().part, coordinator);
    } else {
        fast::searchRoads(puzzle, simple, search.request().part, coordinator);
    }
    if (!coordinator.halted()) {
        coordinator.showEnd();
        search.exhaust();
    }
}

} // namespace

Engine<Puzzle> fastEngine() {
    using enum fast::Line;
    return {
        {
            .id = "fast",
            .name = TANSAKU_TR("Fast"),
            .family = Family::Fast,
            .summary =
                TANSAKU_TR("Fixes the order of the multipliers, then bounds the rest by parity."),
            .card = {TANSAKU_TR(
                         "The order of the multipliers, and each road's stage of the route."),
                     TANSAKU_TR("Each stage leaves a junction as often as it enters."),
                     TANSAKU_TR("The best route, or the number of routes."),
                     TANSAKU_TR("On a very large maze, only a good route and a bound.")},
            .goals = {Goal::Best, Goal::Routes},
            .complete = true,
            .coarse = true,
            .splits = true,
            .revision = 2,
            .options = {{"simple", Option::Type::Flag, 0, 0, 1, TANSAKU_TR("No repeated junctions"),
                         TANSAKU_TR("Only routes that visit each junction at most once.")},
                        {"plans", Option::Type::Flag, 1, 0, 1, TANSAKU_TR("Use plans"),
                         TANSAKU_TR("Search the orders of the multipliers where the maze "
                                    "allows it. When off, search road by road.")}},
            .code = {{anneal, 0, TANSAKU_TR("anneal for a score to beat")},
                     {loop, 0, TANSAKU_TR("while some plan could beat it:"), noStep},
                     {weigh, 1, TANSAKU_TR("take the one with the top bound")},
                     {split, 1, TANSAKU_TR("if unfinished: add a multiplier")},
                     {solve, 1, TANSAKU_TR("else give each road a stage")},
                     {walkOn, 1, TANSAKU_TR("(no plans: go road by road)")},
                     {keep, 1, TANSAKU_TR("keep any better route")},
                     {countTies, 0, TANSAKU_TR("if asked, find the ties")},
                     {sweepRow, 0, TANSAKU_TR("to count routes: sweep line by line")}},
            .series = {{TANSAKU_TR("best score")},
                       {TANSAKU_TR("bound")},
                       {TANSAKU_TR("frontier states"), 1, true}},
            .partsUnchangedSince = 1,
        },
        run,
    };
}

} // namespace tansaku::maze
