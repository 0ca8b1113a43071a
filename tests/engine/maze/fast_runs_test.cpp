// How the fast engine runs: in parts, on threads, cut short, and watched.

#include "tests/engine/maze/fast_test.h"

#include "engine/maze/board.h"
#include "engine/maze/checker.h"
#include "engine/maze/generator.h"
#include "engine/maze/methods/fast/frontier.h"
#include "engine/maze/walk.h"
#include "tests/support/mazes.h"
#include "tests/support/random_puzzles.h"
#include "tests/support/recording.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <numeric>

namespace tansaku::testing {
namespace {

/// Runs every part and merges the findings, as a job does. Each part hears of `rival`, if it is
/// given, and otherwise of the parts before it on every other seed.
Outcome inParts(const maze::Puzzle& puzzle, Request request, std::optional<std::int64_t> rival) {
    Outcome merged{.proven = true,
                   .solution = {},
                   .solutions = {},
                   .value = {},
                   .bound = {},
                   .count = 0,
                   .classes = {},
                   .reason = {},
                   .notes = {}};
    request.rivalBest = [&] { return rival || request.seed % 2 == 0 ? rival : merged.value; };
    for (; request.part.index < request.part.count; ++request.part.index) {
        const Outcome part = solve(puzzle, "fast", request);
        merged.proven = merged.proven && part.proven;
        if (part.value > merged.value) {
            merged.value = part.value;
            merged.count = 0;
            merged.solutions.clear();
        }
        if (part.value == merged.value) {
            *merged.count += *part.count;
            merged.solutions.insert(merged.solutions.end(), part.solutions.begin(),
                                    part.solutions.end());
        }
    }
    std::ranges::sort(merged.solutions);
    return merged;
}

TEST(FastMaze, PartsCoverEverySolutionOnce) {
    for (int seed = 1; seed <= 500 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const maze::Puzzle puzzle =
            seed > 400 ? crowdedMaze(seed, 4, 4, 7 + (seed % 9)) : awkwardMaze(seed, 16);
        Request request{.goal = seed % 5 == 0 ? Goal::Routes : Goal::Best,
                        .seed = static_cast<std::uint64_t>(seed),
                        .countAll = true,
                        .listAll = seed % 3 != 0};
        Outcome truth = solve(puzzle, "propagate", request);
        std::ranges::sort(truth.solutions);
        request.options = {{"plans", seed % 7 == 0 ? 0 : 1}};
        request.part.count = 2 + (seed % 6);
        for (const std::optional<std::int64_t> rival : {{}, truth.value}) {
            const Outcome merged = inParts(puzzle, request, rival);
            EXPECT_TRUE(merged.proven);
            EXPECT_EQ(merged.value, truth.value);
            EXPECT_EQ(countOf(merged), countOf(truth));
            EXPECT_EQ(merged.solutions, truth.solutions);
        }
    }
}

// A job's parts may be done by different releases, so each must keep its routes. The scores and
// counts are those of release 0.1.0.
TEST(FastMaze, PartsOwnTheRoutesThatTheyWereReleasedWith) {
    const auto partsOf = [](const maze::Puzzle& puzzle) {
        std::string findings;
        for (int index = 0; index < 3; ++index) {
            const Outcome part =
                solve(puzzle, "fast", {.goal = Goal::Best, .countAll = true, .part = {index, 3}});
            findings += std::to_string(part.value.value_or(0)) + "x" + countOf(part) + " ";
        }
        return findings;
    };
    const auto mazeWith = [](int multipliers) {
        return maze::generate({.width = 5, .height = 5, .multipliers = multipliers}, 1);
    };
    EXPECT_EQ(partsOf(withFreeEnds(mazeWith(3), true, true)), "2316x24 2334x8 2388x8 ");
    EXPECT_EQ(partsOf(mazeWith(7)), "33146x1 32462x1 30074x1 ");
    EXPECT_EQ(partsOf(mazeWith(14)), "2093478x1 2209146x1 1929210x1 ");
}

TEST(FastMaze, PartsCoverEveryTieOnceWherePlansAndHeadsTakeTurns) {
    for (int seed = 1; seed <= 20 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const maze::Puzzle puzzle = crowdedMaze(seed, 5, 5, 7);
        Request request{
            .goal = Goal::Best, .seed = static_cast<std::uint64_t>(seed), .countAll = true};
        const Outcome truth = solve(puzzle, "fast", request);
        request.part.count = 3;
        const Outcome merged = inParts(puzzle, request, std::nullopt);
        EXPECT_TRUE(merged.proven);
        EXPECT_EQ(merged.value, truth.value);
        EXPECT_EQ(countOf(merged), countOf(truth));
    }
}

void expectSameOnEveryProcessor(const maze::Puzzle& puzzle) {
    const Outcome truth = solve(puzzle, "fast", {.goal = Goal::Best, .countAll = true});
    expectSame(solve(puzzle, "fast", {.goal = Goal::Best, .countAll = true, .threads = 4}), truth);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const Outcome outcome = solve(puzzle, "fast", {.goal = Goal::Best, .countAll = true});
        expectSame(outcome, truth);
        EXPECT_EQ(outcome.nodes, truth.nodes) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(FastMaze, EveryInstructionSetAndThreadCountAgrees) {
    for (const int multipliers : {4, 14}) {
        const maze::Puzzle puzzle =
            maze::generate({.width = 6, .height = 5, .multipliers = multipliers}, 1);
        expectSameOnEveryProcessor(puzzle);
        expectSameOnEveryProcessor(withFreeEnds(puzzle, true, true));
    }
}

void expectBracketsWhenCutShort(const maze::Puzzle& puzzle) {
    const Outcome truth = solve(puzzle, "fast", {.goal = Goal::Best});
    for (std::uint64_t limit = 1; limit < truth.nodes; limit *= 2) {
        const Outcome outcome = solve(puzzle, "fast", {.goal = Goal::Best, .nodeLimit = limit});
        EXPECT_FALSE(outcome.proven);
        EXPECT_LE(outcome.value, truth.value);
        EXPECT_GE(outcome.bound, truth.value);
    }
}

TEST(FastMaze, BracketsTheOptimumWhenCutShort) {
    for (const int multipliers : {4, 9, 20}) {
        SCOPED_TRACE(multipliers);
        const maze::Puzzle puzzle =
            maze::generate({.width = 6, .height = 6, .multipliers = multipliers}, 2);
        expectBracketsWhenCutShort(puzzle);
        expectBracketsWhenCutShort(withFreeEnds(puzzle, true, true));
    }
}

TEST(FastMaze, KeepsTheBestSoFarWhenStopped) {
    const maze::Puzzle puzzle = maze::generate({.width = 8, .height = 8, .multipliers = 9}, 1);
    for (const int threads : {1, 2}) {
        const std::stop_source stop;
        const Outcome outcome = solve(puzzle, "fast",
                                      {.goal = Goal::Best,
                                       .threads = threads,
                                       .stop = stop.get_token(),
                                       .onRecord = [&](const Progress&) { stop.request_stop(); }});
        EXPECT_FALSE(outcome.proven);
        ASSERT_TRUE(outcome.solution);
        EXPECT_EQ(maze::scoreOf(puzzle, *outcome.solution), outcome.value);
        EXPECT_GT(outcome.bound, outcome.value);

        const Request late{.goal = Goal::Best, .threads = threads, .timeLimit = 0.01};
        EXPECT_STREQ(solve(puzzle, "fast", late).reason.text.source, "The time limit was reached.");
    }
}

void expectOneStory(const maze::Puzzle& puzzle) {
    const Recording watched(puzzle, "fast", {.goal = Goal::Best, .threads = 2});
    expectSame(watched.outcome, solve(puzzle, "fast", {.goal = Goal::Best}));
    std::optional<double> best;
    double bound = std::numeric_limits<double>::infinity();
    for (StepNumber step = 1; step <= watched.trace.lastStep(); ++step) {
        Frame frame = watched.trace.frameAt(step);
        frame.measures.resize(2);
        EXPECT_GE(frame.measures[0], best);
        best = frame.measures[0];
        EXPECT_LE(frame.measures[1].value_or(bound), bound);
        bound = frame.measures[1].value_or(bound);
        EXPECT_GE(bound, watched.outcome.value);
    }
    EXPECT_EQ(best, watched.outcome.value);
    EXPECT_EQ(watched.trace.frameAt(watched.trace.lastStep()).values,
              maze::boardOf(puzzle, watched.outcome.solution.value()));
}

TEST(FastMaze, ThreadsTellOneStory) {
    for (const int multipliers : {5, 9, 16}) {
        SCOPED_TRACE(multipliers);
        expectOneStory(maze::generate({.width = 7, .height = 6, .multipliers = multipliers}, 1));
    }
}

TEST(FastMaze, ACountOfRoutesEstimatesItsShareOnceTheStatesLevelOff) {
    const maze::Puzzle puzzle = maze::uniformPuzzle(6, 20, {Operation::Add, 1});
    std::vector<std::pair<double, std::optional<double>>> reports;
    double done = 0;
    maze::fast::countTrails(puzzle,
                            {std::vector(puzzle.roadCount(), true), puzzle.starts, puzzle.ends},
                            [&](const maze::fast::FrontierProgress& progress) {
                                done += static_cast<double>(progress.done);
                                reports.emplace_back(done, progress.share);
                                return false;
                            });
    EXPECT_FALSE(reports.front().second);
    EXPECT_TRUE(reports[reports.size() / 2].second);
    for (const auto& [states, share] : reports) {
        EXPECT_NEAR(share.value_or(states / done), states / done, 0.05);
    }
}

TEST(FastMaze, GivesAGoodRouteAndABoundOnTheLargestMaze) {
    const maze::Puzzle puzzle = maze::generate({.width = 30, .height = 30}, 1);
    const Outcome outcome = solve(puzzle, "fast", {.goal = Goal::Best, .nodeLimit = 100});
    EXPECT_FALSE(outcome.proven);
    ASSERT_TRUE(outcome.value && outcome.bound);
    EXPECT_GT(*outcome.value, *outcome.bound / 4);
    EXPECT_LT(*outcome.value, *outcome.bound);
}

TEST(FastMaze, EndsWithItsBoundAtTheBestScore) {
    for (const double plans : {0, 1}) {
        const Recording recording(maze::generate({.width = 4, .height = 4}, 1), "fast",
                                  {.goal = Goal::Best, .options = {{"plans", plans}}});
        const Frame last = recording.trace.frameAt(recording.trace.lastStep());
        EXPECT_EQ(last.measures.at(1), recording.outcome.value);
    }
}

} // namespace
} // namespace tansaku::testing
