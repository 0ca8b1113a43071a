// A slide keeps what was on screen, and takes it home.

#include "app/queens/studio/cube/cube_view.h"
#include "app/queens/studio/queens_view_state.h"
#include "app/studio/race/race.h"
#include "app/views/tree/tree_view.h"
#include "tests/ui/editor_test.h"

#include <QProcess>

namespace tansaku {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class KeptViews : public Editor {
protected:
    /// Through a file and another launch, so that nothing is left over from the studio.
    void comeBackToIt() {
        press(Qt::Key_M, Qt::ControlModifier);
        click("Start a new lesson");
        saveLesson("kept.lesson");
        relaunch();
        open(scratch("kept.lesson"));
    }

    [[nodiscard]] CubeView& cube() const {
        EXPECT_TRUE(eventually([&] { return find("cubeView") != nullptr; }));
        return *qobject_cast<CubeView*>(find("cubeView"));
    }
    [[nodiscard]] QueensViewState& look() const {
        return *qobject_cast<QueensViewState*>(studio().stage()->viewState());
    }

    static std::string wordsOf(const QString& pdf) {
        QProcess reader;
        reader.start("pdftotext", {"-layout", pdf, "-"});
        EXPECT_TRUE(reader.waitForFinished());
        return reader.readAllStandardOutput().toStdString();
    }
};

TEST_F(KeptViews, QueensPlacedByHandAndTheTurnedCube) {
    load("queens-cube-4");
    studio().setMode(Studio::PlayMode);
    settle();
    clickOn({0});
    clickOn({27});
    look().setRayFamilies(4);
    cube().forceActiveFocus();
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Up, Qt::Key_Plus}) {
        press(key);
    }
    const Orbit turned = cube().orbit();
    const std::vector<int> placed = studio().stage()->scene().values;
    ASSERT_EQ(std::ranges::count(placed, queens::queen), 2);
    comeBackToIt();
    EXPECT_EQ(studio().stage()->scene().values, placed);
    EXPECT_EQ(look().rayFamilies(), 4);
    EXPECT_EQ(cube().orbit().yaw, turned.yaw);
    EXPECT_EQ(cube().orbit().pitch, turned.pitch);
    EXPECT_NEAR(cube().orbit().zoom, turned.zoom, 0.01);
    clickOn({0});
    click("Restart");
    EXPECT_EQ(studio().stage()->scene().values, placed);
}

TEST_F(KeptViews, TheIcicleAndTheCubesView) {
    load("queens-cube-4");
    runOn("backtrack", 300);
    find("tree")->parentItem()->setProperty("current", 1);
    look().setApart(false);
    look().setAxis(0);
    settle();
    cube().look(CubeView::Top);
    ASSERT_TRUE(eventually([&] { return look().kept().contains("camera"); }));
    comeBackToIt();
    EXPECT_EQ(classroom().run()->step(), 300);
    EXPECT_TRUE(qobject_cast<TreeView*>(find("tree"))->icicle());
    EXPECT_FALSE(look().apart());
    EXPECT_EQ(look().axis(), 0);
    EXPECT_EQ(cube().camera(), CubeView::Top);
}

TEST_F(KeptViews, ARaceWithItsLanesAndItsClock) {
    load("subset-eight");
    studio().setMode(Studio::RaceMode);
    Race& race = *studio().race();
    race.lanes().back()->choice()->setSeed(9);
    race.setByNodes(true);
    press(Qt::Key_T);
    ASSERT_TRUE(eventually([&] { return race.ready(); }));
    race.setReading(120);
    ASSERT_TRUE(eventually([&] { return race.atRest(); }));
    const files::Contest contest = race.contest();
    const QString standing = textOf("standing");
    comeBackToIt();
    EXPECT_EQ(classroom().race()->contest(), contest);
    EXPECT_EQ(textOf("standing"), standing);
    EXPECT_NE(find("laneTree1"), nullptr);
    press(Qt::Key_Down);
    EXPECT_EQ(textOf("clock"), "121 nodes");
    click("Try it yourself");
    EXPECT_EQ(studio().mode(), Studio::RaceMode);
    EXPECT_EQ(studio().race()->contest(), contest);
}

TEST_F(KeptViews, AnExperimentIsRunAgainToTheSameNodes) {
    const auto nodesOf = [](const Experiment& run) {
        std::vector<std::uint64_t> nodes;
        for (const experiment::Trial& trial : run.results()->trials()) {
            nodes.push_back(trial.outcome.nodes);
        }
        return nodes;
    };
    load("subset-eight");
    press(Qt::Key_E, Qt::ControlModifier);
    experiment().smallest = 4;
    experiment().largest = 9;
    runExperiment();
    const std::vector<std::uint64_t> before = nodesOf(experiment());
    ASSERT_GT(before.size(), 10);
    comeBackToIt();
    EXPECT_NE(find("sizesPlot"), nullptr);
    EXPECT_EQ(nodesOf(*classroom().study()), before);
}

TEST_F(KeptViews, EveryKindOfSlideOpensAndIsPrinted) {
    open(QDir::cleanPath(TANSAKU_FIXTURES "/../lesson-2/desk.lesson"));
    EXPECT_EQ(studio().stage()->scene().values.at(21), queens::queen);
    EXPECT_EQ(cube().orbit().yaw, -20);
    classroom().turnTo(2);
    awaitSlide();
    EXPECT_EQ(classroom().race()->reading(), 0);
    click("Reveal");
    EXPECT_EQ(classroom().race()->reading(), 100);
    click("Next");
    awaitSlide();
    EXPECT_EQ(classroom().study()->done(), 4);

    press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    const std::string handout = wordsOf(save("desk.pdf"));
    EXPECT_THAT(handout.substr(0, handout.find("Answers")),
                AllOf(HasSubstr("1. By hand"), HasSubstr("Is 5 the fewest?"),
                      HasSubstr("4 of 4 runs"), Not(HasSubstr("Backtracking.")),
                      Not(HasSubstr("volunteer"))));
    EXPECT_THAT(handout.substr(handout.find("Answers")), HasSubstr("Backtracking."));
    click("Speaker's notes");
    click("Answers, on pages of their own");
    EXPECT_THAT(wordsOf(save("notes.pdf")),
                AllOf(HasSubstr("volunteer"), Not(HasSubstr("Answers"))));
    EXPECT_TRUE(bytesOf(save("desk.html")).contains("Who leads after 100 nodes?"));
    EXPECT_EQ(classroom().index(), 3) << "the slide on screen is left alone";
}

TEST_F(KeptViews, AStretchOfARunGoesHomeAndAnEndlessSlideCanBeCancelled) {
    load("sudoku-tough");
    runOn("backtrack", 5000);
    press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    find("fromField")->forceActiveFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type("4990");
    const QByteArray page = bytesOf(save("run.html"));
    EXPECT_TRUE(page.contains("The search goes on after step 5,000."));
    EXPECT_FALSE(page.contains("is sampled"));
    EXPECT_EQ(studio().run()->step(), 5000);
    click("Close");

    classroom().openText("slide: Far\npuzzle: cube 9\nengine: fast\nstop: end\n", "far");
    press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    beginSaving("far.html");
    click("cancelExport");
    EXPECT_FALSE(exporter().busy());
    EXPECT_FALSE(QFile::exists(scratch("far.html")));
}

} // namespace
} // namespace tansaku
