#include "engine/sudoku/batch.h"
#include "engine/sudoku/census.h"
#include "engine/sudoku/checker.h"
#include "engine/sudoku/methods/fast/lanes.h"
#include "tests/support/random_puzzles.h"
#include "tests/support/recording.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>

namespace tansaku::sudoku {
namespace {

using testing::randomSudoku;

constexpr std::uint64_t limit = 40;
constexpr std::string_view inkala =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Often with no solution or many, and now and then with clashing givens or restricted candidates.
Puzzle awkwardPuzzle(Random& random, int size, bool restricted) {
    const int cells = size * size;
    const int blanks = size < 9 ? random.between(0, cells)
                                : random.between(cells / 3, cells * 6 / (size == 9 ? 8 : 10));
    Puzzle puzzle = randomSudoku(random, size, blanks, random.chance(0.3));
    if (random.chance(0.05)) {
        puzzle.givens[random.below(cells)] = random.between(1, size);
    }
    if (restricted && random.chance(0.3)) {
        puzzle.candidates.assign(cells, puzzle.allDigits());
        for (Digits& digits : puzzle.candidates) {
            digits &= random.chance(0.1) ? ~digitBit(random.between(1, size)) : ~0U;
        }
    }
    return puzzle;
}

std::uint64_t countWith(const char* engine, const Puzzle& puzzle, std::uint64_t most = limit) {
    return solve(puzzle, engine, {.goal = Goal::Count, .limit = most}).count.value();
}

Grid gridOf(const Puzzle& puzzle) {
    return sudoku::gridOf(puzzle.givens);
}

auto essentials(const BatchResult& result) {
    return std::tuple(result.settled, result.count, result.guesses, result.solution);
}

void expectCensus(const Puzzle& puzzle, std::uint64_t count) {
    const Census census = countSolutions(puzzle, limit);
    EXPECT_EQ(census.count, count) << toLine(puzzle.givens);
    EXPECT_FALSE(census.stopped);
    ASSERT_EQ(census.solutions.size(), std::min<std::uint64_t>(count, 2));
    for (const Solution& solution : census.solutions) {
        EXPECT_TRUE(isSolution(puzzle, solution));
    }
    EXPECT_TRUE(count < 2 || census.solutions[0] != census.solutions[1]);
}

TEST(FastSudoku, AgreesWithDancingLinksOnEverySize) {
    Random random(1);
    for (const auto& [size, puzzles] :
         {std::pair{4, 500}, {6, 500}, {8, 50}, {9, 2000}, {12, 100}, {16, 15}}) {
        for (int made = 0; made < puzzles && !HasFailure(); ++made) {
            const Puzzle puzzle = awkwardPuzzle(random, size, true);
            const std::uint64_t count = countWith("dlx", puzzle);
            EXPECT_EQ(countWith("fast", puzzle), count) << toLine(puzzle.givens);
            expectCensus(puzzle, count);
        }
    }
}

TEST(FastSudoku, ListsTheSameSolutionsAsDancingLinks) {
    Random random(2);
    for (const auto& [size, blanks] : {std::pair{6, 27}, {9, 54}, {12, 86}, {16, 138}}) {
        const Puzzle puzzle = randomSudoku(random, size, blanks);
        const auto list = [&](const char* engine) {
            Outcome outcome = solve(puzzle, engine, {.goal = Goal::Count, .listAll = true});
            std::ranges::sort(outcome.solutions);
            return outcome.solutions;
        };
        const std::vector<Solution> listed = list("fast");
        EXPECT_GT(listed.size(), 2U) << size;
        EXPECT_TRUE(listed == list("dlx")) << size;
    }
}

// 28,200,960 grids of 6×6, and a first row and box fix all but 1 in 720 × 6.
TEST(FastSudoku, MeetsThePublishedCountOfSixBySixGrids) {
    const Puzzle puzzle = fromLine("123456456" + std::string(27, '.'));
    EXPECT_EQ(countWith("fast", puzzle, 1'000'000), 28'200'960U / (720 * 6));
}

TEST(FastSudoku, LearningSolvesTheHardestDensityOfLargeGrids) {
    Random random(3);
    for (int made = 0; made < 3; ++made) {
        const Puzzle puzzle = randomSudoku(random, 25, 345);
        expectCensus(puzzle, limit);
    }
    EXPECT_EQ(solve(emptyPuzzle(25).value(), "fast", {}).status, Status::Solved);
}

TEST(FastSudoku, LearningLosesAndRepeatsNoSolutionAcrossRestarts) {
    Random random(12);
    const Puzzle restarting = randomSudoku(random, 25, 318);
    EXPECT_EQ(countWith("fast", restarting, 1000), countWith("sat", restarting, 1000));

    // This one meets enough conflicts to forget clauses as well.
    random = Random(13);
    Outcome outcome = solve(randomSudoku(random, 25, 318), "fast",
                            {.goal = Goal::Count, .listAll = true, .limit = 2000});
    EXPECT_GT(outcome.nodes, 8000U);
    std::ranges::sort(outcome.solutions);
    EXPECT_TRUE(std::ranges::adjacent_find(outcome.solutions) == outcome.solutions.end());
}

TEST(FastSudoku, EveryInstructionSetSearchesAlike) {
    Random random(4);
    std::vector<Puzzle> puzzles{fromLine(inkala)};
    std::vector<Grid> grids{gridOf(puzzles[0])};
    std::vector<std::uint64_t> counts{1};
    while (puzzles.size() < 200) {
        puzzles.push_back(awkwardPuzzle(random, 9, false));
        grids.push_back(gridOf(puzzles.back()));
        counts.push_back(countWith("dlx", puzzles.back()));
    }
    const std::vector<BatchResult> usual = solveBatch(grids, limit);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_TRUE(
            std::ranges::equal(solveBatch(grids, limit), usual, {}, essentials, essentials));
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            expectCensus(puzzles[index], counts[index]);
        }
        EXPECT_EQ(solve(puzzles[0], "fast", {.goal = Goal::Unique}).nodes, 66U);
    }
    hwy::SetSupportedTargetsForTest(0);
}

