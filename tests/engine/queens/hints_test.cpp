#include "engine/queens/hints.h"

#include "engine/queens/checker.h"
#include "engine/queens/geometry.h"
#include "engine/queens/records.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_puzzles.h"

#include <gmock/gmock.h>

namespace tansaku::queens {
namespace {

using ::testing::HasSubstr;
using testing::Truth;

constexpr double plenty = 600;
constexpr std::array goals{Goal::Fewest, Goal::Most, Goal::Classic, Goal::Cover};

std::string said(const Puzzle& puzzle, const Message& message) {
    return render(message, namerOf(puzzle));
}

bool canGrow(const Truth& truth, std::vector<int> queens) {
    std::ranges::sort(queens);
    return std::ranges::any_of(
        truth.solutions, [&](const Solution& best) { return std::ranges::includes(best, queens); });
}

std::vector<int> with(std::vector<int> queens, int cell) {
    queens.push_back(cell);
    return queens;
}

std::vector<int> cellsIn(const Hint::Stage& stage, Role role) {
    std::vector<int> cells;
    for (const Highlight::Spot& spot : stage.highlight.spots) {
        if (spot.role == role) {
            cells.push_back(spot.variable);
        }
    }
    return cells;
}

bool takesQueen(const Puzzle& puzzle, Goal goal, std::vector<int> queens, int cell) {
    queens.insert(queens.end(), puzzle.fixed.begin(), puzzle.fixed.end());
    if (goal == Goal::Cover) {
        return std::ranges::count(queens, cell) + std::ranges::count(puzzle.forbidden, cell) == 0;
    }
    return isSolution(puzzle, Goal::Most, inOrder(with(std::move(queens), cell)));
}

Solution followHints(const Puzzle& puzzle, Goal goal) {
    std::vector<int> queens = puzzle.fixed;
    for (Hint next; (next = hint(puzzle, goal, queens, plenty)).kind == Hint::Kind::Move;) {
        queens.push_back(next.placements.at(0).variable);
    }
    return inOrder(queens);
}

struct Game {
    Puzzle puzzle;
    Goal goal = Goal::Fewest;
    Truth truth;
    std::vector<int> queens;
};

/// Part of a best placement, then perhaps a few queens on any empty cells, legal or not.
Game randomGame(std::uint64_t seed) {
    Random random(seed);
    Game game{std::get<Puzzle>(testing::randomSmallPuzzle(random, PuzzleKind::Queens)),
              goals[seed % goals.size()],
              {},
              {}};
    game.truth = testing::bruteForce(game.puzzle, game.goal);
    if (!game.truth.solutions.empty()) {
        std::ranges::set_difference(random.pick(game.truth.solutions), game.puzzle.fixed,
                                    std::back_inserter(game.queens));
        random.shuffle(game.queens);
        game.queens.resize(random.between(0, std::ssize(game.queens)));
    }
    const bool careless = random.chance(0.2);
    for (int tries = random.between(0, 8); tries > 0; --tries) {
        const int cell = random.below(game.puzzle.cellCount());
        if (careless ? std::ranges::count(game.queens, cell) == 0
                     : takesQueen(game.puzzle, game.goal, game.queens, cell)) {
            game.queens.push_back(cell);
        }
    }
    return game;
}

/// The options must be all the cells that could serve what the hint points at.
void expectTrueReason(const Game& game, const Hint& move) {
    const Highlight::Spot subject = move.look.highlight.spots.at(0);
    const Puzzle& puzzle = game.puzzle;
    std::vector<int> serving;
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        const bool serves =
            subject.role == Role::Region
                ? std::ranges::count(cellsOfLine(puzzle, subject.variable), cell) != 0
                : cell == subject.variable ||
                      attacks(puzzle.pointOf(cell), puzzle.pointOf(subject.variable));
        if (serves && takesQueen(puzzle, game.goal, game.queens, cell)) {
            serving.push_back(cell);
        }
    }
    EXPECT_EQ(cellsIn(move.idea, Role::Option), serving);
    EXPECT_THAT(serving, ::testing::Contains(move.placements.at(0).variable));
    for (const int cell : cellsIn(move.move, Role::Removed)) {
        EXPECT_FALSE(canGrow(game.truth, with(game.queens, cell)));
    }
}

void expectEveryGoodCell(const Game& game, const std::vector<Hint>& hints) {
    std::vector<int> good;
    for (int cell = 0; cell < game.puzzle.cellCount(); ++cell) {
        if (takesQueen(game.puzzle, game.goal, game.queens, cell) &&
            canGrow(game.truth, with(game.queens, cell))) {
            good.push_back(cell);
        }
    }
    std::vector<int> advised;
    for (const Hint& each : hints) {
        std::ranges::transform(each.placements, std::back_inserter(advised), &Choice::variable);
    }
    EXPECT_EQ(inOrder(advised), good);
}

int goodPrefixOf(const Game& game) {
    std::vector<int> queens = game.queens;
    while (!canGrow(game.truth, queens)) {
        queens.pop_back();
    }
    return std::ssize(queens);
}

TEST(QueensHints, AgreeWithBruteForce) {
    std::map<Hint::Kind, int> seen;
    for (std::uint64_t seed = 0; seed < 1200; ++seed) {
        SCOPED_TRACE(seed);
        const Game game = randomGame(seed);
        const Check checked = check(game.puzzle, game.goal, game.queens, plenty);
        const std::vector<Hint> hints = allHints(game.puzzle, game.goal, game.queens, plenty);
        const Hint& first = hints.front();
        ++seen[first.kind];
        const bool reachable = canGrow(game.truth, game.queens);
        ASSERT_EQ(checked.answer, reachable ? Check::Answer::Reachable : Check::Answer::Lost);
        const bool wrong = !reachable && !game.truth.solutions.empty();
        ASSERT_EQ(first.kind == Hint::Kind::Mistake, wrong);
        EXPECT_EQ(checked.goodPrefix, wrong ? std::optional(goodPrefixOf(game)) : std::nullopt);
        EXPECT_EQ(first.goodPrefix, checked.goodPrefix);
        expectEveryGoodCell(game, hints);
        if (first.kind == Hint::Kind::Move) {
            expectTrueReason(game, first);
        }
        for (const Hint::Stage& stage : {first.look, first.idea, first.move}) {
            EXPECT_THAT(said(game.puzzle, stage.message), ::testing::Not(HasSubstr("%")));
        }
    }
    for (const Hint::Kind kind : {Hint::Kind::Move, Hint::Kind::Mistake, Hint::Kind::Nothing}) {
        EXPECT_GE(seen[kind], 80);
    }
}

TEST(QueensHints, AloneReachTheOptimumOfDrawnPuzzles) {
    for (std::uint64_t seed = 1000; seed < 1200; ++seed) {
        const Game game = randomGame(seed);
        if (!game.truth.solutions.empty()) {
            EXPECT_THAT(game.truth.solutions,
                        ::testing::Contains(followHints(game.puzzle, game.goal)))
                << seed;
        }
    }
}

TEST(QueensHints, AloneReachTheKnownValues) {
    for (const auto& [puzzle, goal, best] :
         std::vector<std::tuple<Puzzle, Goal, int>>{{{2, 8}, Goal::Fewest, 5},
                                                    {{2, 11}, Goal::Fewest, 5},
                                                    {{2, 12}, Goal::Classic, 12},
                                                    {{3, 4}, Goal::Fewest, 4},
                                                    {{3, 5}, Goal::Fewest, 6},
                                                    {{2, 12}, Goal::Cover, 6},
                                                    {{3, 6}, Goal::Cover, 8},
                                                    {{3, 4}, Goal::Most, 7},
                                                    {{3, 5}, Goal::Most, 13}}) {
        const Solution placement = followHints(puzzle, goal);
        EXPECT_TRUE(isSolution(puzzle, goal, placement));
        EXPECT_EQ(placement.size(), best);
        EXPECT_THAT(said(puzzle, hint(puzzle, goal, placement, plenty).look.message),
                    HasSubstr("reached the goal"));
    }
}

TEST(QueensHints, NameTheCauseOfAnIllegalQueen) {
    const Puzzle puzzle{2, 8, {}, {9}};
    const Hint attacked = hint(puzzle, Goal::Classic, {0, 63}, plenty);
    EXPECT_EQ(cellsIn(attacked.look, Role::Conflict), std::vector{63});
    EXPECT_EQ(cellsIn(attacked.look, Role::Cause), std::vector{0});
    EXPECT_THAT(said(puzzle, hint(puzzle, Goal::Classic, {9}, plenty).look.message),
                HasSubstr("forbidden"));
    EXPECT_THROW(hint(puzzle, Goal::Classic, {64}, plenty), Refusal);
    EXPECT_EQ(check({2, 8, {0, 1}}, Goal::Most, {}, plenty).answer, Check::Answer::Lost);
}

TEST(QueensHints, ClaimNothingThatWasNotSettled) {
    const Puzzle drawn{3, 10, {}, {1}};
    EXPECT_NE(check(drawn, Goal::Fewest, {0}, 0.05).answer, Check::Answer::Reachable);
    EXPECT_FALSE(bestKnown(drawn, Goal::Fewest, 0.01).proven);
    const Hint advice = hint(drawn, Goal::Fewest, {}, 0.5);
    EXPECT_THAT(said(drawn, (advice.kind == Hint::Kind::Move ? advice.move : advice.look).message),
                HasSubstr("in the time allowed"));

    const std::stop_source stopped;
    stopped.request_stop();
    EXPECT_EQ(check(drawn, Goal::Most, {0}, plenty, stopped.get_token()).answer,
              Check::Answer::Unsettled);
    EXPECT_EQ(hint(drawn, Goal::Most, {0}, plenty, stopped.get_token()).kind, Hint::Kind::Nothing);
}

TEST(QueensBestKnown, MatchesASearchOfSmallPuzzles) {
    for (const int dimensions : {2, 3}) {
        for (int size = 1; size <= (dimensions == 2 ? 11 : 5); ++size) {
            for (const Goal goal : goals) {
                const Puzzle puzzle{dimensions, size};
                const BestKnown known = bestKnown(puzzle, goal, 0);
                EXPECT_TRUE(known.proven);
                EXPECT_EQ(known.value, solve(puzzle, "fast", {.goal = goal}).value) << size;
            }
        }
    }
}

TEST(QueensBestKnown, HasAPlacementBehindEachRecord) {
    for (const auto& [goal, sizes] :
         {std::pair{Goal::Fewest, fewestInCube.size()}, {Goal::Cover, coverInCube.size()}}) {
        for (int size = 1; std::cmp_less_equal(size, sizes); ++size) {
            const BestKnown known = bestKnown({3, size}, goal, 0);
            EXPECT_TRUE(isSolution({3, size}, goal, known.placement)) << size;
            EXPECT_EQ(known.value, known.placement.size());
        }
    }
}

} // namespace
} // namespace tansaku::queens
