// Other people's programs answer the exported questions, and their models go through the checker.

#include "engine/queens/encodings.h"

#include "engine/queens/checker.h"
#include "tests/support/other_solvers.h"
#include "tests/support/random_puzzles.h"

#include <gmock/gmock.h>

namespace tansaku::queens {
namespace {

using ::testing::HasSubstr;

std::optional<Solution> cadical(const Puzzle& puzzle, Goal goal, int queens) {
    const std::string output = testing::runOn({"cadical", "-q"}, cnfFile(puzzle, goal, queens));
    if (output.find("s UNSATISFIABLE") != std::string::npos) {
        return std::nullopt;
    }
    EXPECT_THAT(output, HasSubstr("s SATISFIABLE"));
    Solution cells;
    for (const std::vector<int>& row : testing::rowsOf(output, "v")) {
        for (const int literal : row) {
            if (literal > 0 && literal <= puzzle.cellCount()) {
                cells.push_back(literal - 1);
            }
        }
    }
    return cells;
}

std::optional<int> glpsol(const std::string& program) {
    const std::string report = testing::glpsolReport(program);
    if (report.find("INTEGER EMPTY") != std::string::npos) {
        return std::nullopt;
    }
    EXPECT_THAT(report, HasSubstr("INTEGER OPTIMAL"));
    return testing::rowsOf(report, "Objective:  queens =").at(0).at(0);
}

void expectAgreement(const Puzzle& puzzle, Goal goal) {
    const std::optional<std::int64_t> best = solve(puzzle, "fast", {.goal = goal}).value;
    EXPECT_EQ(glpsol(lpFile(puzzle, goal)), best);
    const auto size = static_cast<int>(best.value_or(puzzle.classicCount()));
    const std::optional<Solution> model = cadical(puzzle, goal, size);
    ASSERT_EQ(model.has_value(), best.has_value());
    if (!best) {
        return;
    }
    EXPECT_TRUE(isSolution(puzzle, goal, *model));
    EXPECT_EQ(model->size(), size);
    const int better = size + (minimises(goal) ? -1 : 1);
    EXPECT_FALSE(cadical(puzzle, goal, better));
    EXPECT_TRUE(goal == Goal::Classic || !glpsol(lpFile(puzzle, goal, better)));
}

TEST(QueensEncodings, AgreeWithFastOnDrawnPuzzles) {
    constexpr std::array goals{Goal::Fewest, Goal::Most, Goal::Classic, Goal::Cover};
    for (int seed = 0; seed < 80; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        expectAgreement(std::get<Puzzle>(testing::randomSmallPuzzle(random, PuzzleKind::Queens)),
                        goals[seed % 4]);
    }
}

TEST(QueensEncodings, AgreeWithFastOnPlainOnes) {
    for (const Goal goal : {Goal::Fewest, Goal::Cover, Goal::Most}) {
        expectAgreement({2, 7}, goal);
        expectAgreement({3, 4}, goal);
    }
}

TEST(QueensEncodings, LetFixedQueensClashOnlyInACover) {
    const Puzzle puzzle{2, 4, {0, 1}};
    EXPECT_TRUE(cadical(puzzle, Goal::Cover, 16));
    EXPECT_FALSE(cadical(puzzle, Goal::Fewest, 16));
    EXPECT_FALSE(cadical(puzzle, Goal::Most, 0));
}

TEST(QueensEncodings, RefuseACounterThatIsTooLarge) {
    EXPECT_THROW(cnfFile({3, largestCube}, Goal::Cover, 4000), Refusal);
}

} // namespace
} // namespace tansaku::queens
