// The real `tansaku-cli mark`. Confinement is tried on the test's own files and server.

#include "app/marking/workshop.h"
#include "tests/app/programs/solver_files.h"
#include "tests/cli/program.h"

#include <QDir>
#include <QThread>
#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace tansaku::cli {
namespace {

using namespace tansaku::testing;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Marking : public ::testing::Test {
protected:
    Marking() {
        QDir(folder.path("")).mkpath("class");
        folder.write("week.txt",
                     "kind: sudoku\ntime: 20\ntask: Small\nsize: 4\nseeds: 1-2\npoints: 5\n");
    }

    [[nodiscard]] QStringList command(const QStringList& more,
                                      const QString& assignment = {}) const {
        return QStringList{"mark", assignment.isEmpty() ? folder.path("week.txt") : assignment,
                           folder.path("class"), "--out", folder.path("marks")} +
               more;
    }
    [[nodiscard]] Ran mark(const QStringList& more, const QString& assignment = {}) const {
        return runProgram(TANSAKU_CLI, command(more, assignment));
    }
    [[nodiscard]] std::string contentOf(const QString& name) const {
        QFile file(folder.path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "missing";
    }
    static std::vector<double> pointsIn(const Ran& ran) {
        EXPECT_EQ(ran.status, 0) << ran.errors;
        std::vector<double> points;
        for (const QJsonObject& row : ran.objects()) {
            points.push_back(row["points"].toDouble());
        }
        return points;
    }

    SolverFolder folder;
    const QByteArray honest = starterWith(PuzzleKind::Sudoku, "backtracking");
};

class Confined : public Marking {
protected:
    void SetUp() override {
        if (const std::optional<QString> cause = marking::whyNoSandbox()) {
            GTEST_SKIP() << "bubblewrap cannot start here";
        }
    }
};

TEST_F(Confined, OneBadSubmissionCostsOnlyItsOwnRow) {
    QDir(folder.path("class")).mkpath("d");
    folder.write("class/a.py", honest);
    folder.write("class/b.py", "import os; os.abort()");
    folder.write("class/c.cpp", "int main( {");
    ASSERT_TRUE(
        QFile::copy(TANSAKU_EXAMPLES "/own_solver/solver.cpp", folder.path("class/d/solver.cpp")));
    folder.write("class/e.py", "while True: print('spam' * 99)");
    folder.write("class/f.zip", "PK");
    ASSERT_TRUE(QFile::link(folder.path("class/a.py"), folder.path("class/g.py")));
    folder.write("class/h.py", starterWith(PuzzleKind::Sudoku, "backtracking",
                                           {{"puzzle.digits(cell)", "range(1, 4)"}}));
    folder.write("class/tansaku.py", "raise SystemExit('not ours')");
    const Ran ran = mark({"--json"});
    EXPECT_THAT(pointsIn(ran), ElementsAre(10, 0, 0, 10, 0, 0, 0, 0));
    EXPECT_THAT(ran.errors, HasSubstr("own report"));
    EXPECT_THAT(contentOf("marks/a.py.txt"), HasSubstr("Node counts are the program's own report"));
    EXPECT_THAT(contentOf("marks/b.py.txt"), HasSubstr("signal 6"));
    EXPECT_THAT(contentOf("marks/c.cpp.txt"), HasSubstr("does not compile"));
    EXPECT_THAT(contentOf("marks/e.py.txt"), HasSubstr("output limit"));
    EXPECT_THAT(contentOf("marks/h.py.txt"), HasSubstr("=4”"));
}

TEST_F(Confined, ASubmissionReachesNothingButItsScratchFolder) {
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    ASSERT_EQ(bind(server, reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(listen(server, 9), 0);
    ASSERT_EQ(getsockname(server, reinterpret_cast<sockaddr*>(&address), &size), 0);
    QDir(folder.path("")).mkpath("home");
    folder.write("home/diary", "secret");
    folder.write("class/neighbour.py", honest);
    folder.write("class/prober.py", QString(R"(import os, socket
def works(act):
    try:
        act()
        return 1
    except OSError:
        return 0
raise SystemExit(str([
    works(lambda: socket.create_connection(("127.0.0.1", %1), 5)),
    works(lambda: open("%2home/diary").read()),
    works(lambda: open("%2class/neighbour.py").read()),
    works(lambda: open("%2week.txt").read()),
    works(lambda: open("%2left", "w")),
    works(lambda: open(__file__, "a")),
    works(lambda: open(os.path.dirname(__file__) + "/.beside", "w")),
    int("TEST_SECRET" in os.environ),
    works(lambda: open("note", "x"))]))
)")
                                        .arg(ntohs(address.sin_port))
                                        .arg(folder.path("") + "/")
                                        .toUtf8());
    const auto findings = [&](const QStringList& more) {
        const Ran ran =
            runProgram("env", QStringList{"HOME=" + folder.path("home"), "TEST_SECRET=1",
                                          "PATH=/usr/bin:/bin", TANSAKU_CLI} +
                                  command(more));
        EXPECT_EQ(ran.status, 0) << ran.errors;
        const QString report = QString::fromStdString(contentOf("marks/prober.py.txt"));
        // Its second run says the same, since each gets an empty scratch folder.
        return report.section("seed 2", 1).section('[', 1).section(']', 0, 0);
    };
    pollfd knocked{server, POLLIN, 0};
    EXPECT_EQ(findings({}), "0, 0, 0, 0, 0, 0, 0, 0, 1");
    EXPECT_EQ(poll(&knocked, 1, 0), 0);
    EXPECT_EQ(contentOf("left"), "missing");
    // Each probe does work outside the sandbox.
    EXPECT_EQ(findings({"--trust"}), "1, 1, 1, 1, 1, 1, 1, 1, 1");
    EXPECT_EQ(poll(&knocked, 1, 0), 1);
    close(server);
}

TEST_F(Marking, RefusesWithoutASandboxUnlessTrusted) {
    folder.write("class/a.py", "open(__file__ + '.ran', 'w')");
    const Ran ran =
        runProgram("env", QStringList{"PATH=" + folder.path("class"), TANSAKU_CLI} + command({}));
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.errors, HasSubstr("--trust"));
    EXPECT_EQ(contentOf("class/a.py.ran"), "missing");
}

TEST_F(Marking, NamesAndOutputStayText) {
    folder.write("class/=HYPERLINK(\"x\"),$(touch y);\x1b[2J.py",
                 "raise SystemExit('@a;=b\\x1b[2J')");
    folder.write("class/-김민수.py", honest);
    const Ran ran = mark({"--trust", "--csv"});
    const QStringList rows = QString::fromStdString(ran.output).split("\r\n");
    ASSERT_EQ(rows.size(), 4) << ran.errors;
    EXPECT_EQ(
        rows[0],
        "submission,points,possible,Small,nodes (self-reported),seconds,first fault,check by hand");
    EXPECT_TRUE(rows[1].startsWith("'-김민수.py,10,10,10,")) << ran.output;
    EXPECT_TRUE(rows[2].startsWith(R"("'=HYPERLINK(""x""),$(touch y);)")) << ran.output;
    EXPECT_THAT(ran.output, HasSubstr("@a;'=b"));
    EXPECT_EQ((ran.output + mark({"--trust"}).output).find('\x1b'), std::string::npos);
    EXPECT_EQ(contentOf("marks/marks.csv"), "\xEF\xBB\xBF" + ran.output);
    EXPECT_EQ(QDir(folder.path("marks")).entryList({"*.txt"}).size(), 2);
}

TEST_F(Marking, AnInterruptedRunResumesAndAChangeIsMarkedAgain) {
    const QByteArray runs = folder.path("runs").toUtf8();
    const auto counted = [&](const QByteArray& name) {
        return "open('" + runs + "', 'a').write('" + name + "')\n";
    };
    folder.write("class/a.py", counted("a") + honest);
    folder.write("class/b.py", counted("b") + "import os, time\nwhile not os.path.exists('" + runs +
                                   ".go'): time.sleep(0.01)\n" + honest);
    QProcess process;
    process.start(TANSAKU_CLI, command({"--trust", "--threads", "1"}));
    for (int wait = 0; wait < 6000 && contentOf("runs") != "aab"; ++wait) {
        QThread::msleep(10);
    }
    process.terminate();
    const Ran stopped = finish(process);
    EXPECT_EQ(stopped.status, 1);
    EXPECT_THAT(stopped.errors, HasSubstr("Stopped after 1 of 2"));
    EXPECT_EQ(contentOf("marks/marks.csv"), "missing");

    folder.write("runs.go", "");
    EXPECT_THAT(pointsIn(mark({"--trust", "--json"})), ElementsAre(10, 10));
    EXPECT_EQ(contentOf("runs"), "aabbb");
    folder.write("class/a.py", counted("A"));
    EXPECT_THAT(pointsIn(mark({"--trust", "--json"})), ElementsAre(0, 10));
    EXPECT_EQ(contentOf("runs"), "aabbbAA");
}

TEST_F(Marking, TheShippedAssignmentsCanBeWonAndTellSolversApart) {
    const auto pointsFor = [&](const char* name, const QByteArray& weak, const QByteArray& strong) {
        folder.write("class/a.py", weak);
        folder.write("class/b.py", strong);
        return pointsIn(mark({"--trust", "--json"},
                             QString(TANSAKU_EXAMPLES "/assignments/%1.assignment").arg(name)));
    };
    const auto someThenAll =
        ElementsAre(::testing::AllOf(::testing::Ge(30), ::testing::Lt(100)), 100);
    const QByteArray fewestDigits = "cell = min((c for c, d in enumerate(grid) if not d), "
                                    "key=lambda c: sum(fits(c, d) for d in puzzle.digits(c)))";
    EXPECT_THAT(pointsFor("sudoku", honest,
                          starterWith(PuzzleKind::Sudoku, "backtracking",
                                      {{"cell = grid.index(0)", fewestDigits}})),
                someThenAll);
    EXPECT_THAT(
        pointsFor("tiles",
                  starterWith(PuzzleKind::Tiles, "best-first",
                              {{"puzzle.distance(cell, home(tile))", "cell != home(tile)"}}),
                  starterWith(PuzzleKind::Tiles, "best-first")),
        someThenAll);
    EXPECT_THAT(pointsFor("queens",
                          "print([0, 1, 0, 0, 2, 10, 4, 40, 92, 0, 0, 0, 0][int(input())])",
                          judgedQueens),
                someThenAll);
}

TEST_F(Marking, FoldersAreTakenAsStudentsHandThemIn) {
    for (const char* made : {"class/ada/unpacked/hw", "class/bo"}) {
        QDir(folder.path("")).mkpath(made);
    }
    folder.write("class/ada/unpacked/hw/mine.py", honest);
    QFile example(TANSAKU_EXAMPLES "/own_solver/solver.cpp");
    ASSERT_TRUE(example.open(QIODevice::ReadOnly));
    folder.write("class/bo/part.cpp", example.readAll()
                                          .replace("int main()", "int work()")
                                          .replace(".run();", ".run(); return 0;"));
    folder.write("class/bo/main.cpp", "int work(); int main() { return work(); }");
    // One student's file of this name does not make the class one submission.
    folder.write("class/solver.py", honest);
    EXPECT_THAT(pointsIn(mark({"--trust", "--json"})), ElementsAre(10, 10, 10));
}

TEST_F(Marking, ASolverThatReportsNoWorkIsPointedOut) {
    folder.write("week.txt", "kind: sudoku\ntask: Small\nsize: 4\nnodes: 500\n");
    folder.write("class/a.py", honest);
    folder.write("class/b.py",
                 QByteArray(honest).replace("with tansaku.choose(cell, digit):", "if True:"));
    const std::vector<QJsonObject> rows = mark({"--trust", "--json"}).objects();
    EXPECT_FALSE(rows.at(0).contains("doubt"));
    EXPECT_THAT(rows.at(1)["doubt"].toString().toStdString(), HasSubstr("0 nodes"));
}

} // namespace
} // namespace tansaku::cli
