#pragma once

#include "engine/maze/methods/fast/heads/head_finder.h"
#include "engine/maze/methods/fast/openings.h"

namespace tansaku::maze::fast {

/// A gateway that waits to be searched, with what the rounds have learnt of it.
struct Candidate {
    /// The route up to the gateway's origin, in the puzzle's numbers.
    Solution opening;
    Gateway gateway;
    /// The junctions that the opening's share of the approach has left behind.
    Junctions passed = 0;
    /// Whether its routes score the same with a shorter approach, which another candidate has.
    bool onlyTies = false;

    std::int64_t bound = largestScore;
    std::optional<std::int32_t> price = {};
    /// What the last round spent on its heads.
    std::int64_t effort = 0;
};

/// One for each gateway of an opening.
std::vector<Candidate> candidatesOf(const BitMaze& maze, const Opening& opening);

/// Whether a later start spares some of the approach, given the puzzle's walk before any move.
bool startsEarly(const BitMaze& maze, const Walk& unmoved, const Candidate& candidate);

/// The same routes, with one more road of their approach decided. The bound on a gateway takes the
/// approach for a part of the tail, so this lowers it where the approach must waste multipliers.
std::vector<Candidate> stepsOfApproach(const BitMaze& maze, const Candidate& candidate);

/// Sets the price that gives the lowest bound, and that bound.
void choosePrice(HeadFinder& finder, Candidate& candidate);

} // namespace tansaku::maze::fast
