// What `fast` does where a proof is far off: its forecasts, and its placements in large cubes.

#include "engine/catalogue/catalogue.h"
#include "engine/queens/arrangement.h"
#include "engine/queens/checker.h"
#include "engine/queens/methods/fast/forecast.h"
#include "engine/queens/methods/fast/swap_search.h"
#include "engine/queens/rules.h"
#include "tests/support/random_puzzles.h"

#include <gmock/gmock.h>

namespace tansaku::queens::fast {
namespace {

/// The work of a whole round, by a plain walk over its top.
double workBelow(const Top& top, const Branch& branch, double share, bool inBulk) {
    double work = 0;
    const Listener listener{[&](std::uint64_t /*nodes*/, std::uint64_t more) {
                                work += static_cast<double>(more);
                                return true;
                            },
                            [](const std::vector<int>& /*queens*/) { return true; }};
    if (top.endsAt(branch, share)) {
        inBulk ? void(countFullBoards(top.graph(), branch, listener))
               : top.searchBelow(branch, listener);
        return work;
    }
    const std::vector<int> options =
        top.hopeless(branch, listener) ? std::vector<int>{} : top.optionsOf(branch);
    for (std::size_t option = 0; option < options.size(); ++option) {
        const std::vector<Branch> children = top.childrenBy(branch, options, option);
        for (const Branch& child : children) {
            work += workBelow(
                top, child, share / static_cast<double>(options.size() * children.size()), inBulk);
        }
    }
    return work + static_cast<double>(top.workPerBranch());
}

TEST(QueensForecast, IsNearTheWorkOfTheWholeRound) {
    for (const auto& [puzzle, goal, size] : {std::tuple{Puzzle{3, 7}, Goal::Fewest, 10},
                                             {Puzzle{2, 15}, Goal::Cover, 8},
                                             {Puzzle{3, 6}, Goal::Most, 22},
                                             {Puzzle{2, 16}, Goal::Classic, 16}}) {
        SCOPED_TRACE(goalId(goal));
        const Request request{.goal = goal};
        Search search(fastestEngine(PuzzleKind::Queens), request, rules().judge(puzzle, goal));
        const Graph graph(puzzle, search);
        const Top top(graph, goal, size, 1);
        const bool inBulk = goal == Goal::Classic;
        Forecast forecast(top, inBulk, [] { return true; });
        const double whole = forecast.probeFor(100'000'000);
        EXPECT_NEAR(whole / workBelow(top, rootOf(graph), 1, inBulk), 1, 0.35);

        forecast.close({0, 0.25});
        EXPECT_THAT(forecast.probeFor(0), ::testing::AllOf(::testing::Gt(0), ::testing::Lt(whole)));
        forecast.close({0.25, 0.75});
        EXPECT_EQ(forecast.probeFor(0), 0);
    }
}

TEST(SwapSearch, BeatsTheModularPlacementsOfLargeCubes) {
    for (const auto& [size, modular, reached] : {std::tuple{14, 169, 172}, {20, 361, 363}}) {
        const Puzzle cube{3, size};
        SwapSearch search(cube, 1);
        int best = std::ssize(search.advance(0).value());
        EXPECT_GE(best, modular);
        for (int turn = 0; turn < 5000 && best < reached; ++turn) {
            if (const std::optional<Solution> better = search.advance(1'000'000)) {
                EXPECT_TRUE(isSolution(cube, Goal::Most, *better));
                EXPECT_GT(better->size(), std::exchange(best, std::ssize(*better)));
            }
        }
        EXPECT_GE(best, reached);
    }
}

TEST(SwapSearch, KeepsToFixedAndForbiddenCells) {
    const Puzzle cube{3, 14, {0, 1000}, {17, 500, 501, 2000}};
    SwapSearch search(cube, 1);
    int found = 0;
    for (int turn = 0; turn < 50; ++turn) {
        if (const std::optional<Solution> better = search.advance(1'000'000)) {
            ++found;
            EXPECT_TRUE(isSolution(cube, Goal::Most, *better));
        }
    }
    EXPECT_GT(found, 1);
}

TEST(Arrangement, ListsTheEmptyCellsThatFewQueensCover) {
    Random random(1);
    for (int round = 0; round < 40; ++round) {
        const Puzzle puzzle = testing::randomQueens(random, 3, random.between(1, 9));
        Arrangement arrangement(puzzle, Goal::Most);
        std::vector<int> empty;
        for (const int cell : arrangement.openCells()) {
            random.chance(round / 50.0) ? arrangement.add(cell) : empty.push_back(cell);
        }
        for (const int limit : {0, 1, 2, 20, 126, 127, 300}) {
            std::vector<int> expected = empty;
            std::erase_if(expected, [&](int cell) { return arrangement.coverOf(cell) > limit; });
            std::vector<int> listed;
            arrangement.listEmptyCells(limit, listed);
            EXPECT_EQ(listed, expected);
        }
    }
}

} // namespace
} // namespace tansaku::queens::fast
