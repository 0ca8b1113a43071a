// The classic mistakes, each put into a starter. The steps were counted by hand, or are those at
// which the spoilt program itself says that it errs.

#include "app/programs/check.h"
#include "app/programs/judging/bug_finder.h"
#include "app/programs/trial.h"
#include "engine/tiles/checker.h"
#include "tests/app/programs/solver_files.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_puzzles.h"

#include <gmock/gmock.h>

namespace tansaku::programs {
namespace {

using namespace tansaku::testing;
using ::testing::HasSubstr;
using Kind = Mistake::Kind;

class Mistakes : public ::testing::Test {
protected:
    Mistake find(const Puzzle& puzzle, const Request& request, std::string_view starter,
                 const Edits& edits) {
        text = starterWith(kindOf(puzzle), starter, edits);
        trial = tryProgram(folder.python(text), puzzle, request, true);
        EXPECT_FALSE(trial.right);
        const std::optional<Mistake> mistake = findMistake(puzzle, request, false, *trial.take);
        EXPECT_TRUE(mistake) << trial.reason.toStdString();
        words = mistake ? wordsOf(*mistake, puzzle).toStdString() : "";
        return mistake.value_or(Mistake{});
    }

    /// The step that follows the program's first print.
    [[nodiscard]] StepNumber afterConfession() const {
        return trial.take->transcript().printedBy(~StepNumber{0}, 100'000).at(0).step + 1;
    }

    SolverFolder folder;
    QByteArray text;
    Trial trial;
    std::string words;
};

TEST_F(Mistakes, AForgottenUndo) {
    const Puzzle puzzle = sudoku::fromLine("4123..141.42.431");
    const Mistake mistake = find(puzzle, {}, "backtracking", {{"grid[cell] = 0", "pass"}});
    // r2c1=1 fails in 3 steps, and r2c1=2 opens at 4. Two digits fail in r2c2, whose 3 opens at 11.
    // Four digits fail in r3c2, so the 3 is taken back at 24.
    EXPECT_EQ(mistake.kind, Kind::NotUndone);
    EXPECT_EQ(mistake.place.step, 24);
    EXPECT_EQ(mistake.place.line, lineOf(text, "with tansaku"));
    EXPECT_THAT(words, HasSubstr("takes back “r2c2=3”"));
    EXPECT_EQ(mistake.board, bruteForce(puzzle, Goal::First).solutions.at(0));
}

TEST_F(Mistakes, AnUndoInAnotherPlaceIsNotBlamed) {
    const Mistake mistake =
        find(sudoku::fromLine("4123..141.42.431"), {}, "backtracking",
             {{"                grid[cell] = 0\n", ""},
              {"tansaku.prune()\n", "tansaku.prune()\n    grid[cell] = 0\n"},
              {"if fits(cell, digit)", "if fits(cell, digit) and (cell, digit) != (4, 3)"}});
    EXPECT_EQ(mistake.kind, Kind::Pruned);
    EXPECT_THAT(words, HasSubstr("prunes “r2c1=3”"));
}

TEST_F(Mistakes, AMissedBox) {
    const Mistake mistake = find(sudoku::fromLine("4123........2431"), {}, "backtracking",
                                 {{"seen += puzzle.box(cell)", "pass"}});
    EXPECT_EQ(trial.outcome.claim, Claim::Wrong);
    EXPECT_EQ(trial.reason, "r1c2 and r2c1 clash: both are 1 in box 1.");
    EXPECT_EQ(mistake.kind, Kind::Broken);
    EXPECT_EQ(mistake.place.step, 1);
    EXPECT_THAT(mistake.marks, ::testing::Contains(Mark{Role::Conflict, 4}));
    EXPECT_EQ(sudoku::toLine(mistake.board), "41231.......2431");
}

TEST_F(Mistakes, AnOffByOne) {
    const Mistake mistake = find(sudoku::fromLine("4123321.13.22431"), {}, "backtracking",
                                 {{"puzzle.digits(cell)", "range(1, 4)"}});
    EXPECT_EQ(mistake.kind, Kind::Skipped);
    EXPECT_EQ(words, "It ends without having tried “r2c4=4”, which leads to a solution.");

    // r1c1=1 opens at 1, three digits fail in r2c1, and step 11 leaves r1c1=1.
    const Mistake deeper = find(sudoku::fromLine(".234.32121433412"), {}, "backtracking",
                                {{"puzzle.digits(cell)", "range(1, 4)"}});
    EXPECT_EQ(deeper.place.step, 11);
    EXPECT_THAT(words, HasSubstr("leaves “r1c1=1” without having tried “r2c1=4”"));
}

TEST_F(Mistakes, ABoundThatCutsTooMuch) {
    Random random(3);
    int wrong = 0;
    for (int round = 0; round < 12; ++round) {
        subset::Puzzle puzzle = randomSubset(random, 7);
        puzzle.target = puzzle.items[1] + puzzle.items[5] + puzzle.items[6];
        // It also cuts where exactly all that remains is needed, and says so each time.
        const Mistake mistake =
            find(puzzle, {.goal = Goal::Count}, "backtracking",
                 {{"    else:", "    elif sum(puzzle.items[item:]) == missing:\n"
                                "        print('cut')\n        tansaku.prune()\n    else:"}});
        EXPECT_EQ(mistake.kind, Kind::Pruned);
        EXPECT_EQ(mistake.place.step, afterConfession());
        wrong += trial.outcome.claim == Claim::Wrong ? 1 : 0;
    }
    EXPECT_EQ(wrong, 12);
}

TEST_F(Mistakes, ABoundThatIsTooLowInAKnapsack) {
    const Mistake mistake = find(subset::Puzzle{{4, 6}, 7, {6, 13}}, {.goal = Goal::Best},
                                 "best-first", {{"item + 1:", "item + 2:"}});
    EXPECT_EQ(trial.reason, "The program says that 6 is the best, but the best is 13.");
    // The root is expanded, and then “take 4” and “leave 4” are added.
    EXPECT_EQ(mistake.place.step, 3);
    EXPECT_THAT(words, HasSubstr("Its bound of 0 is too low: that solution is worth 13."));
}

TEST_F(Mistakes, AnOverestimate) {
    tiles::Puzzle puzzle{2, 3, {5, 3, 2, 0, 1, 4}, tiles::blankLast(6)};
    const Truth truth = bruteForce(puzzle, Goal::Shortest);
    const Mistake mistake = find(puzzle, {.goal = Goal::Shortest}, "best-first",
                                 {{"+ estimate", "+ 3 * estimate"},
                                  {"child = ", "print(way, bound)\n                child = "}});
    EXPECT_EQ(mistake.kind, Kind::Misjudged);
    EXPECT_THAT(words, HasSubstr("is an overestimate: that solution takes only " +
                                 std::to_string(*truth.value)));
    // The node that was added at that step lies on a shortest way, with too high a bound.
    const QStringList said = trial.take->transcript()
                                 .printedBy(mistake.place.step, 1)
                                 .at(0)
                                 .text.remove('[')
                                 .remove(']')
                                 .remove(',')
                                 .split(' ');
    Solution way;
    for (const QString& tile : said.first(said.size() - 1)) {
        way.push_back(tile.toInt());
    }
    way.insert(way.end(), mistake.moves.begin() + mistake.movesMade, mistake.moves.end());
    EXPECT_TRUE(tiles::isSolution(puzzle, way));
    EXPECT_EQ(std::ssize(way), truth.value);
    EXPECT_GT(said.back().toInt(), truth.value);
}

TEST_F(Mistakes, ARepeatedSolution) {
    const Mistake mistake =
        find(queens::Puzzle{2, 4}, {.goal = Goal::Most, .countAll = true}, "backtracking",
             {{"later[place:]", "later"},
              {"        tansaku.solution",
               "        if len(queens) == 4 and queens != sorted(queens, "
               "key=lambda q: q[1]): print('again')\n        tansaku.solution"}});
    EXPECT_EQ(mistake.kind, Kind::Repeated);
    EXPECT_THAT(words, HasSubstr("again"));
    EXPECT_EQ(trial.outcome.count, Count{2});

    // Here the repeats are of the very first solution, which no smaller one comes before.
    const Mistake twice =
        find(sudoku::fromLine("4123321413.22431"), {.goal = Goal::Count}, "backtracking",
             {{"search()\ntansaku", "search()\nsearch()\ntansaku"}});
    // Three digits fail, and the 4 is opened, handed in and closed: 12 steps a round.
    EXPECT_EQ(words.substr(0, 55), "At step 23 it hands in the solution of step 11 again. T");
    EXPECT_EQ(twice.place.step, 23);
    EXPECT_EQ(trial.outcome.count, Count{1});
}

TEST_F(Mistakes, ASetInOrderIsLostWhereItsOwnBranchWas) {
    // Other branches hold some of the same queens, and are rightly left.
    const Mistake mistake =
        find(queens::Puzzle{2, 4}, {.goal = Goal::Most, .countAll = true}, "backtracking",
             {{"    if not free:", "    if queens == [(2, 0)]:\n        print('cut')\n"
                                   "        return tansaku.prune()\n    if not free:"}});
    EXPECT_EQ(mistake.kind, Kind::Pruned);
    EXPECT_EQ(mistake.place.step, afterConfession());
}

TEST_F(Mistakes, ARouteThatMayNotComeBack) {
    maze::Puzzle puzzle = maze::uniformPuzzle(3, 3, {maze::Operation::Add, 1});
    const Mistake mistake = find(puzzle, {.goal = Goal::Routes}, "backtracking",
                                 {{"road not in used", "junction not in route"}});
    EXPECT_EQ(trial.reason, "The program’s count is 12, but the true count is 16.");
    EXPECT_EQ(mistake.kind, Kind::Skipped);
}

TEST_F(Mistakes, TheCheckShrinksAFailureToAFewBlanks) {
    const auto blanksFor = [&](const Edits& edits, Kind kind) {
        const Program program =
            folder.python(starterWith(PuzzleKind::Sudoku, "backtracking", edits));
        const CheckResult result = check({program, PuzzleKind::Sudoku});
        EXPECT_FALSE(result.succeeded());
        EXPECT_EQ(result.mistake.value().kind, kind);
        EXPECT_FALSE(tryProgram(program, result.puzzle.value(), {}, false).right);
        return std::ranges::count(std::get<sudoku::Puzzle>(*result.puzzle).givens, 0);
    };
    EXPECT_EQ(blanksFor({{"puzzle.digits(cell)", "range(1, puzzle.size)"}}, Kind::Skipped), 1);
    EXPECT_EQ(blanksFor({{"puzzle.digits(cell)", "range(puzzle.size)"}}, Kind::Failed), 1);
    EXPECT_LE(blanksFor({{"grid[cell] = 0", "pass"}}, Kind::NotUndone), 5);
}

TEST_F(Mistakes, QueensByColumnsAreToldTheCellOfTheirColumn) {
    find(queens::Puzzle{2, 6}, {.goal = Goal::Classic, .countAll = true}, "rows",
         {{"in puzzle.open_rows[row]:", "in [(row, y) for y in range(6) if (row, y) != (2, 5)]:"}});
    EXPECT_THAT(words, HasSubstr("leaves “(1,3)” without having tried “(2,5)”"));
}

TEST_F(Mistakes, IterativeDeepeningIsBlamedOnlyInItsLastRound) {
    // The limit rightly cuts the solution off at every depth. From the round of 6 on, which is the
    // fewest moves, it also refuses to begin with tile 7, as the only shortest way does.
    const QByteArray deepening = R"(import tansaku
puzzle = tansaku.tiles()
def search(board, way, limit):
    if board == puzzle.target:
        tansaku.solution(way)
        return True
    if len(way) == limit:
        return tansaku.prune()
    for tile, after in puzzle.slides(board):
        if way[-1:] != [tile]:
            with tansaku.choose(tile):
                if not way and tile == 7 and limit >= 6:
                    print(limit)
                    tansaku.prune()
                elif search(after, way + [tile], limit):
                    return True
for limit in range(8):
    search(puzzle.start, [], limit)
tansaku.done()
)";
    const Puzzle puzzle = tiles::Puzzle{3, 3, {4, 1, 3, 7, 2, 6, 0, 5, 8}, tiles::blankLast(9)};
    const Request request{.goal = Goal::Shortest};
    trial = tryProgram(folder.python(deepening), puzzle, request, true);
    const auto printed = trial.take->transcript().printedBy(~StepNumber{0}, 9);
    EXPECT_EQ(findMistake(puzzle, request, false, *trial.take).value().place.step,
              printed.back().step + 1);
}

TEST_F(Mistakes, TheCheckCatchesAKnapsackBoundWithoutItsFraction) {
    const Program program = folder.python(
        starterWith(PuzzleKind::Subset, "best-first",
                    {{"top = puzzle.value(bag) + rest",
                      R"(top, room = puzzle.value(bag), puzzle.target - sum(weights[i] for i in bag)
            for i in sorted(range(item + 1, len(weights)), key=lambda i: -values[i] / weights[i]):
                if weights[i] <= room:
                    top, room = top + values[i], room - weights[i])"}}));
    for (const std::uint64_t seed : {1, 2, 3}) {
        const CheckResult result =
            check({program, PuzzleKind::Subset, {.goal = Goal::Best, .seed = seed}});
        EXPECT_EQ(result.mistake.value_or(Mistake{}).kind, Kind::Misjudged) << seed;
    }
}

TEST_F(Mistakes, AForgottenDoneIsNamedAndAnOptimumStillCounts) {
    const Edits silent{{"tansaku.done()", ""}};
    const CheckResult result =
        check({folder.python(starterWith(PuzzleKind::Sudoku, "backtracking", silent)),
               PuzzleKind::Sudoku});
    EXPECT_THAT(result.reason.toStdString(), HasSubstr("tansaku.done()"));
    EXPECT_TRUE(tryProgram(folder.python(starterWith(PuzzleKind::Tiles, "best-first", silent)),
                           tiles::Puzzle{2, 2, {1, 2, 0, 3}, tiles::blankLast(4)},
                           {.goal = Goal::Shortest}, false)
                    .right);
}

} // namespace
} // namespace tansaku::programs
