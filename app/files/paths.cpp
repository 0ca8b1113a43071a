#include "app/files/paths.h"

#include "app/files/words.h"

#include <QDir>
#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>

namespace tansaku::files {
namespace {

constexpr char16_t firstEscape = 0xDC00;

} // namespace

QString pathFrom(const QByteArray& bytes) {
    QStringList names;
    for (const QByteArray& name : bytes.split('/')) {
        QString& text = names.emplace_back(QString::fromUtf8(name));
        if (text.toUtf8() != name) {
            text = QString::fromLatin1(name);
            for (QChar& symbol : text) {
                symbol = symbol.unicode() < 0x80 ? symbol : QChar(firstEscape + symbol.unicode());
            }
        }
    }
    return names.join(u'/');
}

bool isUtf8(const QString& path) {
    return path.isValidUtf16();
}

QByteArray bytesOf(const QString& path) {
    QByteArray bytes;
    for (qsizetype place = 0; place < path.size(); ++place) {
        if (path[place].isLowSurrogate()) {
            bytes += static_cast<char>(path[place].unicode() - firstEscape);
        } else {
            const bool pair = path[place].isHighSurrogate();
            bytes += path.mid(place, pair ? 2 : 1).toUtf8();
            place += pair ? 1 : 0;
        }
    }
    return bytes;
}

QString nameIn(const QString& path) {
    return QString::fromUtf8(bytesOf(path.section(u'/', -1, -1, QString::SectionSkipEmpty)));
}

QString absolutePathOf(const QString& path) {
    std::error_code unknown;
    const std::filesystem::path absolute =
        std::filesystem::absolute(bytesOf(path).toStdString(), unknown);
    return unknown ? path : QDir::cleanPath(pathFrom(absolute.c_str()));
}

std::optional<QString> openToRead(QFile& file, const QString& path) {
    QString cause;
    if (isUtf8(path)) {
        file.setFileName(path);
    } else if (const int descriptor = ::open(bytesOf(path).constData(), O_RDONLY | O_CLOEXEC);
               descriptor < 0) {
        cause = qt_error_string(errno);
    } else if (file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle)) {
        return std::nullopt;
    }
    if (cause.isEmpty() && file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return fill(translate("files", "%1 could not be opened: %2"), QString::fromUtf8(bytesOf(path)),
                cause.isEmpty() ? file.errorString() : cause);
}

QString reachable(const QString& folder) {
    const int descriptor =
        isUtf8(folder) ? -1 : ::open(bytesOf(folder).constData(), O_PATH | O_DIRECTORY | O_CLOEXEC);
    return descriptor < 0 ? folder : fill("/proc/self/fd/%1", descriptor);
}

} // namespace tansaku::files
