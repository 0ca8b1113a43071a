// The answers of the fast engine.

#include "tests/engine/maze/fast_test.h"

#include "engine/maze/board.h"
#include "engine/maze/checker.h"
#include "engine/maze/generator.h"
#include "engine/maze/methods/fast/frontier.h"
#include "engine/maze/walk.h"
#include "tests/support/brute_force.h"
#include "tests/support/mazes.h"
#include "tests/support/random_puzzles.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace tansaku::testing {
namespace {

TEST(FastMaze, ListsWhatBruteForceFinds) {
    for (int seed = 1; seed <= 2000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const maze::Puzzle puzzle = awkwardMaze(seed, 12);
        const Truth truth = bruteForce(puzzle, Goal::Best);
        for (const double plans : {1, 0}) {
            Outcome outcome =
                solve(puzzle, "fast",
                      {.goal = Goal::Best, .options = {{"plans", plans}}, .listAll = true});
            std::ranges::sort(outcome.solutions);
            EXPECT_TRUE(outcome.proven);
            EXPECT_EQ(outcome.value, truth.value);
            EXPECT_EQ(outcome.solutions, truth.solutions);
        }
    }
}

void expectListOfBruteForce(const maze::Puzzle& puzzle) {
    const Truth truth = bruteForce(puzzle, Goal::Best);
    Outcome outcome = solve(puzzle, "fast", {.goal = Goal::Best, .listAll = true});
    std::ranges::sort(outcome.solutions);
    EXPECT_TRUE(outcome.proven);
    EXPECT_EQ(outcome.value, truth.value);
    EXPECT_EQ(outcome.solutions, truth.solutions);
    EXPECT_EQ(countOf(solve(puzzle, "fast", {.goal = Goal::Best, .countAll = true})),
              std::to_string(truth.solutions.size()));
}

TEST(FastMaze, ListsWhatBruteForceFindsAmongManyMultipliers) {
    for (int seed = 1; seed <= 600 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const int width = 2 + (seed % 3);
        expectListOfBruteForce(
            crowdedMaze(seed, width, (seed % 5 == 0 ? 16 : 12) / width, 7 + (seed % 11)));
    }
}

TEST(FastMaze, ListsWhatBruteForceFindsWithFreeEnds) {
    for (int seed = 1; seed <= 600 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        expectListOfBruteForce(withFreeEnds(awkwardMaze(seed, 12), seed % 3 != 0, seed % 3 != 1));
    }
}

// Large enough for plans and heads to take turns.
TEST(FastMaze, AgreesWithRoadByRoadAmongManyMultipliers) {
    for (int seed = 1; seed <= 36 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const maze::Puzzle puzzle = crowdedMaze(seed, 5, 5, seed % 3 == 0 ? 7 + (seed / 3) : 7);
        expectSame(solve(puzzle, "fast",
                         {.goal = Goal::Best, .countAll = true, .threads = 1 + (seed % 2)}),
                   solve(puzzle, "fast",
                         {.goal = Goal::Best, .options = {{"plans", 0}}, .countAll = true}));
    }
}

// The many loops behind the multipliers give the tails heads of their own, and the ×0 among them
// has long approaches.
TEST(FastMaze, AgreesWithRoadByRoadWhenTheMultipliersComeFirst) {
    for (int seed = 1; seed <= 6 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        maze::Puzzle puzzle = maze::generate(
            {.width = 5, .height = 6, .multipliers = 0, .largestAddition = seed % 2 == 0 ? 2 : 9},
            seed);
        std::fill_n(puzzle.roads.begin(), 13, maze::Road{Operation::Multiply, 2});
        if (seed > 3) {
            puzzle.roads[10 + seed].operation = Operation::Multiply;
            puzzle.roads[10 + seed].operand = 0;
        }
        expectSame(solve(puzzle, "fast", {.goal = Goal::Best, .countAll = true}),
                   solve(puzzle, "fast",
                         {.goal = Goal::Best, .options = {{"plans", 0}}, .countAll = true}));
    }
}

TEST(FastMaze, FreeEndsGiveTheBestOfAllPairs) {
    for (int seed = 1; seed <= 3; ++seed) {
        SCOPED_TRACE(seed);
        maze::Puzzle puzzle = maze::generate({.width = 9, .height = 8, .multipliers = 2}, seed);
        puzzle.starts = {0, 8, 21, 40, 63};
        puzzle.ends = {3, 21, 35, 66, 71};
        std::optional<std::int64_t> best;
        for (const int start : puzzle.starts) {
            for (const int end : puzzle.ends) {
                maze::Puzzle pair = puzzle;
                pair.starts = {start};
                pair.ends = {end};
                best = start == end
                           ? best
                           : std::max(best, solve(pair, "fast", {.goal = Goal::Best}).value);
            }
        }
        EXPECT_EQ(solve(puzzle, "fast", {.goal = Goal::Best}).value, best);
    }
}

TEST(FastMaze, CountsTheTiesOfAMazeOfDoublings) {
    const maze::Puzzle puzzle = maze::uniformPuzzle(5, 5, {Operation::Multiply, 2});
    expectSame(solve(puzzle, "fast", {.goal = Goal::Best, .countAll = true}),
               solve(puzzle, "propagate", {.goal = Goal::Best, .countAll = true}));
}

TEST(FastMaze, AgreesWithPropagationOnLargerMazes) {
    for (int seed = 1; seed <= 300 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const maze::Puzzle puzzle = awkwardMaze(seed, 20);
        for (const Request& request :
             {Request{.goal = Goal::Best}, Request{.goal = Goal::Routes},
              Request{.goal = Goal::Best, .countAll = true, .threads = 1 + (seed % 2)}}) {
            expectSame(solve(puzzle, "fast", request), solve(puzzle, "propagate", request));
        }
    }
}

TEST(FastMaze, GivesTheSameAnswerOnATurnedMaze) {
    for (int seed = 1; seed <= 24 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const maze::Puzzle puzzle = maze::generate({.width = 6 + (seed % 2),
                                                    .height = 6 + (seed % 3),
                                                    .multipliers = 3,
                                                    .subtractionPercent = 10 * (seed % 7),
                                                    .missingPercent = 5 * (seed % 4)},
                                                   seed);
        for (const Goal goal : {Goal::Best, Goal::Routes}) {
            expectSame(solve(turned(puzzle), "fast",
                             {.goal = goal, .seed = 2, .countAll = true, .threads = 2}),
                       solve(puzzle, "fast", {.goal = goal, .countAll = true}));
        }
    }
}

TEST(FastMaze, ListsUpToTheLimitAndCountsTheRest) {
    const maze::Puzzle puzzle = maze::uniformPuzzle(4, 4, {Operation::Add, 0});
    for (const Goal goal : {Goal::Best, Goal::Routes}) {
        const Outcome outcome = solve(puzzle, "fast", {.goal = goal, .listAll = true, .limit = 50});
        EXPECT_TRUE(outcome.proven);
        EXPECT_EQ(countOf(outcome), "800");
        EXPECT_EQ(std::set(outcome.solutions.begin(), outcome.solutions.end()).size(), 50U);
    }
}

TEST(FastMaze, CountsThePublishedRoutes) {
    const auto routes = [](int side, double simple, int threads = 1) {
        return countOf(
            solve(maze::uniformPuzzle(side, side, {Operation::Add, 1}), "fast",
                  {.goal = Goal::Routes, .options = {{"simple", simple}}, .threads = threads}));
    };
    // OEIS A013990.
    EXPECT_EQ(routes(5, 0), "323632");
    EXPECT_EQ(routes(6, 0), "1086297184");
    EXPECT_EQ(routes(7, 0), "30766606427588");
    // OEIS A007764. The larger frontier is wide enough for threads to share.
    EXPECT_EQ(routes(6, 1), "1262816");
    EXPECT_EQ(routes(10, 1), "41044208702632496804");
    EXPECT_EQ(routes(10, 1, 2), "41044208702632496804");
}

TEST(FastMaze, ForbidsRepeatedJunctionsWhenAsked) {
    for (int seed = 1; seed <= 300 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const maze::Puzzle puzzle = awkwardMaze(seed, 12);
        std::size_t count = 0;
        std::optional<std::int64_t> best;
        for (const Solution& route : bruteForce(puzzle, Goal::Routes).solutions) {
            if (std::set(route.begin(), route.end()).size() == route.size()) {
                ++count;
                best = std::max(best, maze::scoreOf(puzzle, route));
            }
        }
        const OptionValues simple{{"simple", 1}};
        EXPECT_EQ(countOf(solve(puzzle, "fast", {.goal = Goal::Routes, .options = simple})),
                  std::to_string(count));
        EXPECT_EQ(solve(puzzle, "fast", {.goal = Goal::Best, .options = simple}).value, best);
    }
}

TEST(FastMaze, NeverWrapsACount) {
    const Outcome outcome =
        solve(maze::uniformPuzzle(6, 30, {Operation::Add, 1}), "fast", {.goal = Goal::Routes});
    EXPECT_FALSE(outcome.proven);
    EXPECT_EQ(outcome.status, Status::Solved);
    EXPECT_STREQ(outcome.reason.text.source, "The count is too large to hold.");
}

TEST(FastMaze, AnAvoidableRuinousRoadCostsNoPrecision) {
    maze::Puzzle puzzle = maze::generate({.width = 6, .height = 6, .multipliers = 4}, 1);
    const auto road = std::ranges::find(puzzle.roads, Operation::Subtract, &maze::Road::operation);
    *road = {};
    const Outcome without = solve(puzzle, "fast", {.goal = Goal::Best});
    *road = {Operation::Subtract, std::int64_t{1} << 50};
    expectSame(solve(puzzle, "fast", {.goal = Goal::Best, .nodeLimit = 10 * without.nodes}),
               without);
}

TEST(FastMaze, IsExactAtTheLargestScores) {
    for (const char* text : {"3 2  +1 -2305843009213693940  +2 *2 +3  +1 +4",
                             "3 2  +1 +2305843009213693940  +2 *2 -3  +1 +4",
                             "3 2  *1073741824 +0  -1 *1073741824 +1  +1 *0"}) {
        const maze::Puzzle puzzle = mazeFrom(text);
        const Request request{.goal = Goal::Best, .countAll = true};
        expectSame(solve(puzzle, "fast", request), solve(puzzle, "backtrack", request));
    }
}

} // namespace
} // namespace tansaku::testing
