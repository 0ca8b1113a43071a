// How long each built-in slide takes to be ready when it is jumped to, with nothing prepared.

#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/classroom.h"
#include "app/window/window.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QTimer>
#include <benchmark/benchmark.h>

#include <ctime>

namespace tansaku {
namespace {

/// Of all threads, so that a busy machine changes it little, and one core would take as long.
double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void waitUntil(const std::function<bool()>& condition) {
    while (!condition()) {
        QEventLoop loop;
        QTimer::singleShot(5, &loop, &QEventLoop::quit);
        loop.exec();
    }
}

void slowestSlide(benchmark::State& state) {
    static int count = 0;
    [[maybe_unused]] static const QGuiApplication* const application =
        (Window::prepare(), new QGuiApplication(count, nullptr));
    Window program;
    QQuickWindow* window = program.open({1280, 720});
    Classroom& classroom = *program.studio().classroom();
    const files::Lesson lesson = builtInLessons().at(state.range() - 1);
    for ([[maybe_unused]] auto round : state) {
        for (std::size_t index = 0; index < lesson.slides.size(); ++index) {
            program.studio().setMode(Studio::DrawMode);
            waitForDestruction();
            const double before = processorSeconds();
            classroom.take({.title = lesson.title, .slides = {lesson.slides[index]}}, true);
            waitUntil([&] { return classroom.ready(); });
            window->grabWindow();
            if (const double taken = processorSeconds() - before; taken > state.counters["cpu_s"]) {
                state.counters["cpu_s"] = taken;
                state.counters["slide"] = static_cast<double>(index + 1);
            }
        }
    }
}

BENCHMARK(slowestSlide)
    ->ArgName("lesson")
    ->DenseRange(1, 12)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace tansaku
