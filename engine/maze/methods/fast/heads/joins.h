#pragma once

// The heaviest T-join of a `BitMaze`: a set of roads with odd degree at given junctions. It is
// found junction by junction. A state has a bit for each column, which says whether the junction
// that is next in that column has an odd number of roads so far. States lie side by side in vector
// lanes.

#include "engine/maze/methods/fast/heads/bit_maze.h"

#include <algorithm>

namespace tansaku::maze::fast {

/// The weight of a road that may not be used, and of a state that cannot be reached.
constexpr std::int32_t closed = -(1 << 29);
/// The weights of all open roads together must stay within this, either way.
constexpr std::int32_t heaviestTotal = 1 << 28;

constexpr bool isReached(std::int32_t weight) {
    return weight > closed + heaviestTotal;
}

struct JoinProblem {
    ForEachRoad<std::int32_t> weights;
    Junctions odd = 0;
    /// Unless it is empty, just one of these changes its parity.
    Junctions looseEnds = 0;

    /// The trails lead from `from`, pairwise, and one of them to any of `ends`.
    void join(Junctions from, Junctions ends) {
        looseEnds = std::has_single_bit(ends) ? 0 : ends;
        odd = from ^ ends ^ looseEnds;
    }
};

/// A whole number of these holds a weight for each state.
struct alignas(64) StateBlock {
    static constexpr int size = 16;
    std::array<std::int32_t, size> weights;
};

constexpr int widestJoin = 8;
using States = std::array<StateBlock, (1 << widestJoin) / StateBlock::size>;

constexpr int blocksFor(int columns) {
    return std::max((1 << columns) / StateBlock::size, 1);
}

/// What happens at one junction.
struct JoinStep {
    int blocks = 0;
    int column = 0;
    std::int32_t across = closed;
    std::int32_t down = closed;
    bool odd = false;
    bool looseEnd = false;
    /// Whether an odd number of the earlier junctions are odd.
    bool oddBefore = false;
};

inline JoinStep stepOf(const JoinProblem& problem, int junction, int column, int blocks) {
    return {blocks,
            column,
            problem.weights[junction],
            problem.weights[roadBelow(junction)],
            (problem.odd >> junction & 1U) != 0,
            (problem.looseEnds >> junction & 1U) != 0,
            std::popcount(problem.odd & (junctionBit(junction) - 1)) % 2 != 0};
}

/// The states before the first junction, or after the last: only the even one is reached.
void startEven(StateBlock* states, int blocks);

/// A weight that is not `isReached` when there is no such join.
std::int32_t heaviestJoin(const BitMaze& maze, const JoinProblem& problem);

/// Makes `after` from `before`, and returns the heaviest whole join, given what is still `ahead`.
std::int32_t stepForwards(const JoinStep& step, const StateBlock* before, StateBlock* after,
                          const StateBlock* ahead);

/// Raises what is ahead of the states `before` a junction to what this step and `gain` lead to.
void stepBackwards(const JoinStep& step, std::int32_t gain, const StateBlock* after,
                   StateBlock* before);

} // namespace tansaku::maze::fast
