#include "tests/ui/takeaway_test.h"

namespace tansaku {
namespace {

using ::testing::HasSubstr;

TEST_F(TakeAway, ExperimentPlotsTheFewestQueensAndSavesThem) {
    load("queens-cube-4");
    press(Qt::Key_E, Qt::ControlModifier);
    screenshot("experiment-empty");
    click("remove-backtrack");
    click("2D and 3D");
    pick("largest", "8");
    pick("largestCubePicker", "4");
    runExperiment();
    EXPECT_EQ(textOf("experimentProgress"), "20 of 20 runs");
    // Sizes 2 to 8 on the board and 2 to 4 in the cube, under two engines.
    const QList<Experiment::SummaryLine> rows = experiment().summary();
    EXPECT_EQ(rows.size(), 20);
    const auto fastest = std::ranges::find_if(rows, [](const Experiment::SummaryLine& row) {
        return row.size == 8 && row.cells.front() == "Fast, 2D";
    });
    ASSERT_NE(fastest, rows.end());
    const QString nodes =
        grouped(solve(queens::Puzzle{2, 8}, "fast", {.goal = Goal::Fewest}).nodes);
    EXPECT_EQ(fastest->cells.mid(1, 3), QStringList({"1 / 1", "100%", nodes}));
    EXPECT_NE(find(nodes), nullptr);
    screenshot("experiment-nodes");
    click("Fewest queens");
    screenshot("experiment-fewest");

    const QStringList labels = labelsOf(save("fewest.svg"));
    EXPECT_THAT(labels, ::testing::IsSupersetOf({"Fast, 2D", "Fast, 3D", "Fewest queens"}));
    EXPECT_GT(inkOf(save("fewest.png")), 0.01);
    const QByteArray csv = bytesOf(save("fewest.csv"));
    EXPECT_EQ(csv.count("\r\n"), 21);
    EXPECT_THAT(csv.toStdString(), HasSubstr(",8,2,fewest,fast,,1,solved,true,true,true,5,5,"));
}

TEST_F(TakeAway, ExperimentIsCancelledAtOnceAndKeepsItsRuns) {
    load("queens-cube-4");
    press(Qt::Key_E, Qt::ControlModifier);
    click("remove-propagate");
    click("remove-fast");
    pick("timeLimitPicker", "300 s");
    click("runExperiment");
    ASSERT_TRUE(eventually([&] { return experiment().done() >= 3; }));
    screenshot("experiment-running");
    click("runExperiment");
    EXPECT_FALSE(experiment().running());
    EXPECT_THAT(textOf("experimentProgress").toStdString(),
                ::testing::MatchesRegex("Stopped after [34] of 5 runs"));

    click("remove-backtrack");
    click("runExperiment");
    EXPECT_EQ(textOf("experimentProblem"), "An experiment needs at least one engine.");
    EXPECT_GE(experiment().done(), 3);
}

TEST_F(TakeAway, ExperimentTakesAnOpenList) {
    studio().documents()->openText("2.....4..2.....1\n1.....4..1.....2\n11..............\n");
    ASSERT_TRUE(eventually([&] { return studio().documents()->list()->count() == 3; }));
    press(Qt::Key_Escape);
    press(Qt::Key_E, Qt::ControlModifier);
    click("Maze");
    click("This list");
    runExperiment();
    EXPECT_EQ(textOf("experimentProgress"), "45 of 45 runs");
    screenshot("experiment-list");
    EXPECT_TRUE(labelsOf(save("list.svg")).contains("Puzzle"));
}

} // namespace
} // namespace tansaku
