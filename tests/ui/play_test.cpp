#include "tests/ui/play_test.h"

#include <QQuickItem>

namespace tansaku {
namespace {

using ::testing::ElementsAre;

TEST_F(Playing, AWholeSudokuByKeyboardWithAMistakeAndAPause) {
    open("sudoku-tiny");
    walk("RR");
    type("4");
    ask(Qt::Key_K);
    EXPECT_EQ(game().mood(), Stage::Good);
    walk("RR");
    type("3");
    walk("L");
    type("1");
    const QString solution = "2413314212344321";
    const std::vector<int> lastGood = scene().values;
    walk("LD");
    type("3");
    ask(Qt::Key_K);
    EXPECT_EQ(game().mood(), Stage::Bad);
    EXPECT_FALSE(textOf("sentence").contains("r2c2"));
    ask(Qt::Key_H);
    EXPECT_TRUE(shows("Go back"));
    ask(Qt::Key_H);
    screenshot("play-sudoku-mistake");
    ask(Qt::Key_H);
    EXPECT_EQ(scene().values, lastGood);

    type("p");
    EXPECT_TRUE(shows("Paused"));
    screenshot("play-paused");
    type("1p");
    EXPECT_EQ(scene().values, lastGood);
    for (int cell = 5; cell < 16; ++cell) {
        type(solution[cell]);
        walk(cell % 4 == 3 ? "RD" : "R");
    }
    walk("D");
    EXPECT_FALSE(game().won());
    type(solution[4]);
    EXPECT_TRUE(wins());
    EXPECT_EQ(game().hintsUsed(), 1);
    screenshot("play-sudoku-won");
    click("Play again");
    EXPECT_EQ(scene().values, startingBoard(*scene().puzzle));
}

TEST_F(Playing, SudokuHintsComeInStagesAndEveryStepIsListed) {
    open("sudoku-tough");
    screenshot("play-sudoku");
    const std::vector<int> start = scene().values;
    click("Give me a hint");
    ASSERT_TRUE(eventually([&] { return shows("Show me why"); }));
    const QString look = textOf("sentence");
    screenshot("play-sudoku-look");
    click("Show me why");
    EXPECT_NE(textOf("sentence"), look);
    EXPECT_FALSE(scene().highlight.spots.empty());
    EXPECT_EQ(scene().values, start);
    screenshot("play-sudoku-idea");
    click("Make the move");
    EXPECT_EQ(std::ranges::count(scene().values, 0), std::ranges::count(start, 0) - 1);

    click("All steps");
    ASSERT_TRUE(eventually([&] { return shows("Steps available: "); }));
    const Highlight first = scene().highlight;
    press(Qt::Key_Down);
    EXPECT_NE(scene().highlight, first);
    screenshot("play-sudoku-steps");

    const QString english = textOf("sentence");
    studio().preferences()->setProperty("language", "ja");
    settle();
    screenshot("play-sudoku-ja");
    studio().preferences()->setProperty("language", "en");
    settle();
    EXPECT_EQ(textOf("sentence"), english);
    EXPECT_EQ(game().hintStage(), 2);
    type("h");
    EXPECT_EQ(std::ranges::count(scene().values, 0), std::ranges::count(start, 0) - 2);
    EXPECT_EQ(find("steps"), nullptr);
    EXPECT_TRUE(find("board")->hasActiveFocus());
}

TEST_F(Playing, PencilMarksAndColoursAreSavedWithTheirHistory) {
    open("sudoku-tiny");
    drag({{1}, {3}});
    click("Centre");
    click("digit3");
    press(Qt::Key_2, Qt::AltModifier);
    const sudoku::Digits three = sudoku::digitBit(3);
    EXPECT_THAT(std::vector(scene().candidates.begin(), scene().candidates.begin() + 5),
                ElementsAre(0, three, three, three, 0));
    EXPECT_EQ(std::ranges::count(scene().colours, 2), 3);
    clickOn({1});
    ask(Qt::Key_H);
    EXPECT_TRUE(game().mistaken()) << "r1c2 is 4, which its marks leave out";
    click("Automatic marks");
    EXPECT_EQ(scene().candidates[4], sudoku::digitBit(1) | three);
    type("z4");
    click("Undo");
    screenshot("play-sudoku-marks");

    studio().documents()->saveAs(QUrl::fromLocalFile(scratch("game.tansaku")));
    ASSERT_TRUE(eventually([&] { return !studio().workspace()->modified(); }));
    load("sudoku-six");
    press(Qt::Key_W, Qt::ControlModifier);
    studio().documents()->openPath(scratch("game.tansaku"));
    ASSERT_TRUE(eventually([&] { return studio().mode() == Studio::PlayMode; }));
    EXPECT_EQ(game().hintsUsed(), 1);
    EXPECT_EQ(scene().values[1], 0);
    click("Redo");
    EXPECT_EQ(scene().values[1], 4);
    click("Undo");
    EXPECT_EQ(scene().colours[1], 2);
    click("Undo");
    EXPECT_EQ(scene().colours[1], 0);
    EXPECT_EQ(scene().candidates[1], three);
}

TEST_F(Playing, EightQueensWithARefusalAWrongMoveAndAHandOver) {
    open("queens-eight");
    clickOn({0});
    clickOn({27});
    EXPECT_EQ(scene().values[27], queens::nothing);
    EXPECT_TRUE(says("attacked by the queen at (0,0), along a diagonal"));
    EXPECT_THAT(scene().highlight.links, ElementsAre(Highlight::Link{{0}, {27}}));
    screenshot("play-queens-refused");
    // No solution has a knight's move from the corner.
    clickOn({10});
    click("Check");
    ASSERT_TRUE(eventually([&] { return game().mood() == Stage::Bad; }));
    click("Give me a hint");
    click("Go back");
    EXPECT_EQ(scene().values[10], queens::nothing);
    EXPECT_EQ(scene().values[0], queens::queen);
    clickOn({12});
    ask(Qt::Key_H);
    ask(Qt::Key_H);
    screenshot("play-queens-idea");

    click("Watch from here");
    press(Qt::Key_End);
    ASSERT_TRUE(eventually([&] { return studio().run()->atEnd(); }));
    EXPECT_THAT(std::get<queens::Puzzle>(*studio().run()->scene().puzzle).fixed,
                ElementsAre(0, 12));
    EXPECT_EQ(std::ranges::count(studio().run()->scene().values, queens::queen), 8);
    screenshot("play-handed-over");

    press(Qt::Key_P, Qt::ControlModifier);
    for (const int cell : {23, 29, 34, 46, 49, 59}) {
        EXPECT_FALSE(game().won());
        clickOn({cell});
    }
    EXPECT_TRUE(wins());
    screenshot("play-queens-won");
}

TEST_F(Playing, HintsAloneCoverTheFourCubeWithFourQueens) {
    open("queens-cube-4");
    ask(Qt::Key_H);
    ask(Qt::Key_H);
    screenshot("play-cube-idea");
    followHints();
    EXPECT_TRUE(wins());
    EXPECT_EQ(std::ranges::count(scene().values, queens::queen), 4);
    screenshot("play-cube-won");
}

TEST_F(Playing, ACoverTakesQueensWhoAttackEachOther) {
    open("queens-five");
    EXPECT_TRUE(says("queens may attack each other"));
    // Five on the long diagonal cover the board.
    for (const int cell : {0, 18, 36}) {
        clickOn({cell});
        EXPECT_EQ(scene().values[cell], queens::queen);
        EXPECT_NE(game().mood(), Stage::Bad);
    }
    ask(Qt::Key_H);
    ask(Qt::Key_H);
    EXPECT_TRUE(says("attacked or not"));
    screenshot("play-cover-idea");
    followHints();
    EXPECT_TRUE(wins());
    EXPECT_EQ(std::ranges::count(scene().values, queens::queen), 5);
    screenshot("play-cover-won");

    studio().workspace()->choice()->setGoal(Goal::Fewest);
    EXPECT_TRUE(says("attack each other"));
    EXPECT_FALSE(game().won());
}

TEST_F(Playing, AMazeIsDraggedComparedAndThenWonByHints) {
    open("maze-3");
    drag({{0, true}, {2, true}, {5, true}, {2, true}});
    EXPECT_THAT(route(), ElementsAre(0, 1, 2));
    EXPECT_TRUE(shows("4 + 1 = 5"));
    walk("DLLU");
    EXPECT_TRUE(says("cut off"));
    screenshot("play-maze-cut-off");
    walk("R");
    EXPECT_TRUE(says("used already"));
    walk("DDRR");
    EXPECT_THAT(route(), ElementsAre(0, 1, 2, 5, 4, 3, 6, 7, 8));
    ASSERT_TRUE(eventually([&] { return shows("You can do better"); }));
    EXPECT_TRUE(scene().comparison.empty());
    click("Show the answer");
    EXPECT_FALSE(scene().comparison.empty());
    EXPECT_FALSE(game().won());
    screenshot("play-maze-compared");

    ask(Qt::Key_H);
    EXPECT_TRUE(game().mistaken());
    ask(Qt::Key_H);
    screenshot("play-maze-mistake");
    click("Go back");
    ask(Qt::Key_K);
    EXPECT_TRUE(says("The best score is still possible."));
    ask(Qt::Key_H);
    ask(Qt::Key_H);
    screenshot("play-maze-idea");
    followHints();
    EXPECT_TRUE(wins());
    screenshot("play-maze-won");
}

TEST_F(Playing, TheArithmeticModeAsksForEachTotal) {
    open("maze-3");
    click("Ask me for each total");
    walk("R");
    EXPECT_TRUE(says("1 + 3 = ?"));
    type("5\r");
    EXPECT_TRUE(says("Not quite"));
    EXPECT_THAT(route(), ElementsAre(0));
    type("4\r");
    clickOn({4, true});
    click("9");
    click("Erase");
    click("8");
    screenshot("play-maze-arithmetic");
    click("That is my total");
    EXPECT_THAT(route(), ElementsAre(0, 1, 4));
    EXPECT_TRUE(shows("4 × 2 = 8"));

    EXPECT_TRUE(eventually([&] { return shows("0:01") || game().clock() > "0:01"; }));
    click("Hide the timer");
    EXPECT_EQ(find("time"), nullptr);
    type("?");
    EXPECT_TRUE(shows("Maze: walk or retrace"));
    screenshot("shortcuts");
}

TEST_F(Playing, ALongSearchLeavesTheWindowFreeAndCanBeCancelled) {
    studio().load({queens::Puzzle{3, 9, {1}}});
    studio().workspace()->choice()->setGoal(Goal::Fewest);
    press(Qt::Key_P, Qt::ControlModifier);
    QTest::keyClick(&window(), Qt::Key_H);
    EXPECT_TRUE(shows("Thinking… Cancel"));
    QTest::keyClick(&window(), Qt::Key_Escape);
    EXPECT_FALSE(game().busy());
    EXPECT_EQ(textOf("sentence"), "Cancelled.");
    EXPECT_EQ(game().hintsUsed(), 0);
    screenshot("play-cube-9");
}

} // namespace
} // namespace tansaku
