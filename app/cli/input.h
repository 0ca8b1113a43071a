#pragma once

#include "app/cli/command.h"
#include "app/files/reading.h"

namespace tansaku::cli {

/// Returns whether to read on.
using EntryVisitor = std::function<bool(files::Entry&&)>;

/// The positional argument FILE.
Flag fileFlag(bool required = true);

/// What messages call the file.
QString nameOf(const QString& path);

/// Streams the puzzles of a file, or of standard input for "-".
/// Problems and notices go to standard error, and any problem makes the result `badInput`.
[[nodiscard]] ExitStatus forEachEntry(const QString& path, const files::Expectation& expectation,
                                      const EntryVisitor& visit);

} // namespace tansaku::cli
