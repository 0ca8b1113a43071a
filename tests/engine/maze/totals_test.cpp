#include "engine/maze/generator.h"
#include "engine/maze/hints.h"
#include "engine/search/engine.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace tansaku::maze {
namespace {

/// The lowest and the highest total of every walk from the start, by trying them all.
class Extremes {
public:
    explicit Extremes(const Puzzle& puzzle) : puzzle_(puzzle), used_(puzzle.roadCount()) {
        walk(0, startingScore);
    }

    std::int64_t lowest = startingScore;
    std::int64_t highest = startingScore;

private:
    void walk(int junction, std::int64_t score) {
        lowest = std::min(lowest, score);
        highest = std::max(highest, score);
        for (int road = 0; road < puzzle_.roadCount(); ++road) {
            const auto [low, high] = puzzle_.endsOf(road);
            if ((low == junction || high == junction) && !used_[road] &&
                puzzle_.roads[road].exists()) {
                used_[road] = true;
                walk(low + high - junction, puzzle_.roads[road].apply(score));
                used_[road] = false;
            }
        }
    }

    const Puzzle& puzzle_;
    std::vector<bool> used_;
};

TEST(MazeTotals, StayFromZeroToTheCapOnEveryWalk) {
    int near = 0;
    for (int seed = 1; seed <= 60; ++seed) {
        // The last shape is past the size that is searched.
        const auto [width, height] =
            std::array<std::pair<int, int>, 3>{{{3, 3}, {4, 3}, {13, 2}}}.at(seed % 3);
        Recipe recipe{.width = width,
                      .height = height,
                      .multipliers = seed % 4,
                      .subtractionPercent = 20 * (seed % 5),
                      .highestTotal = 50 + (seed % 2 * 50)};
        recipe.setNumbers(1, 9 + seed);
        const Extremes totals(generate(recipe, seed));
        EXPECT_GE(totals.lowest, 0) << seed;
        EXPECT_LE(totals.highest, recipe.highestTotal) << seed;
        near += totals.highest * 4 > *recipe.highestTotal * 3 ? 1 : 0;
    }
    EXPECT_GT(near, 30) << "the numbers are lowered no more than they must be";
}

TEST(MazeTotals, NumbersKeepToTheirRangeAndAnImpossibleCapIsRefused) {
    Recipe recipe{.multipliers = 0, .subtractionPercent = 40};
    recipe.setNumbers(10, 20);
    for (const Road& road : generate(recipe, 1).roads) {
        EXPECT_TRUE(road.operand >= 10 && road.operand <= 20);
    }
    recipe.highestTotal = 20;
    EXPECT_THROW(generate(recipe, 1), Refusal);
    recipe.setNumbers(5, 4);
    EXPECT_THROW(generate(recipe, 1), Refusal);
}

TEST(MazeGenerator, AReleasedSeedKeepsItsMaze) {
    Recipe recipe{.width = 3, .height = 3};
    recipe.setDifficulty(2);
    std::string labels;
    for (const Road& road : generate(recipe, 4).roads) {
        labels += labelOf(road);
    }
    EXPECT_EQ(labels, "−2×3+3+9+2×2+8−2+6×3+1+3");
}

TEST(MazeHintOnBoard, NamesNoJunctionAndDoesNoSum) {
    for (int seed = 1; seed <= 20; ++seed) {
        Puzzle puzzle = generate({.width = 3, .height = 3}, seed);
        puzzle.starts = seed % 2 == 0 ? std::vector{0, 2} : std::vector{0};
        puzzle.ends = {4, 8};
        const Namer namer = [](const Argument& argument, const Translate&) {
            return argument.kind == Argument::Kind::Region ? "JUNCTION" : "R";
        };
        std::vector<int> route = seed % 2 == 0 ? std::vector<int>{} : std::vector{0};
        for (Hint hint; (hint = hintOnBoard(puzzle, route, 600)).kind == Hint::Kind::Move;) {
            for (const Hint::Stage* stage : {&hint.look, &hint.idea}) {
                EXPECT_EQ(render(stage->message, namer).find("JUNCTION"), std::string::npos);
            }
            EXPECT_EQ(render(hint.move.message, namer),
                      route.empty() ? "Start at the marked junction." : "Take road R.");
            route.push_back(hint.placements.at(0).value);
        }
        EXPECT_GT(route.size(), 2U);
    }
}

} // namespace
} // namespace tansaku::maze
