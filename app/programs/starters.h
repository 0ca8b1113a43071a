#pragma once

#include "app/programs/room.h"

namespace tansaku::programs {

/// The name of the Python file that a starter imports.
constexpr QStringView libraryName = u"tansaku.py";
QByteArray libraryText();
QByteArray starterText(PuzzleKind kind, const Starter& starter);

/// PYTHONPATH=…, with a folder of the cache last that holds that file, for a solver that has none
/// beside it. Empty when it cannot be written.
QStringList libraryEnvironment();

/// Saves a starter, and the Python file beside it. Returns the message on failure.
[[nodiscard]] std::optional<QString> saveStarter(const QString& path, PuzzleKind kind,
                                                 const Starter& starter);

} // namespace tansaku::programs
