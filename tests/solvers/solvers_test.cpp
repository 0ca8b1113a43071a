// Someone's own program in the real window. It is a test program of its own because a solver, once
// opened, stays in the list of engines.

#include "app/files/words.h"
#include "app/studio/race/race.h"
#include "app/studio/solvers/solvers.h"
#include "tests/app/programs/solver_files.h"
#include "tests/ui/window_test.h"

namespace tansaku {
namespace {

using namespace tansaku::testing;

class OwnSolver : public WindowTest {
protected:
    [[nodiscard]] tansaku::Run& run() const { return *studio().run(); }
    void awaitEnd() const {
        ASSERT_TRUE(eventually([&] { return run().finished(); }));
        settle();
    }
    void openGrid(const char* line) const {
        studio().load({sudoku::fromLine(line)});
        studio().setMode(Studio::WatchMode);
    }
    void watch(const QByteArray& text, bool plain = false) {
        studio().solvers()->choose(folder.python(text, plain));
        awaitEnd();
    }

    SolverFolder folder;
    const QByteArray honest = starterWith(PuzzleKind::Sudoku, "backtracking");
    /// It leaves a file for each run.
    const QByteArray telltale = "open(__file__ + '.ran', 'a').write('x')\n" + honest;
};

TEST_F(OwnSolver, IsMadeFromTheMenuForEveryPuzzleAndIsRight) {
    for (const char* id :
         {"sudoku-gentle", "queens-four", "maze-3", "subset-textbook", "tiles-near"}) {
        SCOPED_TRACE(id);
        load(id);
        studio().setMode(Studio::WatchMode);
        click("solver");
        click("New");
        click(files::words(programs::roomOf(studio().kind()).starters.front().name) + "…");
        answerFileDialog(scratch(id));
        awaitEnd();
        EXPECT_EQ(textOf("verdict"), "Right answer");
        EXPECT_TRUE(shows("import tansaku") || shows("heappop"));
        press(Qt::Key_S);
        ASSERT_TRUE(eventually([&] { return run().frame().counters.solutions == 1; }));
        EXPECT_TRUE(shows("tansaku.solution("));
        screenshot(QString("solver-") + id);
        studio().notify({}, Stage::Neutral);
        press(Qt::Key_E);
        EXPECT_TRUE(eventually(
            [&] { return shows("My solvers") && find(QString(id) + ".py") != nullptr; }));
        press(Qt::Key_Escape);
    }
    EXPECT_TRUE(QFile::exists(scratch("tansaku.py")));
}

TEST_F(OwnSolver, StopsAtALineAndShowsEachPrintAtItsStep) {
    openGrid(".1....2..3....3.");
    const QByteArray text = QByteArray(80, '\n') +
                            QByteArray(honest).replace(
                                "                search()",
                                "                print('<b>in', cell)\n                search()");
    watch(text);
    EXPECT_TRUE(shows("Nothing is printed"));
    press(Qt::Key_Right);
    ASSERT_TRUE(eventually([&] { return run().line() == lineOf(text, "with tansaku"); }));
    find("source")->forceActiveFocus();
    for (int line = run().line(); line < lineOf(text, "print("); ++line) {
        press(Qt::Key_Down);
    }
    press(Qt::Key_Return);
    studio().transport()->runOnTo(Transport::NextSolution);
    ASSERT_TRUE(eventually([&] { return !studio().transport()->playing(); }));
    EXPECT_EQ(run().line(), lineOf(text, "print("));
    EXPECT_EQ(textOf("sentence"), "The program prints: “<b>in 0”");
    EXPECT_TRUE(eventually([&] { return find("<b>in 0") != nullptr; }));
    press(Qt::Key_Left);
    EXPECT_TRUE(eventually([&] { return find("<b>in 0") == nullptr; }));
}

TEST_F(OwnSolver, OffersToRunASavedFileAndThenFindsItsBug) {
    openGrid("4123..141.42.431");
    watch(honest);
    EXPECT_EQ(find("solverAction"), nullptr);
    folder.write("solver1.py", QByteArray(honest).replace("grid[cell] = 0", "pass"));
    click("The file was saved. Run it again");
    ASSERT_TRUE(eventually([&] { return textOf("verdict") == "Wrong answer"; }));
    click("Find my bug");
    ASSERT_TRUE(eventually([&] { return run().step() == 24; }));
    EXPECT_TRUE(shows("takes back “r2c2=3”"));
    EXPECT_EQ(sudoku::toLine(run().scene().values), "412323141.42.431");
    screenshot("solver-bug");
    press(Qt::Key_G);
    EXPECT_EQ(sudoku::toLine(run().scene().values), "4123321413422431");
    press(Qt::Key_Left);
    EXPECT_FALSE(shows("takes back “r2c2=3”"));
}

TEST_F(OwnSolver, ShowsATracebackAtItsLineAndKeepsTheStepsBeforeIt) {
    openGrid(".1....2..3....3.");
    const QByteArray text = QByteArray(honest).replace("= digit\n", "= digit + 0 // (2 - cell)\n");
    watch(text);
    ASSERT_TRUE(eventually([&] { return run().atEnd(); }));
    EXPECT_EQ(run().line(), lineOf(text, "0 // (2"));
    EXPECT_EQ(textOf("verdict"), "The program failed");
    EXPECT_TRUE(eventually([&] {
        return find("ZeroDivisionError: integer division or modulo by zero") != nullptr ||
               shows("ZeroDivisionError: division");
    }));
    screenshot("solver-crash");
    press(Qt::Key_Home);
    press(Qt::Key_Right);
    EXPECT_TRUE(eventually([&] { return textOf("sentence") == "Try “r1c1=1”."; }));
}

TEST_F(OwnSolver, IsCheckedOnManyPuzzlesAndOpensTheOneThatFails) {
    load("sudoku-gentle");
    watch(QByteArray(honest).replace("puzzle.digits(cell)", "range(1, min(puzzle.size + 1, 4))"));
    click("solver");
    click("Check on many puzzles…");
    click("Open it, and find my bug");
    ASSERT_TRUE(eventually([&] { return run().program()->atMistake(); }));
    EXPECT_EQ(
        std::ranges::count(std::get<sudoku::Puzzle>(studio().workspace()->puzzle()).givens, 0), 1);
    EXPECT_TRUE(shows("=4”, which leads to a solution"));
}

TEST_F(OwnSolver, ThatIsPlainIsCheckedAndTimed) {
    load("sudoku-tough");
    studio().setMode(Studio::WatchMode);
    folder.write("2580.py", judgedSudoku);
    click("solver");
    click("Open a plain program for an online judge…");
    answerFileDialog(folder.path("2580.py"));
    ASSERT_TRUE(eventually([&] { return run().atEnd(); }));
    EXPECT_EQ(textOf("verdict"), "Right answer");
    EXPECT_TRUE(shows("rocessor time"));
}

TEST_F(OwnSolver, IsStoppedByEscapeAndOneThatCannotStartSaysSo) {
    openGrid(".1....2..3....3.");
    studio().solvers()->choose(
        folder.python("import tansaku\ntansaku.sudoku()\ntansaku.say('hm')\nwhile True: pass"));
    ASSERT_TRUE(eventually([&] { return run().lastStep() == 1; }));
    press(Qt::Key_Escape);
    awaitEnd();
    EXPECT_TRUE(shows("stopped before it finished"));

    click("solver");
    click("Run a command…");
    ASSERT_TRUE(eventually(
        [&] { return find("command") != nullptr && find("command")->hasActiveFocus(); }));
    press(Qt::Key_A, Qt::ControlModifier);
    type(scratch("missing"));
    press(Qt::Key_Return);
    EXPECT_TRUE(eventually([&] { return shows("is no program that can be started"); }));
}

TEST_F(OwnSolver, RacesWithItsOwnNodes) {
    load("sudoku-gentle");
    watch(honest);
    studio().race()->setLimit(30);
    studio().setMode(Studio::RaceMode);
    Race& race = *studio().race();
    race.setShare(1);
    ASSERT_TRUE(eventually([&] { return race.ready() && race.atRest(); }));
    Lane& lane = *race.lanes().at(1);
    EXPECT_EQ(lane.name(), "solver1.py");
    EXPECT_EQ(lane.timing()->finish().nodes, race.lanes().at(0)->timing()->finish().nodes);
    EXPECT_EQ(lane.run()->frame().counters.nodes, lane.timing()->finish().nodes);
    EXPECT_EQ(lane.mood(), Stage::Good);
}

TEST_F(OwnSolver, RunsOnlyWhenItIsChosen) {
    openGrid(".1....2..3....3.");
    watch(telltale);
    press(Qt::Key_Right);
    const files::Document saved = studio().snapshot();
    EXPECT_EQ(saved.view->engine, "backtrack");
    EXPECT_EQ(saved.view->step, 0);

    // A view that names it, the gallery's pictures, a race and an experiment all pass it over.
    files::Document forged = saved;
    forged.view->engine = run().engine().id;
    studio().workspace()->choice()->setEngine("dlx");
    studio().load(forged);
    press(Qt::Key_E);
    ASSERT_TRUE(eventually([&] { return find("solver1.py") != nullptr; }));
    press(Qt::Key_Escape);
    studio().setMode(Studio::RaceMode);
    studio().race()->addLane();
    ASSERT_TRUE(eventually([&] { return studio().race()->ready(); }));
    EXPECT_EQ(QFile(folder.path("solver1.py.ran")).size(), 1);
}

TEST_F(OwnSolver, AStopFollowsItsLineThroughAnEdit) {
    openGrid(".1....2..3....3.");
    watch(honest);
    studio().transport()->toggleStopLine(lineOf(honest, "tansaku.prune"));
    studio().transport()->toggleStopLine(lineOf(honest, "tansaku.solution"));
    const QByteArray edited =
        "# mine\n\n" + QByteArray(honest).replace("solution(grid)", "solution(grid[:])");
    folder.write("solver1.py", edited);
    press(Qt::Key_A);
    EXPECT_THAT(studio().transport()->stopLines(),
                ::testing::ElementsAre(lineOf(edited, "tansaku.prune")));
}

TEST_F(OwnSolver, IsRememberedWithoutBeingRunUntilItIsTakenOffTheLists) {
    openGrid(".1....2..3....3.");
    watch(telltale);
    const QString command = run().program()->command();
    const QStringList stored = studio().preferences()->recentSolvers;
    ASSERT_EQ(stored.size(), 1);
    const auto isOffered = [&] {
        return std::ranges::any_of(
            programs::offeredEngines(PuzzleKind::Sudoku), [&](const Description* engine) {
                return engine->isProgram() &&
                       programs::programOf(*engine)->commandLine() == command;
            });
    };
    click("solver");
    click("Take it off the lists");
    EXPECT_FALSE(isOffered() || run().program()->active());
    EXPECT_TRUE(studio().preferences()->recentSolvers.isEmpty());

    studio().preferences()->recentSolvers = stored;
    studio().solvers()->listRemembered();
    EXPECT_TRUE(isOffered());
    EXPECT_EQ(QFile(folder.path("solver1.py.ran")).size(), 1);
    click("solver");
    click("Open recent");
    click(command);
    awaitEnd();
    EXPECT_EQ(QFile(folder.path("solver1.py.ran")).size(), 2);
}

} // namespace
} // namespace tansaku
