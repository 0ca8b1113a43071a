// The tuned engines on several threads. `./run test` runs these under the sanitizers too.

#include "engine/maze/generator.h"
#include "engine/sudoku/batch.h"
#include "tests/support/random_puzzles.h"
#include "tests/support/recording.h"

#include <gtest/gtest.h>

namespace tansaku {
namespace {

/// Silent and watched, against a teaching engine on one thread.
void expectAgreement(const Puzzle& puzzle, Request request) {
    const Outcome truth = solve(puzzle, "propagate", request);
    request.threads = 4;
    for (const Outcome& outcome :
         {solve(puzzle, "fast", request), testing::Recording(puzzle, "fast", request).outcome}) {
        EXPECT_TRUE(outcome.proven);
        EXPECT_EQ(outcome.value, truth.value);
        EXPECT_TRUE(outcome.count == truth.count);
    }
}

TEST(Threads, CountSudokus) {
    Random random(2);
    const Puzzle puzzle = testing::randomSudoku(random, 9, 62);
    const Request request{.goal = Goal::Count, .limit = 200'000};
    Request threaded = request;
    threaded.threads = 4;
    EXPECT_TRUE(solve(puzzle, "fast", threaded).count == solve(puzzle, "fast", request).count);
    EXPECT_TRUE(solve(sudoku::Puzzle{}, "fast", threaded).count == request.limit);
    expectAgreement(testing::randomSudoku(random, 6, 28), request);
}

TEST(Threads, SolveABatchOfSudokus) {
    Random random(3);
    std::vector<sudoku::Grid> grids;
    for (int index = 0; index < 8; ++index) {
        grids.insert(grids.end(), 300, sudoku::gridOf(testing::randomSudoku(random, 9, 50).givens));
    }
    const std::vector<sudoku::BatchResult> alone = sudoku::solveBatch(grids, 2);
    const std::vector<sudoku::BatchResult> shared = sudoku::solveBatch(grids, 2, 4);
    EXPECT_TRUE(std::ranges::equal(alone, shared, {}, &sudoku::BatchResult::solution,
                                   &sudoku::BatchResult::solution));
}

TEST(Threads, PlaceQueens) {
    expectAgreement(queens::Puzzle{3, 4}, {.goal = Goal::Fewest, .countAll = true});
    expectAgreement(queens::Puzzle{3, 3}, {.goal = Goal::Most, .listAll = true});
    expectAgreement(queens::Puzzle{2, 8}, {.goal = Goal::Classic, .countAll = true});
    // OEIS A000170.
    EXPECT_TRUE(solve(queens::Puzzle{2, 11}, "fast",
                      {.goal = Goal::Classic, .countAll = true, .threads = 4})
                    .count == 2680U);
}

TEST(Threads, WalkMazes) {
    for (const int seed : {1, 2}) {
        expectAgreement(maze::generate({.width = 4, .height = 4, .multipliers = 2 * seed}, seed),
                        {.goal = Goal::Best, .countAll = true});
    }
    const Puzzle larger = maze::generate({.width = 6, .height = 6, .multipliers = 4}, 1);
    EXPECT_EQ(solve(larger, "fast", {.goal = Goal::Best, .threads = 4}).value,
              solve(larger, "fast", {.goal = Goal::Best}).value);
    // OEIS A013990. This frontier is wide enough for threads to share.
    EXPECT_EQ(toDecimal(*solve(maze::uniformPuzzle(7, 7, {maze::Operation::Add, 1}), "fast",
                               {.goal = Goal::Routes, .threads = 4})
                             .count),
              "30766606427588");
}

TEST(Threads, StopTogether) {
    for (const auto& [puzzle, goal] :
         {std::pair<Puzzle, Goal>{queens::Puzzle{3, 7}, Goal::Fewest},
          {maze::generate({.width = 9, .height = 9, .multipliers = 9}, 1), Goal::Best},
          {sudoku::Puzzle{}, Goal::Count}}) {
        const std::stop_source source;
        const Outcome outcome = solve(puzzle, "fast",
                                      {.goal = goal,
                                       .limit = ~std::uint64_t{0},
                                       .threads = 4,
                                       .stop = source.get_token(),
                                       .onProgress = [&](const Progress& progress) {
                                           if (progress.solutions > 0) {
                                               source.request_stop();
                                           }
                                       }});
        EXPECT_EQ(outcome.status, Status::Solved);
        EXPECT_FALSE(outcome.proven);
    }
}

} // namespace
} // namespace tansaku
