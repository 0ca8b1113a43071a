// Chooses between plans and heads. Each is far ahead of the other on some mazes, and no count of
// roads tells which for sure, so where both apply they take turns until one of them is finished.

#include "engine/maze/methods/fast/heads/head_search.h"
#include "engine/maze/methods/fast/plan_search.h"
#include "engine/maze/methods/fast/searches.h"

namespace tansaku::maze::fast {
namespace {

/// Plans win on most mazes with this many multipliers or fewer.
constexpr int fewMultipliers = 6;
/// There they begin with this effort alone, in estimated nanoseconds.
constexpr double headStart = 4e8;
constexpr double annealerShare = 0.1;

/// The effort that plans get for each unit of the heads'.
double shareOfPlans(const Planner& planner, Part part) {
    const Puzzle& puzzle = planner.puzzle();
    const auto count = [&](Operation operation) {
        return std::ranges::count(puzzle.roads, operation, &Road::operation);
    };
    // The bound on a tail leaves out its subtractions, and a large maze has too many heads.
    if (count(Operation::Subtract) > count(Operation::Add) ||
        (planner.multiplierCount() <= fewMultipliers && puzzle.junctionCount() > 49)) {
        return 3;
    }
    // Only plans are spared the work of other parts.
    return planner.multiplierCount() <= fewMultipliers || part.count > 1 ? 1 : 0.25;
}

std::vector<Opening> wholeMaze(const Walk& walk) {
    if (walk.started()) {
        return {{walk.junctions()}};
    }
    std::vector<Opening> openings;
    for (const int start : walk.puzzle().starts) {
        openings.push_back({{start}});
    }
    return openings;
}

void searchHeads(const Puzzle& puzzle, Part part, Coordinator& coordinator) {
    const std::vector<Opening> openings = part.count == 1
                                              ? wholeMaze(Walk(puzzle))
                                              : openingsOf(puzzle, false, part, openingsPerPart);
    const auto owns = [&](const Solution& route) { return anyCovers(openings, route); };
    HeadSearch heads(puzzle, openings, {}, coordinator);
    heads.findBest([&](Random& random) -> Companion {
        const auto annealer =
            std::make_shared<Annealer>(puzzle, coordinator, random, owns, annealerShare);
        return [annealer](double effort) {
            annealer->keepUp(effort);
            return false;
        };
    });
    if (coordinator.beginTies()) {
        heads.findTies();
    }
}

/// False if the plans were finished first.
bool race(const Planner& planner, Part part, PlanSearch& plans, Coordinator& coordinator) {
    const double share = shareOfPlans(planner, part);
    Owns owns;
    if (part.count > 1) {
        owns = [&](const Solution& route) { return planner.owns(route); };
    }
    HeadSearch heads(planner.puzzle(), wholeMaze(planner.opening()), owns, coordinator);
    const bool won = heads.findBest([&](Random& random) -> Companion {
        return [&, hand = std::make_shared<PlanSearch::Hand>(plans, random),
                credit = 0.0](double effort) mutable {
            credit += effort * share;
            while (hand->effort() <= credit && !coordinator.halted() && hand->step()) {
            }
            return plans.finished();
        };
    });
    if (won && coordinator.beginTies()) {
        heads.findTies();
    }
    return won;
}

} // namespace

bool suitsStages(const Puzzle& puzzle) {
    return suitsPlans(puzzle) || suitsHeads(puzzle);
}

void searchStages(const Puzzle& puzzle, Part part, Coordinator& coordinator) {
    if (!suitsPlans(puzzle)) {
        searchHeads(puzzle, part, coordinator);
        return;
    }
    const Planner planner(puzzle, part);
    PlanSearch plans(planner, coordinator);
    if (suitsHeads(puzzle)) {
        if (planner.multiplierCount() <= fewMultipliers) {
            plans.searchFor(headStart);
        }
        if (!plans.finished() && !coordinator.halted() && race(planner, part, plans, coordinator)) {
            return;
        }
    } else {
        plans.finish();
    }
    if (coordinator.beginTies()) {
        plans.restart();
        plans.finish();
    }
}

} // namespace tansaku::maze::fast
