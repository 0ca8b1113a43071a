#include "engine/queens/checker.h"
#include "engine/queens/generator.h"
#include "engine/search/engine.h"
#include "tests/support/brute_force.h"

#include <gtest/gtest.h>

#include <set>

namespace tansaku::queens {
namespace {

TEST(QueensGenerator, LeavesAGoalThatCanBeMetAndQueensToPlace) {
    for (const auto& [dimensions, size] : {std::pair(2, 5), {2, 6}, {3, 3}}) {
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Expert}) {
            std::set<std::pair<std::vector<int>, std::vector<int>>> different;
            for (std::uint64_t seed = 1; seed <= 8; ++seed) {
                const Recipe recipe{dimensions, size, level};
                const Puzzle puzzle = generate(recipe, seed);
                const testing::Truth truth = testing::bruteForce(puzzle, recipe.goal());
                ASSERT_FALSE(truth.solutions.empty());
                EXPECT_GT(truth.solutions.front().size(), puzzle.fixed.size());
                different.emplace(puzzle.fixed, puzzle.forbidden);
            }
            EXPECT_GT(different.size(), 3U);
        }
    }
    EXPECT_THROW(generate({2, 3}, 1), Refusal);
}

TEST(QueensGenerator, HarderLevelsGiveFewerQueensAndASeedKeepsItsPuzzle) {
    EXPECT_EQ(generate({2, 12, Level::Easy}, 1).fixed.size(), 7U);
    EXPECT_EQ(generate({2, 12, Level::Medium}, 1).fixed.size(), 4U);
    EXPECT_EQ(generate({2, 12, Level::Hard}, 1).fixed.size(), 1U);
    EXPECT_EQ(generate({2, 8, Level::Easy}, 1).fixed, (std::vector{14, 31, 32, 58}));
    EXPECT_EQ(generate({3, 4, Level::Expert}, 1).forbidden, (std::vector{4, 24, 48, 61}));
}

} // namespace
} // namespace tansaku::queens
