#include "engine/maze/board.h"
#include "engine/maze/checker.h"
#include "engine/maze/generator.h"
#include "engine/maze/methods/fast/frontier.h"
#include "engine/maze/walk.h"
#include "tests/support/brute_force.h"
#include "tests/support/mazes.h"
#include "tests/support/random_puzzles.h"
#include "tests/support/recording.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace tansaku::testing {
namespace {

using maze::Operation;

maze::Puzzle awkwardMaze(int seed, int mostJunctions) {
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
maze::Puzzle crowdedMaze(int seed, int width, int height, int multipliers) {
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

maze::Puzzle withFreeEnds(maze::Puzzle puzzle, bool start, bool end) {
    std::vector<int> all(puzzle.junctionCount());
    std::iota(all.begin(), all.end(), 0);
    puzzle.starts = start ? all : puzzle.starts;
    puzzle.ends = end ? all : puzzle.ends;
    return puzzle;
}

/// The same maze turned by a quarter, so that every sweep meets its roads in another order.
maze::Puzzle turned(const maze::Puzzle& puzzle) {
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

std::string countOf(const Outcome& outcome) {
    return outcome.count ? toDecimal(*outcome.count) : "none";
}

void expectSame(const Outcome& outcome, const Outcome& truth) {
    EXPECT_TRUE(outcome.proven);
    EXPECT_EQ(outcome.status, truth.status);
    EXPECT_EQ(outcome.value, truth.value);
    EXPECT_EQ(countOf(outcome), countOf(truth));
}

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
