// What every complete sudoku engine in the registry must get right beyond the contract suite.

#include "engine/catalogue/catalogue.h"
#include "engine/sudoku/methods/shared/memory_budget.h"
#include "tests/engine/sudoku/method_checks.h"
#include "tests/support/random_puzzles.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace tansaku::sudoku {
namespace {

using testing::randomSudoku;

std::vector<std::string> completeEngines() {
    std::vector<std::string> ids;
    for (const Description* engine : enginesOf(PuzzleKind::Sudoku)) {
        if (engine->complete) {
            ids.emplace_back(engine->id);
        }
    }
    return ids;
}

class CompleteEngine : public ::testing::TestWithParam<std::string> {
protected:
    static Outcome listAll(const Puzzle& puzzle, std::string_view engine) {
        Outcome outcome = solve(puzzle, engine, {.goal = Goal::Count, .listAll = true});
        std::ranges::sort(outcome.solutions);
        return outcome;
    }
};

TEST_P(CompleteEngine, Counts288SmallGrids) {
    const Outcome counted = solve(emptyPuzzle(4).value(), GetParam(), {.goal = Goal::Count});
    EXPECT_TRUE(counted.proven);
    EXPECT_EQ(toDecimal(counted.count.value()), "288");
}

TEST_P(CompleteEngine, StopsCountingAtTheLimit) {
    const Outcome counted =
        solve(emptyPuzzle(4).value(), GetParam(), {.goal = Goal::Count, .limit = 20});
    EXPECT_FALSE(counted.proven);
    EXPECT_EQ(toDecimal(counted.count.value()), "20");
}

TEST_P(CompleteEngine, AgreesWithDancingLinksOnGridsWithNoneOneAndSeveralSolutions) {
    std::set<std::size_t> kinds;
    for (int seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Puzzle puzzle = randomSudoku(random, 9, 34 + seed, seed % 3 == 0);
        const Outcome expected = listAll(puzzle, "dlx");
        const Outcome listed = listAll(puzzle, GetParam());
        EXPECT_TRUE(listed.proven);
        EXPECT_EQ(listed.status, expected.status);
        EXPECT_EQ(listed.solutions, expected.solutions);
        EXPECT_TRUE(solve(puzzle, GetParam(), {.goal = Goal::Count}).count == expected.count);
        kinds.insert(std::min<std::size_t>(expected.solutions.size(), 2));
    }
    EXPECT_EQ(kinds.size(), 3U);
}

TEST_P(CompleteEngine, SolvesOtherShapes) {
    Random random(2);
    for (const int size : {6, 12, 16, 25}) {
        const Puzzle puzzle = randomSudoku(random, size, 3 * size);
        const bool fits = puzzle.cellCount() <= findEngine(PuzzleKind::Sudoku, GetParam())->largest;
        EXPECT_EQ(solve(puzzle, GetParam(), {}).status, fits ? Status::Solved : Status::Unknown)
            << size;
    }
}

TEST_P(CompleteEngine, ProvesThatABlankWithoutCandidatesCannotBeFilled) {
    Puzzle puzzle = fromLine("12..34..........");
    puzzle.candidates.assign(16, puzzle.allDigits());
    puzzle.candidates[10] = 0;
    EXPECT_EQ(solve(puzzle, GetParam(), {}).status, Status::Unsat);
}

INSTANTIATE_TEST_SUITE_P(Every, CompleteEngine, ::testing::ValuesIn(completeEngines()),
                         [](const ::testing::TestParamInfo<std::string>& engine) {
                             std::string name = engine.param;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST(MemoryCap, AMethodThatOutgrowsItSaysHowMuchItNeeded) {
    const std::map<std::string, OptionValues> hungry{{"rewrite", {{"strategy", 1}}},
                                                     {"sql", {{"order", 1}}},
                                                     {"tree-dp", {}},
                                                     {"tensor", {}},
                                                     {"bdd", {}},
                                                     {"zdd", {}},
                                                     {"model-check", {}}};
    for (auto [engine, options] : hungry) {
        SCOPED_TRACE(engine);
        options["memory"] = 1;
        const Outcome outcome = solve(Puzzle{}, engine, {.options = options});
        EXPECT_EQ(outcome.status, Status::Unknown);
        EXPECT_FALSE(outcome.proven);
        ASSERT_EQ(outcome.reason.arguments.size(), 2U);
        EXPECT_GT(outcome.reason.arguments[0].real(), 1);
        EXPECT_EQ(outcome.reason.arguments[1].real(), 1);
        // Giving up must leave a library fit for the next run.
        EXPECT_EQ(solve(fromLine("12..34.........."), engine, {}).status, Status::Solved);
    }
}

TEST(MemoryCap, AHopelessGridIsRefusedBeforeTheMemoryFills) {
    for (const char* engine : {"tree-dp", "tensor", "bdd", "zdd", "model-check"}) {
        const Outcome outcome = solve(emptyPuzzle(16).value(), engine, {});
        EXPECT_EQ(outcome.status, Status::Unknown) << engine;
        // A run that had filled the memory would name a size just past the cap.
        EXPECT_GT(outcome.reason.arguments.at(0).real(), 1e6) << engine;
    }
}

TEST(MemoryCap, TheSampledWidthIsNearTheRootOfTheTrueCount) {
    const Puzzle puzzle = fromLine(checks::gentleLine);
    const double most = std::ranges::max(checks::partialFillings(puzzle));
    EXPECT_NEAR(likelyWidth(puzzle), std::sqrt(most), 0.2 * std::sqrt(most));
}

} // namespace
} // namespace tansaku::sudoku
