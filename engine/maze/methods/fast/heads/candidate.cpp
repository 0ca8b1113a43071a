#include "engine/maze/methods/fast/heads/candidate.h"

#include "engine/maze/methods/fast/late_starts.h"

namespace tansaku::maze::fast {

std::vector<Candidate> candidatesOf(const BitMaze& maze, const Opening& opening) {
    Walk walk(maze.puzzle());
    walk.follow(opening.route);
    Position origin{0, walk.score(), maze.fromPuzzle(walk.here())};
    forEachRoad(opening.whole ? 0 : maze.roads(), [&](int road) {
        origin.open |= walk.used(maze.puzzleRoad(road)) ? 0 : roadBit(road);
    });
    Junctions ends = 0;
    for (int junction = 0; junction < maze.junctionCount(); ++junction) {
        ends |= walk.mayEndAt(maze.toPuzzle(junction)) ? junctionBit(junction) : 0;
    }
    std::vector<Candidate> candidates;
    forEachGateway(maze, origin, ends,
                   [&](const Gateway& gateway) { candidates.push_back({opening.route, gateway}); });
    return candidates;
}

bool startsEarly(const BitMaze& maze, const Walk& unmoved, const Candidate& candidate) {
    if (!candidate.gateway.reset) {
        return false;
    }
    const std::vector<int> late = lateStarts(unmoved, maze.toPuzzle(candidate.gateway.reset->from));
    return !late.empty() && std::ranges::count(late, candidate.opening.front()) == 0;
}

std::vector<Candidate> stepsOfApproach(const BitMaze& maze, const Candidate& candidate) {
    const Position& origin = candidate.gateway.origin;
    const Crossing reset = *candidate.gateway.reset;
    std::vector<Candidate> steps;
    const auto take = [&](int road) -> Candidate& {
        Candidate& step = steps.emplace_back(candidate);
        step.gateway.origin = {origin.open & ~roadBit(road), 0, maze.beyond(road, origin.here)};
        step.opening.push_back(maze.toPuzzle(step.gateway.origin.here));
        step.passed |= junctionBit(origin.here);
        step.price.reset();
        return step;
    };
    forEachRoad(candidate.gateway.open(maze) & maze.roadsAt(origin.here), [&](int road) {
        Candidate& step = take(road);
        step.onlyTies = step.onlyTies || origin.here == reset.from ||
                        (step.passed & junctionBit(step.gateway.origin.here)) != 0;
    });
    if (origin.here == reset.from) {
        take(reset.road).gateway.reset.reset();
    }
    return steps;
}

void choosePrice(HeadFinder& finder, Candidate& candidate) {
    std::int64_t lowest = finder.open(candidate.gateway);
    candidate.price = 0;
    const auto highest = static_cast<double>(std::min(lowest, candidate.bound));
    for (const double share : {1.0, 0.7, 0.5}) {
        const std::int32_t price = finder.priceFor(share * highest);
        if (const std::int64_t bound = finder.weigh(price); bound <= lowest) {
            lowest = bound;
            candidate.price = price;
        }
    }
    candidate.bound = std::min(candidate.bound, lowest);
}

} // namespace tansaku::maze::fast
