#pragma once

// Mazes that strain the fast engine, and how two outcomes are compared.

#include "engine/maze/board.h"
#include "engine/maze/walk.h"
#include "tests/support/mazes.h"
#include "tests/support/random_puzzles.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace tansaku::testing {

using maze::Operation;

inline maze::Puzzle awkwardMaze(int seed, int mostJunctions) {
    Random random(seed);
    const int width = random.between(1, std::min(mostJunctions / 3, 5));
    const int tallest = std::min(mostJunctions / width, 6);
    maze::Puzzle puzzle = randomMaze(random, width, random.between(tallest / 2, tallest));
    // Small numbers make many ties, and huge ones make the bound round.
    const std::int64_t scale = random.pick(std::array<std::int64_t, 5>{0, 1, 1, 1, 100'000'007});
    for (maze::Road& road : puzzle.roads) {
        if (road.operation != Operation::Multiply) {
            road.operand =
                scale == 0 ? road.operand / 5 : road.operand * (random.chance(0.5) ? scale : 1);
        }
    }
    maze::Walk walk(puzzle);
    while (!puzzle.walked.empty() && random.chance(0.85)) {
        if (const Choice move = random.pick(walk.moves()); !walk.used(move.variable)) {
            walk.take(move);
            puzzle.walked = walk.junctions();
        }
    }
    return puzzle;
}

/// Turns some roads into multipliers, and up to three more into ×0 or ×1. Every other maze has
/// small numbers, which make many ties, and one in eight has some huge ones.
inline maze::Puzzle crowdedMaze(int seed, int width, int height, int multipliers) {
    Random random(seed);
    maze::Puzzle puzzle = randomMaze(random, width, height);
    const double subtracting = random.pick(std::array{0.0, 0.2, 0.2, 0.5, 0.9});
    const int largest = seed % 2 == 0 ? 2 : 9;
    std::vector<maze::Road*> roads;
    for (maze::Road& road : puzzle.roads) {
        if (road.exists() || random.chance(0.7)) {
            road = {random.chance(subtracting) ? Operation::Subtract : Operation::Add,
                    std::int64_t{random.between(0, largest)} *
                        (seed % 8 == 1 && multipliers < 12 && random.chance(0.3) ? 10'000'019 : 1)};
            roads.push_back(&road);
        }
    }
    random.shuffle(roads);
    const int others = std::max(random.between(-2, 3), 0);
    for (int index = 0; index < multipliers + others && index < std::ssize(roads); ++index) {
        const int factor = random.between(2, index < 8 ? std::min(largest, 5) : 2);
        *roads[index] = {Operation::Multiply, index < multipliers ? factor : random.between(0, 1)};
    }
    return puzzle;
}

inline maze::Puzzle withFreeEnds(maze::Puzzle puzzle, bool start, bool end) {
    std::vector<int> all(puzzle.junctionCount());
    std::iota(all.begin(), all.end(), 0);
    puzzle.starts = start ? all : puzzle.starts;
    puzzle.ends = end ? all : puzzle.ends;
    return puzzle;
}

/// The same maze turned by a quarter, so that every sweep meets its roads in another order.
inline maze::Puzzle turned(const maze::Puzzle& puzzle) {
    const auto place = [&](int junction) {
        return ((junction % puzzle.width) * puzzle.height) + puzzle.height - 1 -
               (junction / puzzle.width);
    };
    maze::Puzzle other = maze::uniformPuzzle(puzzle.height, puzzle.width, {});
    for (int road = 0; road < puzzle.roadCount(); ++road) {
        const auto [low, high] = puzzle.endsOf(road);
        other.roads[other.roadBetween(place(low), place(high))] = puzzle.roads[road];
    }
    other.starts = {place(puzzle.starts[0])};
    other.ends = {place(puzzle.ends[0])};
    return other;
}

inline std::string countOf(const Outcome& outcome) {
    return outcome.count ? toDecimal(*outcome.count) : "none";
}

inline void expectSame(const Outcome& outcome, const Outcome& truth) {
    EXPECT_TRUE(outcome.proven);
    EXPECT_EQ(outcome.status, truth.status);
    EXPECT_EQ(outcome.value, truth.value);
    EXPECT_EQ(countOf(outcome), countOf(truth));
}

} // namespace tansaku::testing
