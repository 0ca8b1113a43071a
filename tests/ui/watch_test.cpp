#include "engine/catalogue/registry.h"
#include "tests/ui/window_test.h"

#include <QTest>

namespace tansaku {
namespace {

using ::testing::Contains;

class Watching : public WindowTest {
protected:
    [[nodiscard]] tansaku::Run& search() const { return *studio().run(); }
    [[nodiscard]] bool atRest() const {
        return eventually([&] { return !studio().transport()->playing(); });
    }
    void runWith(Qt::Key key) const {
        press(key);
        ASSERT_TRUE(atRest());
    }
};

TEST_F(Watching, StepsForwardsAndBackwardsByKeyAndByButton) {
    const QString opening = textOf("sentence");
    runWith(Qt::Key_Right);
    EXPECT_EQ(search().step(), 1);
    EXPECT_NE(textOf("sentence"), opening);
    click("Step forward (→)");
    ASSERT_TRUE(eventually([&] { return search().step() == 2; }));
    press(Qt::Key_Left);
    click("Step back (←)");
    EXPECT_EQ(textOf("sentence"), opening);
}

TEST_F(Watching, RunsOnToEachKindOfMomentAndClaimsNothingBeforeTheEnd) {
    load("subset-textbook");
    runWith(Qt::Key_S);
    EXPECT_EQ(textOf("sentence"), "The items taken make 25: a solution.");
    EXPECT_EQ(textOf("verdict"), "Complete method");
    runWith(Qt::Key_D);
    EXPECT_TRUE(shows("14 + 20 is above 25"));
    runWith(Qt::Key_B);
    EXPECT_EQ(textOf("sentence"), "Undo the decision about 11.");
    runWith(Qt::Key_End);
    EXPECT_EQ(textOf("verdict"), "Exact count");
    EXPECT_EQ(textOf("sentence"), "There are exactly 2 solutions.");

    load("queens-cube-4");
    runWith(Qt::Key_R);
    EXPECT_TRUE(shows("A new record"));
}

TEST_F(Watching, ALongRunSaysHowFarItHasComeUntilItEnds) {
    load("queens-cube-4");
    EXPECT_EQ(search().estimate(), "");
    // No machine settles this one while the test looks.
    search().start(queens::Puzzle{3, 10}, *findEngine(PuzzleKind::Queens, "fast"),
                   {.goal = Goal::Most});
    ASSERT_TRUE(eventually([&] { return search().estimate().endsWith("left"); }));
    EXPECT_THAT(textOf("outlook").toStdString(),
                ::testing::MatchesRegex("This round .[0-9]+.: .* done, .* left"));
    screenshot("watch-estimate");
    search().requestStop();
    EXPECT_TRUE(eventually([&] { return search().estimate().isEmpty(); }));
}

TEST_F(Watching, AnEngineThatChangesTheGoalSaysSo) {
    load("queens-five");
    studio().workspace()->choice()->setProperty("engine", "tabu");
    EXPECT_FALSE(shows("does not take that goal"));
    studio().workspace()->choice()->setProperty("engine", "propagate");
    EXPECT_TRUE(
        eventually([&] { return shows("It is now: fewest that cover, with no attacks."); }));
}

TEST_F(Watching, NoFigureOfATunedEngineStandsTwice) {
    for (const char* puzzle : {"sudoku-gentle", "queens-five", "maze-3"}) {
        load(puzzle);
        studio().workspace()->choice()->setEngine("fast");
        QStringList labels;
        for (const Figure& figure : search().figures()) {
            labels << figure.label.toLower();
        }
        EXPECT_GE(labels.size(), 3) << puzzle;
        EXPECT_EQ(labels.removeDuplicates(), 0) << puzzle;
    }
}

TEST_F(Watching, StopsOnALineAndWhenACellChanges) {
    load("sudoku-gentle");
    studio().preferences()->setProperty("speed", Transport::fastestSpeed());
    const tansaku::Run::Line line = search().code().back();
    click(line.words);
    runWith(Qt::Key_Space);
    EXPECT_EQ(search().line(), line.number);
    EXPECT_FALSE(search().atEnd());

    click("Clear the stops");
    const auto& values = search().frame().values;
    const int blank =
        static_cast<int>(std::find(values.begin() + 40, values.end(), 0) - values.begin());
    clickOn({blank});
    runWith(Qt::Key_Space);
    EXPECT_THAT(search().frame().changed, Contains(blank));
}

TEST_F(Watching, TheBoardOnScreenHasTheKeyboardWhetherPresentedOrNot) {
    for (int turn = 0; turn < 4; ++turn) {
        press(Qt::Key_F5);
        EXPECT_EQ(window().activeFocusItem(), find("board")) << turn;
    }
}

TEST_F(Watching, AHeadingOffersNoStop) {
    load("subset-textbook");
    click("search(i, sum):");
    EXPECT_THAT(studio().transport()->stopLines(), ::testing::IsEmpty());
}

TEST_F(Watching, TheGalleryOpensOnItsEngineAndTakesTheArrows) {
    load("sudoku-gentle");
    studio().workspace()->choice()->setEngine("anneal");
    press(Qt::Key_E);
    ASSERT_TRUE(
        eventually([&] { return window().activeFocusItem()->property("engine") == "anneal"; }));
    EXPECT_TRUE(window().contentItem()->contains(window().activeFocusItem()->mapToScene({0, 0})));
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    EXPECT_EQ(studio().workspace()->choice()->engineId(), "tabu");
}

TEST_F(Watching, AnEngineThatIsAddedLaterIsOfferedAndRuns) {
    load("subset-textbook");
    press(Qt::Key_E);
    press(Qt::Key_Escape);
    Description late;
    late.id = "late";
    late.name = {"X 15"};
    late.goals = {Goal::First, Goal::Count};
    addEngine<subset::Puzzle>(late, [](const subset::Puzzle& /*puzzle*/, Search& search) {
        search.giveUp({{"It has no idea."}});
    });
    press(Qt::Key_E);
    click("X 15");
    runWith(Qt::Key_End);
    EXPECT_TRUE(shows("It has no idea."));
}

TEST_F(Watching, TheTimelineScrubs) {
    runWith(Qt::Key_End);
    click("timeline");
    EXPECT_NEAR(static_cast<double>(search().step()) / static_cast<double>(search().lastStep()),
                0.5, 0.01);
}

TEST_F(Watching, AStoppedSearchSaysThatItIsUnproved) {
    load("queens-cube-5");
    runWith(Qt::Key_R);
    runWith(Qt::Key_Escape);
    EXPECT_EQ(textOf("verdict"), "Best so far");
    EXPECT_TRUE(shows("The search was stopped before it finished."));
}

TEST_F(Watching, ALocalSearchShowsPlotsAndProvesNothing) {
    load("sudoku-gentle");
    press(Qt::Key_E);
    type("annealing");
    click("Simulated annealing");
    ASSERT_TRUE(eventually([&] { return find("Choose an engine") == nullptr; }));
    EXPECT_EQ(textOf("verdict"), "Incomplete method");
    runWith(Qt::Key_End);
    EXPECT_EQ(textOf("verdict"), "Solved");
    EXPECT_TRUE(shows("Progress"));
}

TEST_F(Watching, ClashingGivensAreNamedBeforeAnySearch) {
    studio().load({sudoku::fromLine("1..1............")});
    settle();
    EXPECT_TRUE(textOf("sentence").contains("r1c1") && textOf("sentence").contains("r1c4"));
    runWith(Qt::Key_End);
    EXPECT_EQ(textOf("verdict"), "No solution");
    EXPECT_EQ(search().frame().counters.nodes, 0);
}

TEST_F(Watching, EditingAndSwitchingDuringARunIsSafe) {
    studio().preferences()->setProperty("speed", Transport::fastestSpeed());
    load("maze-6");
    press(Qt::Key_Space);
    ASSERT_TRUE(eventually([&] { return search().step() > 1000; }));
    maze::Puzzle edited = std::get<maze::Puzzle>(studio().workspace()->puzzle());
    edited.roads.front().operand += 1;
    studio().workspace()->draw(edited);
    EXPECT_EQ(search().step(), 0);
    EXPECT_EQ(*search().scene().puzzle, Puzzle(edited));
    press(Qt::Key_Space);
    click("Subset sum");
    runWith(Qt::Key_End);
    EXPECT_EQ(textOf("verdict"), "Exact count");
    // The window closes on a running search.
    load("queens-cube-5");
    press(Qt::Key_Space);
}

TEST_F(Watching, SaysWhenAProofRestsOnFloatingPoint) {
    studio().load({.puzzle = sudoku::fromLine("..343412..434321"),
                   .view = files::View{.engine = "ilp", .goal = Goal::Count}});
    studio().transport()->toEnd();
    EXPECT_TRUE(eventually([&] { return shows("This proof rests on floating-point tolerances"); }));
}

} // namespace
} // namespace tansaku
