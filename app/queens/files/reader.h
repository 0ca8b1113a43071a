#pragma once

#include "app/files/sink.h"

namespace tansaku::files {

bool looksLikeQueens(const QStringList& opening);
void readQueens(Source& source, Sink& sink, const Expectation& expectation);

} // namespace tansaku::files
