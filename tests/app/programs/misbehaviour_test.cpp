// Programs that go astray get a reason, and leave no process behind.

#include "app/programs/trial.h"
#include "tests/app/programs/solver_files.h"

#include <QDir>
#include <QProcess>
#include <QThread>
#include <gmock/gmock.h>

#include <future>

namespace tansaku::programs {
namespace {

using namespace tansaku::testing;
using ::testing::HasSubstr;

const Puzzle puzzle = sudoku::fromLine(".1....2..3....3.");

/// Starts a child that leaves its group and its parent, and waits until that has happened.
const QByteArray escape = R"(import os, time
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        open(__file__ + ".escaped", "w").close()
        time.sleep(600)
    os._exit(0)
while not os.path.exists(__file__ + ".escaped"): time.sleep(0.01)
)";

class Misbehaviour : public ::testing::Test {
protected:
    void TearDown() override { EXPECT_EQ(processesLeft(), 0); }

    /// Each has the test's own folder on its command line.
    [[nodiscard]] int processesLeft() const {
        int count = 0;
        for (const QString& process : QDir("/proc").entryList({"[0-9]*"})) {
            QFile file("/proc/" + process + "/cmdline");
            count +=
                file.open(QIODevice::ReadOnly) && file.readAll().contains(folder.path("").toUtf8());
        }
        return count;
    }

    static bool eventually(const std::function<bool()>& condition) {
        for (int wait = 0; wait < 6000 && !condition(); ++wait) {
            QThread::msleep(10);
        }
        return condition();
    }

    Trial expectFailure(const QByteArray& text, const char* reason, double seconds = 60) {
        Trial trial = tryProgram(folder.python(text), puzzle,
                                 {.options = {{"megabytes", 200}}, .timeLimit = seconds}, true);
        EXPECT_THAT(trial.reason.toStdString(), HasSubstr(reason));
        EXPECT_EQ(trial.outcome.status, Status::Unknown);
        EXPECT_EQ(trial.outcome.claim, Claim::Unchecked);
        return trial;
    }

