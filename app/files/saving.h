#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace tansaku::files {

/// Whatever happens meanwhile, `path` holds its old content or the new, whole. Returns the
/// message on failure. A pipe or a device is written to, and not replaced.
[[nodiscard]] std::optional<QString> saveAtomically(const QString& path, const QByteArray& bytes);

/// Tells one content from another.
QByteArray digestOf(const QByteArray& bytes);
/// That of a `.tansaku` file. Empty when it cannot be read.
QByteArray digestOfFile(const QString& path);

} // namespace tansaku::files
