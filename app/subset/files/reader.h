#pragma once

#include "app/files/room.h"

namespace tansaku::files {

/// Lines such as "items: 5, 9, 11" and "target: 14".
void readSubsets(Source& source, Sink& sink, const Expectation& expectation);
Likeness likenessToSubsets(const QStringList& opening);

} // namespace tansaku::files
