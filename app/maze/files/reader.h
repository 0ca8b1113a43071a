#pragma once

#include "app/files/sink.h"

namespace tansaku::files {

bool looksLikeMaze(const QStringList& opening);
void readMazes(Source& source, Sink& sink, const Expectation& expectation);

/// A road as it is typed: +3, -2, *4, or a dot for none. Throws `Fault`.
maze::Road roadFrom(const QString& token, int line);

} // namespace tansaku::files
