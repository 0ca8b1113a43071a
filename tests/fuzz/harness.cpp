#include "tests/fuzz/harness.h"

#include "app/files/reading.h"
#include "app/files/writing.h"

#include <QBuffer>

namespace tansaku::fuzz {
namespace {

void require(bool condition, const char* promise) {
    if (!condition) {
        qFatal("broken promise: %s", promise);
    }
}

void check(const files::Document& document) {
    validate(document.puzzle);
    for (const files::Format& format : files::formatsFor(kindOf(document.puzzle))) {
        // The solvers' encodings run to megabytes, and hold nothing of the input but its digits.
        if (format.forSolvers || (format.link && startingBoard(document.puzzle).size() != 81)) {
            continue;
        }
        const files::Written written = files::write(document, format.id);
        if (format.id == u"tansaku") {
            const files::Reading back = files::readText(written.text, "written");
            require(back.entries.size() == 1, "what is saved opens");
            const files::Document& opened = back.entries.front().document;
            require(opened.puzzle == document.puzzle && opened.game == document.game &&
                        opened.view == document.view,
                    "the native file keeps everything");
        }
    }
}

} // namespace

void read(std::string_view kind, const std::uint8_t* data, std::size_t size) {
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    for (const std::optional<PuzzleKind> expected :
         {kindFromId(kind), std::optional<PuzzleKind>()}) {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        int answers = 0;
        const auto entry = [&](files::Entry&& found) {
            check(found.document);
            return ++answers < 3;
        };
        files::readStream(buffer, "input",
                          {.entry = entry,
                           .problem = [&](const QString&) { ++answers; },
                           .notice = [](const QString&) {}},
                          {.kind = expected});
        require(answers > 0, "there is a puzzle or a message");
    }
}

} // namespace tansaku::fuzz
