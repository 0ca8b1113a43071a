#include "app/marking/assignment.h"

#include <QBuffer>

#include <cstdlib>

/// Aborts unless there is a message, or tasks whose puzzles are valid and of the assignment's kind.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tansaku;
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    QBuffer device(&bytes);
    device.open(QIODevice::ReadOnly);
    const marking::Assignment assignment = marking::readAssignment(device, "fuzz");
    if (assignment.problem.isEmpty() == assignment.tasks.empty()) {
        std::abort();
    }
    for (const marking::Task& task : assignment.tasks) {
        for (const marking::Exercise& exercise : task.exercises) {
            validate(exercise.puzzle);
            if (kindOf(exercise.puzzle) != assignment.kind) {
                std::abort();
            }
        }
    }
    return 0;
}
