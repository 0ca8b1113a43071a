// Someone's own program: how fast its events are taken in, what the Python file costs it, how soon
// a stop takes hold, and what marking a class takes.

#include "app/programs/trial.h"
#include "engine/trace/worker.h"
#include "tests/app/programs/solver_files.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>
#include <benchmark/benchmark.h>

namespace tansaku::programs {
namespace {

using namespace tansaku::testing;

const Puzzle tough = sudoku::fromLine(
    ".6.3...1....4..62...5.2...33...62......1.4......98...47...9.4...13..5....9...1.6.");

Worker::Job jobFor(const Program& program, const Puzzle& puzzle, const Request& request) {

    return [=, id = enlist(kindOf(puzzle), program).id](Recorder& recorder,
                                                        const std::stop_token& stop) {
        Request stoppable = request;
        stoppable.stop = stop;
        return solve(puzzle, id, stoppable, &recorder);
    };
}

/// As the window takes them, with the cursor at the end. The run is long enough to be folded.
void eventsFromCPlusPlus(benchmark::State& state) {
    const Puzzle empty = sudoku::Puzzle{};
    for ([[maybe_unused]] auto round : state) {
        const auto take = std::make_shared<Take>(true);
        Worker worker(startingBoard(empty),
                      jobFor(programFromFile(TANSAKU_EXAMPLE_SOLVER, false), empty,
                             {.goal = Goal::Count, .nodeLimit = 5'000'000, .attachment = take}));
        std::size_t mostBytes = 0;
        StepNumber steps = 0;
        for (bool finished = false; !finished; QThread::msleep(16)) {
            finished = worker.state().finished;
            worker.read([&](const Trace& trace) {
                steps = trace.lastStep();
                mostBytes = std::max(mostBytes, trace.bytes());
            });
            worker.moveCursor(steps);
        }
        state.counters["events"] = {static_cast<double>(steps), benchmark::Counter::kIsRate};
        state.counters["tapeMB"] = static_cast<double>(take->tape().bytes()) / (1 << 20);
        state.counters["steps"] = static_cast<double>(steps);
        state.counters["traceMB"] = static_cast<double>(mostBytes) / (1 << 20);
    }
}
BENCHMARK(eventsFromCPlusPlus)->UseRealTime()->Iterations(1)->Unit(benchmark::kSecond);

/// The same solver with every call of ours taken out but those that fetch the puzzle and end.
QByteArray bare(const QByteArray& text) {
    return QString(text)
        .replace(QRegularExpression(R"(with tansaku\..*:)"), "if True:")
        .replace(QRegularExpression(R"(tansaku\.(prune|solution|move)\(.*\))"), "pass")
        .replace(QRegularExpression(R"(tansaku\.generate\(.*\))"), "len(frontier)")
        .toUtf8();
}

void pythonUnwatched(benchmark::State& state, const Puzzle& puzzle, std::string_view starter,
                     Goal goal) {
    SolverFolder folder;
    const QByteArray text = starterWith(kindOf(puzzle), starter);
    const std::array programs{folder.python(text), folder.python(bare(text))};
    std::array<double, 2> least{1e9, 1e9};
    for ([[maybe_unused]] auto round : state) {
        for (std::size_t which = 0; which < 2; ++which) {
            least.at(which) = std::min(
                least.at(which),
                tryProgram(programs.at(which), puzzle, {.goal = goal}, false).outcome.seconds);
        }
    }
    state.counters["withSeconds"] = least[0];
    state.counters["bareSeconds"] = least[1];
    state.counters["ratio"] = least[0] / least[1];
}

Puzzle evenItems() {
    subset::Puzzle puzzle{.target = 241};
    for (int item = 1; item <= 22; ++item) {
        puzzle.items.push_back(2 * item);
    }
    return puzzle;
}

BENCHMARK_CAPTURE(pythonUnwatched, sudoku, tough, "backtracking", Goal::Unique)->Iterations(3);
BENCHMARK_CAPTURE(pythonUnwatched, queens, queens::Puzzle{2, 8}, "backtracking", Goal::Most)
    ->Iterations(3);
BENCHMARK_CAPTURE(pythonUnwatched, maze, maze::uniformPuzzle(5, 4, {maze::Operation::Add, 1}),
                  "backtracking", Goal::Routes)
    ->Iterations(3);
BENCHMARK_CAPTURE(pythonUnwatched, subset, evenItems(), "backtracking", Goal::Count)->Iterations(3);
BENCHMARK_CAPTURE(pythonUnwatched, tiles,
                  tiles::Puzzle{3, 3, {2, 1, 3, 4, 5, 6, 7, 8, 0}, tiles::blankLast(9)},
                  "best-first", Goal::Shortest)
    ->Iterations(3);

/// From the request until the run has its verdict, and none of the program's processes is left.
void stopping(benchmark::State& state) {
    SolverFolder folder;
    const Program program =
        folder.python("import os\nos.fork() or os.close(1) or os.setsid()\n" +
                      starterWith(PuzzleKind::Sudoku, "backtracking",
                                  {{"import tansaku",
                                    "import tansaku\nwhile os.getsid(0) == os.getpid(): pass"}}));
    double worst = 0;
    for ([[maybe_unused]] auto round : state) {
        Worker worker(startingBoard(tough),
                      jobFor(program, tough,
                             {.goal = Goal::Unique, .attachment = std::make_shared<Take>(true)}));
        QThread::msleep(400);
        QElapsedTimer clock;
        clock.start();
        worker.requestStop();
        while (!worker.state().finished) {
            QThread::usleep(200);
        }
        worst = std::max(worst, static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    state.counters["worstMilliseconds"] = worst;
}
BENCHMARK(stopping)->Iterations(20);

/// The most memory that the process has held, in MB. 0 once it has gone.
double peakOf(qint64 process) {
    QFile file(QString("/proc/%1/status").arg(process));
    const QString status = file.open(QIODevice::ReadOnly) ? file.readAll() : "";
    return status.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

/// One in ten floods, one crashes, and one is wrong.
void marking(benchmark::State& state) {
    const SolverFolder folder;
    QDir(folder.path("")).mkdir("class");
    folder.write("week.txt", "kind: sudoku\ntask: Small\nsize: 4, 6\nseeds: 1-2\n");
    const QByteArray honest = starterWith(PuzzleKind::Sudoku, "backtracking");
    const QByteArrayList astray{"while True: print('spam' * 99)", "1 / 0",
                                QByteArray(honest).replace("grid[cell] = 0", "pass")};
    for (int student = 0; student < state.range(); ++student) {
        folder.write(QString("class/%1.py").arg(student, 4, 10, QChar('0')),
                     astray.value(student % 10, honest));
    }
    for ([[maybe_unused]] auto round : state) {
        QProcess process;
        process.start(TANSAKU_CLI, {"mark", folder.path("week.txt"), folder.path("class"), "--out",
                                    folder.path("marks")});
        double peak = 0;
        while (!process.waitForFinished(10)) {
            peak = std::max(peak, peakOf(process.processId()));
        }
        if (process.exitCode() != 0) {
            state.SkipWithError(process.readAllStandardError().constData());
        }
        state.counters["peakMB"] = peak;
    }
}
BENCHMARK(marking)->Arg(20)->Arg(200)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace tansaku::programs
