// How long the real window keeps a person waiting.

#include "app/window/window.h"
#include "app/files/saving.h"
#include "app/studio/documents/library.h"
#include "app/studio/race/race.h"
#include "app/views/tree/tree_view.h"
#include "engine/queens/geometry.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QTemporaryDir>
#include <QThread>
#include <benchmark/benchmark.h>

#include <ctime>

namespace tansaku {
namespace {

double milliseconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) / 1e6);
}

void wait(int duration) {
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

void waitUntil(const std::function<bool()>& condition) {
    while (!condition()) {
        wait(10);
    }
}

/// An open window that has shown its first frame.
struct Bench {
    Bench() {
        static int count = 0;
        [[maybe_unused]] static const QGuiApplication* const application =
            (Window::prepare(), new QGuiApplication(count, nullptr));
        program.emplace();
        window = program->open({1280, 720});
        QEventLoop loop;
        QObject::connect(window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
        loop.exec();
    }
    [[nodiscard]] Studio& studio() const { return program->studio(); }

    /// For each frame, the GUI thread's own processor time and that of the painting for which it
    /// is held up. The graphics driver's work is not included.
    void measureFrames(benchmark::State& state, int duration) const {
        std::vector<double> frames;
        double lastFrame = milliseconds(CLOCK_THREAD_CPUTIME_ID);
        double paintingFrom = 0;
        std::atomic<double> painting = 0;
        const QObject scope;
        QObject::connect(
            window, &QQuickWindow::beforeSynchronizing, &scope,
            [&] { paintingFrom = milliseconds(CLOCK_THREAD_CPUTIME_ID); }, Qt::DirectConnection);
        QObject::connect(
            window, &QQuickWindow::afterSynchronizing, &scope,
            [&] {
                if (QThread::currentThread() != window->thread()) {
                    painting = milliseconds(CLOCK_THREAD_CPUTIME_ID) - paintingFrom;
                }
            },
            Qt::DirectConnection);
        QObject::connect(window, &QQuickWindow::afterAnimating, &scope, [&] {
            const double now = milliseconds(CLOCK_THREAD_CPUTIME_ID);
            frames.push_back(now - std::exchange(lastFrame, now) + painting);
        });
        wait(duration);
        studio().transport()->pause();
        studio().race()->pause();
        wait(300);
        std::ranges::sort(frames);
        state.counters["frames"] = static_cast<double>(frames.size());
        state.counters["median_ms"] = frames.at(frames.size() / 2);
        state.counters["p95_ms"] = frames.at(frames.size() * 95 / 100);
    }

    std::optional<Window> program;
    QQuickWindow* window = nullptr;
};

/// It comes first, so that it pays for starting Qt. Loading the libraries is counted too.
void firstFrame(benchmark::State& state) {
    const double loading = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    for ([[maybe_unused]] auto round : state) {
        QElapsedTimer timer;
        timer.start();
        const Bench bench;
        state.counters["first_frame_ms"] = loading + static_cast<double>(timer.elapsed());
    }
}

void idle(benchmark::State& state) {
    const Bench bench;
    for ([[maybe_unused]] auto round : state) {
        double busiest = 0;
        for (const auto mode : {Studio::DrawMode, Studio::WatchMode, Studio::RaceMode}) {
            bench.studio().setMode(mode);
            waitUntil([&] {
                return bench.studio().race()->atRest() && !bench.studio().run()->searching();
            });
            wait(2000);
            const double before = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
            wait(2000);
            busiest = std::max(busiest, (milliseconds(CLOCK_PROCESS_CPUTIME_ID) - before) / 2);
        }
        state.counters["cpu_ms_a_second"] = busiest;
    }
}

void treeOfTwoMillionNodes(benchmark::State& state) {
    const Bench bench;
    bench.studio().load(*builtInPuzzle("maze-5"));
    bench.studio().workspace()->choice()->setEngine("backtrack");
    bench.studio().transport()->goTo(6'840'000);
    waitUntil([&] { return !bench.studio().transport()->playing(); });
    state.counters["nodes"] = static_cast<double>(bench.studio().run()->frame().counters.nodes);
    for (TreeView* tree : bench.window->findChildren<TreeView*>()) {
        tree->setIcicle(state.range() != 0);
    }
    bench.studio().transport()->setSpeed(9);
    for ([[maybe_unused]] auto round : state) {
        bench.studio().transport()->togglePlaying();
        bench.measureFrames(state, 4000);
    }
}

/// The worst case: the ways to 100 solutions, each some 60 levels deep, are all open.
void treeOfManySolutions(benchmark::State& state) {
    const Bench bench;
    bench.studio().load(
        {.puzzle = sudoku::fromLine(
             ".6.3...1....4..62...5.2....3...62......1.4......98........9.4...13..5....9......."),
         .view = files::View{.engine = "backtrack", .goal = Goal::Count}});
    bench.studio().transport()->goTo(2'700'000);
    waitUntil([&] { return !bench.studio().transport()->playing(); });
    const Counters counters = bench.studio().run()->frame().counters;
    state.counters["nodes"] = static_cast<double>(counters.nodes);
    state.counters["solutions"] = static_cast<double>(counters.solutions);
    bench.studio().transport()->setSpeed(7);
    for ([[maybe_unused]] auto round : state) {
        bench.studio().transport()->togglePlaying();
        bench.measureFrames(state, 4000);
    }
}

void fourLaneRace(benchmark::State& state) {
    const Bench bench;
    bench.studio().load(*builtInPuzzle("maze-5"));
    bench.studio().setMode(Studio::RaceMode);
    Race& race = *bench.studio().race();
    race.addLane();
    race.duration = 8;
    waitUntil([&] { return race.ready(); });
    for ([[maybe_unused]] auto round : state) {
        race.togglePlaying();
        bench.measureFrames(state, 7000);
    }
}

/// Stop, and then the next thing that a person might do: another engine.
void stopEveryEngine(benchmark::State& state) {
    const Bench bench;
    Studio& studio = bench.studio();
    for ([[maybe_unused]] auto round : state) {
        double slowest = 0;
        for (const char* puzzle : {"sudoku-sixteen", "sudoku-tough", "queens-cube-5", "maze-6"}) {
            studio.load(*builtInPuzzle(puzzle));
            for (const Description* engine : enginesOf(studio.kind())) {
                QElapsedTimer timer;
                timer.start();
                studio.transport()->stop();
                studio.workspace()->choice()->setEngine(
                    QString::fromStdString(std::string(engine->id)));
                slowest = std::max(slowest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
                studio.transport()->toEnd();
                wait(120);
            }
        }
        state.counters["slowest_ms"] = slowest;
    }
}

/// Opening and saving are timed by what they cost the GUI thread; then the list is scrolled.
void listOfFiftyThousand(benchmark::State& state) {
    const Bench bench;
    DocumentManager& documents = *bench.studio().documents();
    const QTemporaryDir folder;
    const QString line = files::write(*builtInPuzzle("sudoku-tough"), "line").text;
    const auto cost = [](const auto& action, const auto& done) {
        const double before = milliseconds(CLOCK_THREAD_CPUTIME_ID);
        action();
        waitUntil(done);
        return milliseconds(CLOCK_THREAD_CPUTIME_ID) - before;
    };
    for ([[maybe_unused]] auto round : state) {
        state.counters["save_ms"] =
            cost([&] { documents.saveAs(QUrl::fromLocalFile(folder.filePath("one.tansaku"))); },
                 [&] { return !bench.studio().notice().isEmpty(); });
        if (files::saveAtomically(folder.filePath("list"), line.repeated(50'000).toUtf8())) {
            state.SkipWithError("the list could not be written");
            break;
        }
        state.counters["open_ms"] = cost([&] { documents.openPath(folder.filePath("list")); },
                                         [&] { return !documents.busy(); });
        wait(500);
        QObject::connect(bench.window, &QQuickWindow::frameSwapped, bench.window, [&bench] {
            QKeyEvent down(QEvent::KeyPress, Qt::Key_Down, Qt::NoModifier);
            QCoreApplication::sendEvent(bench.window, &down);
        });
        bench.window->update();
        bench.measureFrames(state, 4000);
    }
}

/// Drags a cube round, a degree for each frame. The first argument is its
/// size, and the second says whether its layers are apart. The driver's work is included.
void turningCube(benchmark::State& state) {
    const Bench bench;
    queens::Puzzle puzzle{3, static_cast<int>(state.range(0))};
    // The 5-cube has its centre queen with all 26 rays. The 10-cube is filled until no cell is
    // free.
    puzzle.fixed = {puzzle.cellAt({puzzle.size / 2, puzzle.size / 2, puzzle.size / 2})};
    while (puzzle.size > 5 && !queens::freeCells(puzzle, puzzle.fixed).empty()) {
        puzzle.fixed.push_back(queens::freeCells(puzzle, puzzle.fixed).firstFrom(0));
    }
    std::ranges::sort(puzzle.fixed);
    bench.studio().load({puzzle});
    bench.studio().setMode(Studio::DrawMode);
    bench.studio().stage()->viewState()->setProperty("apart", state.range(1) != 0);
    wait(2000);

    QPointF at(330, 300);
    const auto send = [&](QEvent::Type type, Qt::MouseButton button) {
        QMouseEvent event(type, at, bench.window->mapToGlobal(at), button, Qt::LeftButton, {});
        QCoreApplication::sendEvent(bench.window, &event);
    };
    send(QEvent::MouseButtonPress, Qt::LeftButton);
    at.rx() += 20;
    int frames = 0;
    const QObject scope;
    QObject::connect(bench.window, &QQuickWindow::frameSwapped, &scope, [&] {
        at.rx() += ++frames / 90 % 2 == 0 ? 2.4 : -2.4;
        send(QEvent::MouseMove, Qt::NoButton);
    });
    send(QEvent::MouseMove, Qt::NoButton);
    wait(1500);
    for ([[maybe_unused]] auto round : state) {
        const int first = frames;
        const double before = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        QElapsedTimer timer;
        timer.start();
        wait(4000);
        state.counters["queens"] = static_cast<double>(puzzle.fixed.size());
        state.counters["frames_a_second"] = (frames - first) * 1e3 / timer.elapsed();
        state.counters["cpu_ms_a_frame"] =
            (milliseconds(CLOCK_PROCESS_CPUTIME_ID) - before) / (frames - first);
    }
}

BENCHMARK(firstFrame)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(idle)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(treeOfTwoMillionNodes)
    ->ArgName("icicle")
    ->DenseRange(0, 1)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(treeOfManySolutions)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(fourLaneRace)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(listOfFiftyThousand)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(turningCube)->ArgsProduct({{5, 10}, {0, 1}})->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(stopEveryEngine)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tansaku
