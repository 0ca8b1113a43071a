#pragma once

// The .tansaku file, as docs/formats.md describes it.

#include "app/files/reading.h"
#include "app/files/writing.h"

namespace tansaku::files {

/// The latest. A file is written in the oldest version that holds all of it.
constexpr int nativeVersion = 4;

/// One entry, and notices that name no file or line. Throws `Fault`.
Reading readNative(const QString& text);
Written writeNative(const Document& document);

} // namespace tansaku::files
