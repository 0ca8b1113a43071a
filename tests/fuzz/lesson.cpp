#include "app/files/lesson.h"

#include <QBuffer>
#include <QTextStream>

#include <cstdint>
#include <cstdlib>
#include <numeric>

namespace tansaku::files {
namespace {

Lesson lessonFrom(QByteArray bytes) {
    static const PuzzlesById builtIns{{"cube", {.puzzle = queens::Puzzle{3, 4}}}};
    QBuffer device(&bytes);
    device.open(QIODevice::ReadOnly);
    return readLesson(device, "fuzz", builtIns);
}

} // namespace
} // namespace tansaku::files

/// Aborts unless there is a message, or slides that can be written and read again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tansaku::files;
    const Lesson lesson =
        lessonFrom({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    if (!lesson.problem.isEmpty()) {
        return 0;
    }
    const Slide& slide = lesson.slides.at(lesson.slides.size() - 1);
    const Lesson again = lessonFrom(writeSlide(slide, {}).toUtf8());
    if (!again.problem.isEmpty() || again.slides.size() != 1 ||
        again.slides[0].anchor != slide.anchor ||
        again.slides[0].document.puzzle != slide.document.puzzle) {
        std::abort();
    }
    // Reversing the slides must not change what they show.
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const LessonText source = readLessonText(QTextStream(&bytes).readAll(), "fuzz", {});
    Lesson reversed = source.lesson;
    std::ranges::reverse(reversed.slides);
    std::vector<int> origins(reversed.slides.size());
    std::iota(origins.rbegin(), origins.rend(), 0);
    if (source.lesson.problem.isEmpty() &&
        !std::ranges::equal(rewriteLesson(source, reversed, origins, {}).lesson.slides,
                            reversed.slides, [](const Slide& one, const Slide& other) {
                                return writeSlide(one, {}) == writeSlide(other, {});
                            })) {
        std::abort();
    }
    return 0;
}
