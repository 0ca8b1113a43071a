// The commands that take --program, and the files that must not.

#include "app/files/lesson.h"
#include "app/files/reading.h"
#include "app/files/writing.h"
#include "tests/app/programs/solver_files.h"
#include "tests/cli/program.h"

#include <QBuffer>

namespace tansaku::cli {
namespace {

using namespace tansaku::testing;
using ::testing::HasSubstr;

class Commands : public ::testing::Test {
protected:
    [[nodiscard]] QString flagFor(const QByteArray& text) {
        return " --program \"" + folder.python(text).command.join(' ') + "\"";
    }

    SolverFolder folder;
    const QByteArray grid = "4123..141.42.431\n";
    const QByteArray forgetful =
        starterWith(PuzzleKind::Sudoku, "backtracking", {{"grid[cell] = 0", "pass"}});
};

TEST_F(Commands, SolveReportsTheClaim) {
    ASSERT_EQ(runCli("starter sudoku " + folder.path("mine.py")).status, 0);
    EXPECT_EQ(runCli("starter sudoku " + folder.path("mine.py")).status, 2);
    const QString solve = "solve sudoku - --json --goal unique";
    EXPECT_EQ(runCli(solve + " --program \"python3 " + folder.path("mine.py") + '"', grid)
                  .values("status proven claim count solution engine"),
              R"(["solved",true,"confirmed",1,"4123321413422431","program"])");
    const Ran wrong = runCli(solve + " --find-bug" + flagFor(forgetful), grid);
    EXPECT_EQ(wrong.values("status proven claim"), R"(["unknown",false,"wrong"])");
    EXPECT_EQ(wrong.objects().at(0)["bug"].toObject()["step"], 24);
    const Ran crashed = runCli(solve + flagFor("print('hi'); 1 / 0"), grid);
    EXPECT_EQ(crashed.values("status claim"), R"(["unknown","unchecked"])");
    EXPECT_THAT(crashed.values("reason output"),
                HasSubstr(R"(ZeroDivisionError: division by zero",["hi")"));
}

TEST_F(Commands, BadUsageAndACommandThatCannotStartAreStatusTwo) {
    for (const QString& flags :
         {" --program " + folder.path("missing"), QString(" --plain"),
          flagFor("") + " --engine dlx", QString(" --engine program"),
          " --program \"" + folder.path("x;") + " touch " + folder.path("made") + '"'}) {
        EXPECT_EQ(runCli("solve sudoku -" + flags, grid).status, 2) << flags.toStdString();
    }
    EXPECT_FALSE(QFile::exists(folder.path("made")));
    EXPECT_EQ(
        runCli("split queens --size 4 --parts 2 --out " + folder.path("job") + flagFor("")).status,
        2);
}

TEST_F(Commands, CheckGivesAPuzzleThatSolveAndTheStudioRead) {
    EXPECT_EQ(runCli("check sudoku --json --plain" + flagFor(judgedSudoku)).values("passed puzzle"),
              "[true,null]");
    const QString program = flagFor(forgetful);
    const Ran failed =
        runCli("check sudoku --json --goal count --out " + folder.path("small.tansaku") + program);
    EXPECT_EQ(failed.status, 1);
    const QJsonObject result = failed.objects().at(0);
    EXPECT_EQ(result["passed"], false);
    EXPECT_EQ(
        runCli("solve sudoku - --json --goal count" + program, result["puzzle"].toString().toUtf8())
            .objects()
            .at(0)["reason"],
        result["reason"]);
    EXPECT_EQ(files::readFile(folder.path("small.tansaku")).entries.at(0).document.view->goal,
              Goal::Count);
}

TEST_F(Commands, AnExperimentTakesAProgram) {
    const Ran ran = runCli(
        "experiment queens --goal classic --dim 2 --sizes 6 --engine rows --json --time-limit 30" +
        flagFor(starterWith(PuzzleKind::Queens, "rows")));
    ASSERT_EQ(ran.objects().size(), 2) << ran.errors;
    EXPECT_EQ(ran.objects()[1]["engine"], "program");
    EXPECT_EQ(ran.objects()[1]["nodes"], ran.objects()[0]["nodes"]);
}

TEST_F(Commands, NoFileCanNameAProgramEvenOneThatIsListed) {
    const std::string id(programs::enlist(PuzzleKind::Sudoku, folder.python("")).id);
    const QString saved =
        files::write({.puzzle = sudoku::fromLine(".1....2..3....3."), .view = files::View{id}},
                     "tansaku")
            .text;
    const files::Reading reading = files::readText(saved, "saved");
    EXPECT_EQ(reading.entries.at(0).document.view, std::nullopt);
    EXPECT_EQ(reading.notices.size(), 1);

    QByteArray lesson =
        "slide: A\npuzzle: .1....2..3....3.\nengine: " + QByteArray::fromStdString(id);
    QBuffer buffer(&lesson);
    buffer.open(QIODevice::ReadOnly);
    EXPECT_THAT(files::readLesson(buffer, "lesson", {}).problem.toStdString(),
                HasSubstr("is not known here"));
}

TEST_F(Commands, TheLessonsProgramTakesTheStepsThatItsSlidesShow) {
    const files::Lesson lesson = files::readLessonFile(TANSAKU_LESSONS "/12-own-solver.lesson", {});
    const Puzzle& puzzle = lesson.slides.at(0).document.puzzle;
    const auto run = [&](const QByteArray& text) {
        return solve(puzzle, programs::enlist(PuzzleKind::Sudoku, folder.python(text)).id, {});
    };
    QByteArray whole = lesson.slides.back().listing.join('\n').toUtf8();
    EXPECT_EQ(run(whole).claim, Claim::Confirmed);
    EXPECT_EQ(run(whole).nodes, solve(puzzle, "backtrack", {}).nodes);
    // Both mistakes that the last slide suggests show on this very grid.
    EXPECT_EQ(run(QByteArray(whole).replace("grid[cell] = 0", "pass")).claim, Claim::Wrong);
    EXPECT_EQ(run(whole.replace(" + puzzle.box(cell)", "")).claim, Claim::Wrong);
    // Each stage on the way runs, and has only not yet said that it is done.
    for (const files::Slide& slide : std::span(lesson.slides).first(4)) {
        EXPECT_THAT(run(slide.listing.join('\n').toUtf8()).reason.text.source,
                    HasSubstr("ended without"));
    }
}

TEST_F(Commands, ASolverWithoutTheLibraryBesideItIsLentOne) {
    const QString program = flagFor(starterWith(PuzzleKind::Sudoku, "backtracking"));
    ASSERT_TRUE(QFile::remove(folder.path("tansaku.py")));
    EXPECT_EQ(runCli("solve sudoku - --json" + program, grid).values("claim"), R"(["confirmed"])");
}

TEST_F(Commands, AnExperimentTellsAWrongAnswerFromAnUnfinishedRun) {
    const QString program = flagFor(
        starterWith(PuzzleKind::Sudoku, "backtracking", {{"seen += puzzle.box(cell)", "pass"}}));
    const QString experiment = "experiment sudoku - --engine dlx --time-limit 30" + program;
    EXPECT_THAT(runCli(experiment, "4123........2431").output,
                HasSubstr("size 4, wrong answers: 1"));
    EXPECT_THAT(runCli(experiment + " --csv", "4123........2431").output, HasSubstr("it is wrong"));
}

} // namespace
} // namespace tansaku::cli