/// Boards at every stage, some with a candidate missing here and there.
fast::Lanes awkwardLanes(Random& random) {
    fast::Lanes lanes;
    for (int lane = 0; lane < fast::Lanes::count; ++lane) {
        const Puzzle puzzle = awkwardPuzzle(random, 9, true);
        for (int cell = 0; cell < fast::cellCount; ++cell) {
            lanes.candidates(lane, cell) = puzzle.allowed(cell);
        }
        lanes.word(lane, fast::depthWord) = random.below(81);
    }
    return lanes;
}

TEST(FastSudoku, ASweepTreatsABoardAlikeHoweverManyLanesAreUsed) {
    Random random(8);
    std::vector<std::pair<fast::Lanes, fast::Lanes>> sweeps;
    for (int made = 0; made < 10; ++made) {
        fast::Lanes lanes = awkwardLanes(random);
        for (int round = 0; round < 3; ++round) {
            const fast::Lanes before = lanes;
            lanes.sweep(fast::Lanes::count);
            sweeps.emplace_back(before, lanes);
        }
    }
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        for (const auto& [before, after] : sweeps) {
            for (int used = 1; used <= fast::Lanes::count && !HasFailure(); ++used) {
                fast::Lanes lanes = before;
                lanes.sweep(used);
                for (int lane = 0; lane < used; ++lane) {
                    EXPECT_EQ(lanes.read(lane), after.read(lane)) << lane << " of " << used;
                }
            }
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(FastSudoku, ABatchKeepsItsOrderOnAnyNumberOfThreads) {
    Random random(5);
    std::vector<Puzzle> puzzles;
    std::vector<Grid> grids;
    while (puzzles.size() < 1000) {
        grids.push_back(gridOf(puzzles.emplace_back(awkwardPuzzle(random, 9, false))));
    }
    const std::vector<BatchResult> results = solveBatch(grids, 2);
    EXPECT_TRUE(std::ranges::equal(solveBatch(grids, 2, 3), results, {}, essentials, essentials));
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const BatchResult& result = results[index];
        ASSERT_TRUE(result.settled);
        ASSERT_EQ(result.count, countWith("dlx", puzzles[index], 2));
        EXPECT_EQ(isSolution(puzzles[index], {result.solution.begin(), result.solution.end()}),
                  result.count > 0);
    }
}

TEST(FastSudoku, ABatchLeavesWhatItCannotSettle) {
    std::vector<Grid> grids{Grid{}, gridOf(fromLine(inkala))};
    const std::vector<BatchResult> results = solveBatch(grids, 1'000'000);
    EXPECT_FALSE(results[0].settled);
    EXPECT_TRUE(results[1].settled && results[1].count == 1);
    EXPECT_TRUE(solveBatch({}, 2, 2).empty());

    const std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(solveBatch(grids, 1, 1, stop.get_token())[1].settled);
    EXPECT_TRUE(countSolutions(Puzzle{}, 5, stop.get_token()).stopped);

    grids[1][80] = 10;
    EXPECT_THROW(solveBatch(grids, 1), Refusal);
}

TEST(FastSudoku, TheGridCheckerAgreesWithTheGeneralOne) {
    Random random(6);
    int accepted = 0;
    for (int made = 0; made < 1000; ++made) {
        Puzzle full = randomSudoku(random, 9, 0);
        Puzzle puzzle;
        const int cell = random.below(81);
        puzzle.givens[cell] = random.chance(0.8) ? full.givens[cell] : random.between(0, 9);
        if (made % 4 == 1) {
            full.givens[random.below(81)] = random.pick(std::array{0, 5, 10, 33, 255});
        } else if (made % 4 == 2) {
            std::swap(full.givens[random.below(81)], full.givens[random.below(81)]);
        } else if (made % 4 == 3) {
            // Trading two rows breaks only boxes.
            std::swap_ranges(&full.givens[0], &full.givens[9],
                             &full.givens[9L * random.between(1, 8)]);
        }
        const bool valid = isSolution(puzzle, full.givens);
        ASSERT_EQ(isSolution(gridOf(puzzle), gridOf(full)), valid);
        accepted += valid ? 1 : 0;
    }
    EXPECT_TRUE(accepted > 200 && accepted < 500) << accepted;
}

TEST(FastSudoku, PartsHoldEverySolutionOnce) {
    Random random(7);
    for (int made = 0; made < 40; ++made) {
        const int size = made % 2 == 0 ? 9 : 6;
        const Puzzle puzzle =
            randomSudoku(random, size, random.between(0, size * size * 2 / 3), made % 5 == 0);
        Request request{.goal = Goal::Count, .listAll = true};
        std::vector<Solution> whole = solve(puzzle, "dlx", request).solutions;
        std::vector<Solution> joined;
        for (const int parts = random.between(2, 7); request.part.index < parts;
             ++request.part.index) {
            request.part.count = parts;
            const Outcome outcome = solve(puzzle, "fast", request);
            EXPECT_TRUE(outcome.proven && outcome.count == outcome.solutions.size());
            joined.insert(joined.end(), outcome.solutions.begin(), outcome.solutions.end());
        }
        std::ranges::sort(whole);
        std::ranges::sort(joined);
        EXPECT_TRUE(joined == whole) << toLine(puzzle.givens);
    }
}

// Release 0.1.0 gave these. Its unfinished jobs can be merged only while the parts stay the same.
TEST(FastSudoku, PartsAreCutAsTheyWereReleased) {
    std::string loosened(inkala);
    loosened[0] = '.';
    using Figures = std::vector<std::pair<std::uint64_t, std::uint64_t>>;
    for (const auto& [line, released] :
         {std::pair{loosened, Figures{{75, 100}, {99, 115}, {118, 126}}},
          {"123456456" + std::string(27, '.'),
           Figures{{2156, 2124}, {2218, 2186}, {2154, 2122}}}}) {
        Figures countsAndNodes;
        for (int index = 0; index < 3; ++index) {
            const Outcome outcome =
                solve(fromLine(line), "fast", {.goal = Goal::Count, .part = {index, 3}});
            countsAndNodes.emplace_back(outcome.count.value(), outcome.nodes);
        }
        EXPECT_EQ(countsAndNodes, released);
    }
}

TEST(FastSudoku, ThreadsChangeNeitherCountNorSolution) {
    std::string loosened(inkala);
    loosened[0] = loosened[11] = loosened[12] = '.';
    for (const Puzzle& puzzle : {fromLine(loosened), fromLine("123456" + std::string(30, '.'))}) {
        const Outcome alone = solve(puzzle, "fast", {.goal = Goal::Count});
        ASSERT_TRUE(alone.proven);
        const testing::Recording watched(puzzle, "fast", {.goal = Goal::Count, .threads = 2});
        const Outcome& together = watched.outcome;
        EXPECT_GT(together.nodes, alone.nodes) << "threads start the count again";
        EXPECT_TRUE(together.proven && together.count == alone.count);
        EXPECT_EQ(together.solution, alone.solution);

        Count sum = 0;
        for (const int index : {0, 1}) {
            sum += *solve(puzzle, "fast", {.goal = Goal::Count, .threads = 2, .part = {index, 2}})
                        .count;
        }
        EXPECT_TRUE(sum == alone.count);
    }
}

TEST(FastSudoku, ACountThatIsCutShortProvesNothing) {
    for (const int threads : {1, 2}) {
        const Outcome capped =
            solve(Puzzle{}, "fast", {.goal = Goal::Count, .limit = 100'000, .threads = threads});
        EXPECT_TRUE(!capped.proven && capped.count == 100'000U);
        const Outcome cut =
            solve(Puzzle{}, "fast", {.goal = Goal::Count, .threads = threads, .nodeLimit = 50'000});
        EXPECT_TRUE(!cut.proven && cut.status == Status::Solved && cut.count < 1'000'000U);
    }
}

TEST(FastSudoku, WatchingShowsProgressAndKeepsTheGivens) {
    const Puzzle puzzle = fromLine(inkala);
    const testing::Recording recording(puzzle, "fast", {.goal = Goal::Unique});
    EXPECT_EQ(recording.outcome.nodes, solve(puzzle, "fast", {.goal = Goal::Unique}).nodes);
    double covered = 0;
    for (StepNumber step = 2; step <= recording.trace.lastStep(); ++step) {
        const Frame frame = recording.trace.frameAt(step);
        EXPECT_GE(frame.measures.at(0), covered);
        covered = frame.measures.at(0).value();
        EXPECT_TRUE(std::ranges::equal(puzzle.givens, frame.values, [](int given, int shown) {
            return given == 0 || given == shown;
        }));
    }
    EXPECT_EQ(covered, 100);
}

} // namespace
} // namespace tansaku::sudoku