    SolverFolder folder;
};

TEST_F(Misbehaviour, AnExceptionGivesItsLineAndKeepsTheStepsBeforeIt) {
    const QByteArray text =
        starterWith(PuzzleKind::Sudoku, "backtracking",
                    {{"grid[cell] = digit", "grid[cell] = digit + 0 // (2 - cell)"}});
    const Trial trial = expectFailure(text, "ZeroDivisionError");
    EXPECT_EQ(trial.take->report()->line, lineOf(text, "// (2"));
    EXPECT_EQ(trial.take->report()->lastLines.front(), "Traceback (most recent call last):");
    EXPECT_GT(trial.outcome.nodes, 3);
    EXPECT_EQ(expectFailure("x = 1\ndef (:\n", "SyntaxError").take->report()->line, 2);
}

TEST_F(Misbehaviour, ACrash) {
    expectFailure("import os; os.abort()", "signal 6");
    expectFailure("raise SystemExit(3)", "exit status 3");
    expectFailure(starterWith(PuzzleKind::Queens, "rows"), "written for queens");
}

TEST_F(Misbehaviour, AHang) {
    expectFailure("while True: pass", "time limit of 0.3 s", 0.3);
    expectFailure("import os, time; os.close(1); os.close(2); time.sleep(600)", "time limit", 0.3);
    expectFailure("import signal, os\nfor s in (1, 2, 15): signal.signal(s, signal.SIG_IGN)\n"
                  "os.fork()\nwhile True: pass",
                  "time limit", 0.3);
}

TEST_F(Misbehaviour, AFlood) {
    expectFailure("while True: print('spam ' * 20)", "output limit");
    expectFailure("import sys\nwhile True: sys.stderr.write('x' * 9999)", "output limit");
    expectFailure("kept = []\nwhile True: kept.append(b'x' * 10**7)", "memory limit of 200 MB");
    EXPECT_THAT(tryProgram({{"yes", R"({"event":"say"})"}}, puzzle, {.timeLimit = 0.2}, false)
                    .reason.toStdString(),
                HasSubstr("time limit"));
    const Program forker =
        folder.python("import os, time\nfor _ in range(7): os.fork()\ntime.sleep(600)");
    EXPECT_EQ(tryProgram(forker, puzzle, {.options = {{"megabytes", 100'000}}}, false).reason,
              "The program passed the limit of 64 processes.");
}

TEST_F(Misbehaviour, Nonsense) {
    expectFailure("import sys; sys.stdout.buffer.write(bytes(range(256)) * 9)",
                  "without sending any event");
    expectFailure(R"(print('{"event":"close","node":"seven"}'))", "bad event");
    const Trial trial = expectFailure(R"(raise SystemExit("\x1b[2J"))", "[2J");
    EXPECT_FALSE(trial.reason.contains(QChar(0x1b)));
}

TEST_F(Misbehaviour, AChildThatIsLeftRunningIsEndedAndTheAnswerStands) {
    const Trial trial = tryProgram(
        folder.python(escape + starterWith(PuzzleKind::Sudoku, "backtracking")), puzzle, {}, false);
    EXPECT_TRUE(trial.right);
    EXPECT_THAT(render(trial.outcome.notes.at(0), {}), HasSubstr("left child processes running"));
}

TEST_F(Misbehaviour, OneThatLingersAfterItsAnswerIsDismissed) {
    const Trial trial = tryProgram(folder.python(starterWith(PuzzleKind::Sudoku, "backtracking") +
                                                 "import time; time.sleep(600)"),
                                   puzzle, {.goal = Goal::Count}, false);
    EXPECT_TRUE(trial.right);
}

TEST_F(Misbehaviour, StopEndsEveryProcess) {
    const Program program = folder.python(escape + "while True: pass");
    const std::stop_source stop;
    auto trial = std::async(std::launch::async, [&] {
        return tryProgram(program, puzzle, {.stop = stop.get_token()}, true);
    });
    EXPECT_TRUE(eventually([&] { return QFile::exists(program.source + ".escaped"); }));
    EXPECT_GE(processesLeft(), 3);
    stop.request_stop();
    EXPECT_THAT(trial.get().reason.toStdString(), HasSubstr("stopped before it finished"));
}

TEST_F(Misbehaviour, KillingTansakuEndsThemToo) {
    const Program program = folder.python(escape + "while True: pass");
    QProcess process;
    process.start(TANSAKU_CLI,
                  {"solve", "queens", "--size", "4", "--program", program.command.join(' ')});
    ASSERT_TRUE(eventually([&] { return QFile::exists(program.source + ".escaped"); }));
    process.kill();
    process.waitForFinished();
    EXPECT_TRUE(eventually([&] { return processesLeft() == 0; }));
}

TEST_F(Misbehaviour, ACommandThatCannotStartIsRefused) {
    folder.write("data", "not a program");
    for (const QString& path : {folder.path("missing"), folder.path("data")}) {
        EXPECT_THROW(tryProgram({{path}}, puzzle, {}, true), Refusal);
    }
}

TEST_F(Misbehaviour, AnEndlessLoopOrRecursionIsPlacedInItsOwnSource) {
    expectFailure("x = 0\nwhile x == 0: x + 1", "time limit of 1 s. It was on line 2.", 1);
    const Trial trial = expectFailure(starterWith(PuzzleKind::Sudoku, "backtracking",
                                                  {{"grid[cell] = digit", "grid[cell] == digit"}}),
                                      "calls itself without end");
    EXPECT_THAT(trial.take->report()->lastLines.join('\n').toStdString(),
                ::testing::Not(HasSubstr("tansaku.py")));
}

TEST_F(Misbehaviour, OneThatCannotStartStillHasItsPlaceInARace) {
    const Entry entry =
        timeAndRecord(puzzle, enlist(PuzzleKind::Sudoku, {{folder.path("gone")}}).id, {}, 1);
    EXPECT_TRUE(entry.take->report()->failed);
    EXPECT_THAT(render(entry.timing.outcome.reason, {}), HasSubstr("could not be started"));
}

} // namespace
} // namespace tansaku::programs
