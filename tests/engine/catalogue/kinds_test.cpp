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
    EXPECT_EQ(claimOf(Goal::Fewest, true),
              "The fewest is 7: any fewer queens leave a free cell, or attack each other.");
    EXPECT_EQ(claimOf(Goal::Most, true), "The most is 7: no placement holds more queens.");
    EXPECT_EQ(claimOf(Goal::Best, true), "The best score is 7: no route scores more.");
    EXPECT_EQ(claimOf(Goal::Routes, true), "There are exactly 7 routes.");
    EXPECT_EQ(claimOf(Goal::Routes, false), "There are at least 7 routes.");
    EXPECT_EQ(claimOf(Goal::Classic, true), "There are exactly 7 solutions.");
    EXPECT_EQ(claimOf(Goal::Count, false), "There are at least 7 solutions.");
}

TEST(Kinds, EachHasWordsForEveryGoalThatItShares) {
    const Outcome outcome{.status = Status::Solved,
                          .proven = true,
                          .solution = {},
                          .solutions = {},
                          .value = 7,
                          .bound = {},
                          .count = 7,
                          .classes = {},
                          .reason = {},
                          .notes = {}};
    const auto claim = [&](PuzzleKind kind, Goal goal) {
        return render(verdictOf(kind, goal, outcome).claim, {});
    };
    for (const PuzzleKind kind : puzzleKinds) {
        for (const GoalInfo& info : goalsOf(kind)) {
            EXPECT_FALSE(claim(kind, info.goal).empty()) << goalId(info.goal);
        }
    }
    EXPECT_EQ(claim(PuzzleKind::Maze, Goal::Best), "The best score is 7: no route scores more.");
    EXPECT_EQ(claim(PuzzleKind::Subset, Goal::Best),
              "The best profit is 7: no items that fit are worth more.");
    EXPECT_EQ(claim(PuzzleKind::Tiles, Goal::Shortest),
              "The shortest solution has length 7: none takes fewer moves.");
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
