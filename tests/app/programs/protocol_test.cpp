// What programs might print, with no process behind it.

#include "app/files/reading.h"
#include "app/programs/room.h"
#include "tests/app/programs/script.h"
#include "tests/support/random_puzzles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <gmock/gmock.h>

namespace tansaku::programs {
namespace {

using namespace tansaku::testing;
using ::testing::HasSubstr;

const Puzzle one = sudoku::fromLine("4123321413.22431");
const Puzzle two = sudoku::fromLine("..343412..434321");
const Puzzle none = sudoku::fromLine("12....3.........");
const Puzzle board = queens::Puzzle{2, 4};
const Puzzle square = maze::uniformPuzzle(2, 2, {maze::Operation::Add, 2});
const Puzzle items = subset::Puzzle{{5, 5, 3, 2}, 5, {1, 9, 4, 4}};
const Puzzle slide = tiles::Puzzle{2, 2, {1, 2, 0, 3}, {1, 2, 3, 0}};

QByteArray answer(const QByteArray& solution) {
    return R"({"event":"solution","solution":)" + solution + "}\n";
}
const QByteArray exhausted = R"({"event":"done","exhausted":true})"
                             "\n";
const QByteArray right = answer(R"("4123321413422431")");

struct Case {
    Puzzle puzzle;
    Goal goal;
    QByteArray script;
    Claim claim;
    const char* reason = "";
};

void expectAll(const std::vector<Case>& cases, bool plain = false) {
    for (const auto& [puzzle, goal, script, claim, reason] : cases) {
        SCOPED_TRACE(script.left(300).toStdString());
        const Heard heard(puzzle, {.goal = goal}, script, plain, script.size() < 999 ? 7 : 65'536);
        EXPECT_EQ(heard.outcome.claim, claim) << heard.reason;
        EXPECT_EQ(heard.outcome.proven, claim == Claim::Confirmed);
        EXPECT_THAT(heard.reason, HasSubstr(reason));
        EXPECT_TRUE(heard.outcome.proven || !heard.reason.empty());
    }
}

TEST(Protocol, OnlyAConfirmedClaimIsProven) {
    using enum Claim;
    const QByteArray first = answer(R"("1234341221434321")");
    expectAll({
        {one, Goal::Unique, right + exhausted, Confirmed},
        {one, Goal::Unique, right + right + exhausted, Confirmed},
        {one, Goal::First, right, Confirmed},
        {none, Goal::Count, exhausted, Confirmed},
        {sudoku::fromLine("11.............."), Goal::First, exhausted, Confirmed},
        {one, Goal::First, exhausted, Wrong, "there is one"},
        {two, Goal::Unique, first + exhausted, Wrong, "missed another"},
        {two, Goal::Count, first + first + exhausted, Wrong, "count is 1"},
        {one, Goal::Count, right + R"({"event":"done","exhausted":true,"count":2})", Wrong},
        {one, Goal::Unique, right + R"({"event":"done","exhausted":false})", Unchecked,
         "does not claim"},
        {one, Goal::Unique, right, Unchecked, "without saying"},
        {one, Goal::First, "hello\n{'event': 1}\n{}\n", Unchecked, "plain"},
        {board, Goal::Most, answer("[[0,0]]") + exhausted, Wrong, "the best is 4"},
        {board, Goal::Classic, answer("[[0,2],[1,0],[2,3],[3,1]]"), Confirmed},
        {square, Goal::Routes, R"({"event":"done","exhausted":true,"count":"2"})", Confirmed},
        {square, Goal::Best, answer("[0,1,3]") + R"({"event":"done","exhausted":true,"value":6})",
         Wrong, "worth 5"},
        {items, Goal::Count, answer("[5]") + answer("[5]") + answer("[2,3]") + exhausted,
         Confirmed},
        {items, Goal::Count, answer("[5]") + answer("[2,3]") + answer("[3,2]") + exhausted, Wrong,
         "true count is 3"},
        {items, Goal::Best, answer("[5]") + exhausted, Confirmed},
        {slide, Goal::Shortest, answer("[1,1,3]") + exhausted, Wrong, "the best is 1"},
        {tiles::Puzzle{2, 2, {2, 1, 3, 0}, {1, 2, 3, 0}}, Goal::Shortest, exhausted, Confirmed},
    });
}

TEST(Protocol, ARejectedSolutionNamesItsRule) {
    const auto broken = [](const Puzzle& puzzle, Goal goal, const char* solution,
                           const char* rule) {
        return Case{puzzle, goal, answer(solution) + exhausted, Claim::Wrong, rule};
    };
    expectAll({
        broken(one, Goal::First, R"("4123321413122431")",
               "r3c1 and r3c3 clash: both are 1 in row 3"),
        broken(one, Goal::First, R"("4123321413.22431")", "r3c3 is left blank"),
        broken(one, Goal::First, R"("1234341221434321")", "r1c1 holds 1, but its given is 4"),
        broken(one, Goal::First, R"("412")", "3 cells"),
        broken(one, Goal::First, R"("4123321413922431")", "9, which is no digit"),
        broken(board, Goal::Most, "[[0,0],[3,3]]", "(0,0) and (3,3) attack"),
        broken(board, Goal::Most, "[[0,0],[0,0]]", "Two queens"),
        broken(board, Goal::Most, "[[0,4]]", "outside"),
        broken(board, Goal::Most, "[[0,0,0]]", "3 coordinates"),
        broken(board, Goal::Fewest, "[[0,0]]", "still free"),
        broken(board, Goal::Classic, "[[0,0]]", "needs 4"),
        broken(queens::Puzzle{2, 4, {0}, {6}}, Goal::Most, "[[2,1]]", "forbidden"),
        broken(queens::Puzzle{2, 4, {0}}, Goal::Most, "[[2,1]]", "is missing"),
        broken(square, Goal::Best, "[0,3]", "No road leads from junction 0 to junction 3"),
        broken(square, Goal::Best, "[0,1,0,2,3]", "used twice"),
        broken(square, Goal::Best, "[0,1]", "no goal"),
        broken(square, Goal::Best, "[1,3]", "no start"),
        broken(square, Goal::Best, "[]", "empty"),
        broken(items, Goal::First, "[3]", "less than 5"),
        broken(items, Goal::Best, "[5,2]", "more than 5"),
        broken(items, Goal::First, "[2,2]", "more often"),
        broken(slide, Goal::Shortest, "[2]", "not beside the blank"),
        broken(slide, Goal::Shortest, "[1]", "not yet at the target"),
        {one, Goal::First, right + answer(R"("412")"), Claim::Wrong},
    });
}

QByteArray opening(int node, int parent) {
    return QString(R"({"event":"open","node":%1,"parent":%2,"variable":10,"value":1})"
                   "\n")
        .arg(node)
        .arg(parent)
        .toUtf8();
}

TEST(Protocol, ABadEventEndsTheRunAndKeepsWhatWasChecked) {
    std::vector<Case> cases;
    QByteArray chain;
    for (int node = 1; node <= 5001; ++node) {
        chain += opening(node, node - 1);
    }
    for (const auto& [script, reason] : std::vector<std::pair<QByteArray, const char*>>{
             {R"({"event":"dance"})", "none of that name"},
             {R"({"event":7})", "none of that name"},
             {opening(1, 2), "node 2 is not open"},
             {opening(1, 0) + opening(1, 0), "already open"},
             {opening(0, 0), "“node”"},
             {opening(1, 0).replace("10", "16"), "the cell 16, but cells run from 0 to 15"},
             {opening(1, 0).replace("10", "-1"), "the cell −1"},
             {opening(1, 0).replace("10", "1.5"), "“variable”"},
             {opening(1, 0).replace(":1}", ":5}"), "the digit 5"},
             {R"({"event":"close","node":4294967297})", "not open"},
             {R"({"event":"say","line":0})", "“line”"},
             {R"({"event":"say","text":3})", "a string"},
             {R"({"event":"set","variable":99,"value":1})", "“variable”"},
             {R"({"event":"candidates","variable":1,"values":[40]})", "“values”"},
             {R"({"event":"measure","name":"x","value":1e300})", "19 digits"},
             {R"({"event":"solution","solution":5})", "a list"},
             {R"({"event":"done","exhausted":"yes"})", "true or false"},
             {exhausted + right, "only prints"},
             {chain, "deeper"},
             {QByteArray(1'200'000, 'x'), "output limit"},
         }) {
        cases.push_back({one, Goal::Unique, right + script, Claim::Unchecked, reason});
    }
    expectAll(cases);
    const Heard heard(one, {.goal = Goal::Unique}, cases.front().script);
    EXPECT_EQ(heard.outcome.status, Status::Solved);
    EXPECT_EQ(heard.take->report()->detail, R"({"event":"dance"})");
}

TEST(Protocol, PlainAnswersAreReadAsJudgesTakeThem) {
    using enum Claim;
    expectAll(
        {
            {one, Goal::First, "4 1 2 3 \r\n3 2 1 4\r\n1 3 4 2\r\n\r\n2 4 3 1", Confirmed},
            {one, Goal::First, "4123\n3214\n1342\n2431\n", Confirmed},
            {one, Goal::First, "[4, 1, 2, 3]\n[3, 2, 1, 4]\n[1, 3, 4, 2]\n[2, 4, 3, 1]\n",
             Confirmed},
            {one, Goal::Unique, "4123\n3214\n1342\n2431\n", Unchecked, "does not claim"},
            {two, Goal::Count, "2\n", Confirmed},
            {none, Goal::First, "-1\n", Confirmed},
            {one, Goal::First, "-1\n", Wrong},
            {one, Goal::First, "Answer:\n4123\n3214\n1342\n2431\n", Unchecked,
             "only whole numbers"},
            {one, Goal::First, "", Unchecked, "no answer"},
            {board, Goal::Classic, "1 0\n3 1\n0 2\n2 3\n", Confirmed},
            {board, Goal::Fewest, "3\n", Confirmed},
            {board, Goal::Fewest, "2\n", Wrong, "the best is 3"},
            {square, Goal::Best, "5\n0 2 3\n", Confirmed},
            {maze::uniformPuzzle(2, 1, {maze::Operation::Subtract, 2}), Goal::Best, "-1\n",
             Confirmed},
            {square, Goal::Best, "-1\n", Wrong},
            {items, Goal::First, "5\n", Confirmed},
            {items, Goal::Count, "3\n", Confirmed},
            {items, Goal::Best, "9\n", Confirmed},
            {slide, Goal::Shortest, "1\n3\n", Confirmed},
        },
        true);
    const auto inputOf = [](const Puzzle& puzzle, Goal goal) {
        return roomOf(kindOf(puzzle)).dialect(puzzle, goal)->plainInput().toStdString();
    };
    EXPECT_EQ(inputOf(one, Goal::First), "4 1 2 3\n3 2 1 4\n1 3 0 2\n2 4 3 1\n");
    EXPECT_EQ(inputOf(board, Goal::Classic), "4\n");
    EXPECT_EQ(inputOf(queens::Puzzle{3, 2, {7}}, Goal::Most), "2 3\n1\n1 1 1\n0\n");
    EXPECT_EQ(inputOf(square, Goal::Best),
              "4 4\n0 1 + 2\n0 2 + 2\n1 3 + 2\n2 3 + 2\n1 0\n1 3\n0\n");
    EXPECT_EQ(inputOf(items, Goal::Count), "4 5\n5 5 3 2\n");
    EXPECT_EQ(inputOf(items, Goal::Best), "4 5\n5 1\n5 9\n3 4\n2 4\n");
    EXPECT_EQ(inputOf(slide, Goal::Shortest), "1 2\n0 3\n");
}

TEST(Protocol, AWideFrontierIsCountedBeyondWhatIsDrawn) {
    QByteArray script;
    for (int node = 1; node <= 70'000; ++node) {
        script += opening(node, 0);
    }
    const Heard heard(one, {}, script);
    EXPECT_EQ(heard.trace.frameAt(heard.trace.lastStep()).counters.nodes, 70'000);
    EXPECT_LE(heard.trace.tree().nodeCount(), 20'001);
    EXPECT_EQ(heard.outcome.notes.size(), 1);
}

/// Mostly in order, so that it gets far, but with no regard for the puzzle's rules.
QByteArray babble(Random& random, const Puzzle& puzzle) {
    const int variables = static_cast<int>(startingBoard(puzzle).size());
    std::vector<int> open{0};
    QByteArray script;
    for (int node = 1; node < 60; ++node) {
        const int spread = random.chance(0.02) ? 1000 : 2;
        QJsonArray numbers;
        for (int count = random.below(5); count > 0; --count) {
            numbers.push_back(kindOf(puzzle) == PuzzleKind::Queens
                                  ? QJsonValue(QJsonArray{random.below(3), random.below(3)})
                                  : QJsonValue(random.below(4)));
        }
        const QString name = random.pick(
            QStringList{"open", "open", "open", "close", "prune", "visit", "solution", "say"});
        const int named = random.pick(open);
        script += QJsonDocument({{"event", name},
                                 {"node", name == "open" ? node : named},
                                 {"parent", named},
                                 {"variable", random.below(variables + (spread / 1000))},
                                 {"value", kindOf(puzzle) == PuzzleKind::Maze
                                               ? random.below(spread * 2)
                                               : random.between(1, spread - 1)},
                                 {"waits", random.chance(0.3)},
                                 {"bound", random.below(9)},
                                 {"solution", numbers}})
                      .toJson(QJsonDocument::Compact) +
                  '\n';
        if (name == "open") {
            open.push_back(node);
        } else if (name == "close" && named != 0) {
            std::erase(open, named);
        }
    }
    return script + exhausted;
}

TEST(Protocol, NoStreamOfEventsSpoilsTheTrace) {
    Random random(15);
    for (const PuzzleKind kind : puzzleKinds) {
        StepNumber steps = 0;
        for (int round = 0; round < 60; ++round) {
            const Puzzle puzzle = randomSmallPuzzle(random, kind);
            const QByteArray script = babble(random, puzzle);
            const Heard heard(puzzle, {.goal = random.pick(goalsOf(kind)).goal}, script);
            ASSERT_TRUE(heard.isSound(puzzle)) << script.toStdString();
            steps += heard.trace.lastStep();
        }
        EXPECT_GT(steps, 600) << kindId(kind);
    }
}

TEST(Protocol, ACommandIsSplitWithoutAShell) {
    EXPECT_EQ(programFromCommand(R"( python3  'my solver.py' "a \"b\" \n" c\ d '' $HOME;*)", false)
                  .command,
              (QStringList{"python3", "my solver.py", R"(a "b" \n)", "c d", "", "$HOME;*"}));
    for (const char* typed : {"", "  ", "python3 'a", "a\\"}) {
        EXPECT_THROW(programFromCommand(typed, false), Refusal) << typed;
    }
}

} // namespace
} // namespace tansaku::programs
