#include "app/files/saving.h"

#include "app/files/limits.h"
#include "app/files/paths.h"
#include "app/files/words.h"

#include <QCryptographicHash>
#include <QSaveFile>
#include <QUuid>
#include <fcntl.h>

#include <cerrno>
#include <filesystem>

namespace tansaku::files {
namespace {

namespace fs = std::filesystem;

// Each of these returns the cause of a failure.

std::optional<QString> replace(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return file.errorString();
    }
    // In Qt 6.4 `commit` overlooks a failure to write the last buffer, so that is flushed first,
    // and a write that fails part of the way through leaves its cause only in `errno`.
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        return qt_error_string(errno);
    }
    return file.commit() ? std::nullopt : std::optional(file.errorString());
}

/// For a name that Qt cannot write: saves under another beside it, and renames.
std::optional<QString> replaceByRenaming(const fs::path& target, const QByteArray& bytes) {
    const QString name = u'.' + QUuid::createUuid().toString(QUuid::Id128);
    const fs::path folder = target.parent_path();
    if (auto cause = replace(reachable(pathFrom(folder.c_str())) + u'/' + name, bytes)) {
        return cause;
    }
    const fs::path written = folder / name.toStdString();
    std::error_code error;
    if (const fs::file_status old = fs::status(target, error); fs::exists(old)) {
        fs::permissions(written, old.permissions(), error);
    }
    fs::rename(written, target, error);
    if (!error) {
        return std::nullopt;
    }
    QString cause = textOf(error.message());
    fs::remove(written, error);
    return cause;
}

std::optional<QString> pour(const fs::path& target, const QByteArray& bytes) {
    // Never created: a file in a missing device's place would swallow the output.
    const int descriptor = ::open(target.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    QFile file;
    const bool poured = descriptor >= 0 &&
                        file.open(descriptor, QIODevice::WriteOnly, QFile::AutoCloseHandle) &&
                        file.write(bytes) == bytes.size() && file.flush();
    return poured ? std::nullopt : std::optional(qt_error_string(errno));
}

} // namespace

std::optional<QString> saveAtomically(const QString& path, const QByteArray& bytes) {
    const QString absolute = absolutePathOf(path);
    const fs::path target = bytesOf(path).toStdString();
    std::error_code ignored;
    std::optional<QString> cause;
    // Standard output may lead to a file, which then holds the rest of the output too.
    if (fs::is_other(target, ignored) || absolute.startsWith(u"/dev/std") ||
        absolute.startsWith(u"/dev/fd/")) {
        cause = pour(target, bytes);
    } else if (isUtf8(absolute)) {
        cause = replace(path, bytes);
    } else {
        cause = replaceByRenaming(fs::weakly_canonical(bytesOf(absolute).toStdString(), ignored),
                                  bytes);
    }
    if (!cause) {
        return std::nullopt;
    }
    return fill(translate("files", "%1 could not be saved: %2"), QString::fromUtf8(bytesOf(path)),
                *cause);
}

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

QByteArray digestOfFile(const QString& path) {
    constexpr int longestCharacter = 4;
    QFile file;
    std::error_code ignored;
    if (!fs::is_regular_file(bytesOf(path).toStdString(), ignored) || openToRead(file, path)) {
        return {};
    }
    return digestOf(
        file.read(std::min<qint64>(file.size(), longestCharacter * limits::jsonCharacters)));
}

} // namespace tansaku::files
