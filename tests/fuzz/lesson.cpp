#include "app/files/lesson.h"

#include <QBuffer>

#include <cstdint>
#include <cstdlib>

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
    return 0;
}
