#pragma once

#include "app/files/sink.h"

namespace tansaku::files {

void readSudokus(Source& source, Sink& sink, const Expectation& expectation);

} // namespace tansaku::files
