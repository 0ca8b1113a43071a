#include "engine/catalogue/kinds.h"

#include "engine/catalogue/experiment.h"
#include "engine/search/verdict.h"

#include <gtest/gtest.h>

namespace tansaku {
namespace {

std::string claimOf(Goal goal, bool proven) {
    Outcome outcome;
    outcome.status = Status::Solved;
    outcome.proven = proven;
    outcome.value = 7;
    outcome.count = 7;
    return render(verdictOf(goal, outcome).claim, {});
}

TEST(Kinds, WordTheirOwnVerdicts) {
    EXPECT_EQ(claimOf(Goal::Fewest, true), "The fewest is 7: any fewer queens leave a free cell.");
    EXPECT_EQ(claimOf(Goal::Most, true), "The most is 7: no placement holds more queens.");
    EXPECT_EQ(claimOf(Goal::Best, true), "The best score is 7: no route scores more.");
    EXPECT_EQ(claimOf(Goal::Routes, true), "There are exactly 7 routes.");
    EXPECT_EQ(claimOf(Goal::Routes, false), "There are at least 7 routes.");
    EXPECT_EQ(claimOf(Goal::Classic, true), "There are exactly 7 solutions.");
    EXPECT_EQ(claimOf(Goal::Count, false), "There are at least 7 solutions.");
}

// `verdictOf` is told only the goal, so it could not tell two puzzles' claims apart.
TEST(Kinds, ShareOnlyGoalsThatHaveThePlainClaims) {
    std::map<Goal, int> owners;
    for (const PuzzleKind kind : puzzleKinds) {
        for (const GoalInfo& info : goalsOf(kind)) {
            const std::string claim = claimOf(info.goal, true);
            EXPECT_FALSE(claim.empty()) << goalId(info.goal);
            if (++owners[info.goal] > 1) {
                EXPECT_NE(claim.find("solution"), std::string::npos) << goalId(info.goal);
            }
        }
    }
}

TEST(Kinds, MakePuzzlesOfTheSizeAskedFor) {
    for (const PuzzleKind kind : puzzleKinds) {
        const experiment::Sweep sweep = experiment::usualSweep(kind, 3);
        for (const int size : experiment::sizesOf(kind, sweep.dimensions)) {
            if (size <= sweep.largest) {
                const Puzzle puzzle = sizingOf(kind).make(size, sweep.dimensions, 1, {}).value();
                EXPECT_NO_THROW(validate(puzzle));
                EXPECT_EQ(kindOf(puzzle), kind);
                EXPECT_EQ(experiment::sizeOf(puzzle), size);
            }
        }
    }
}

TEST(Kinds, TakeNoOtherKindForTheLast) {
    const auto past = static_cast<PuzzleKind>(puzzleKinds.size());
    EXPECT_THROW(goalsOf(past), std::out_of_range);
    EXPECT_THROW(enginesOf(past), std::out_of_range);
    EXPECT_THROW(experiment::sizesOf(past, 0), std::out_of_range);
}

} // namespace
} // namespace tansaku
