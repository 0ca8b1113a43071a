#pragma once

// A file's name is any bytes, but Qt can only open names in UTF-8. So a path is a `QString` in
// which each byte of any other name is a lone surrogate, and it reaches the system through these.

#include <QFile>

#include <optional>

namespace tansaku::files {

QString pathFrom(const QByteArray& bytes);
QByteArray bytesOf(const QString& path);
/// Whether Qt can be given the path as it is.
bool isUtf8(const QString& path);

/// The last part of the path, fit to show.
QString nameIn(const QString& path);
QString absolutePathOf(const QString& path);

/// Opens a file for reading. Returns the message on failure.
[[nodiscard]] std::optional<QString> openToRead(QFile& file, const QString& path);
/// A name by which Qt reaches a folder that exists, for as long as the program runs.
QString reachable(const QString& folder);

} // namespace tansaku::files
