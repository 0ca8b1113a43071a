#include "app/cli/input.h"

#include "app/cli/console.h"
#include "app/files/paths.h"

#include <QFile>

namespace tansaku::cli {

Flag fileFlag(bool required) {
    return {"FILE", "", translate("cli", "A file in any known format, or - for standard input"),
            required};
}

QString nameOf(const QString& path) {
    return path == u"-" ? translate("cli", "standard input")
                        : QString::fromUtf8(files::bytesOf(path));
}

ExitStatus forEachEntry(const QString& path, const files::Expectation& expectation,
                        const EntryVisitor& visit) {
    if (path.isEmpty()) {
        throw UsageError(translate("cli", "Name a file, or - for standard input."));
    }
    QFile file;
    if (path == u"-" && !file.open(stdin, QIODevice::ReadOnly)) {
        throw UsageError(fill(translate("files", "%1 could not be opened: %2"), nameOf(path),
                              file.errorString()));
    }
    if (const auto problem = file.isOpen() ? std::nullopt : files::openToRead(file, path)) {
        throw UsageError(*problem);
    }
    ExitStatus status = success;
    const auto problem = [&](const QString& message) {
        complain(message);
        status = badInput;
    };
    files::readStream(file, nameOf(path), {.entry = visit, .problem = problem, .notice = complain},
                      expectation);
    if (file.error() != QFile::NoError) {
        throw std::runtime_error(fill(translate("cli", "%1 could not be read to its end: %2"),
                                      nameOf(path), file.errorString())
                                     .toStdString());
    }
    return status;
}

} // namespace tansaku::cli
