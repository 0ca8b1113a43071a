#pragma once

#include "app/sudoku/files/collector.h"

namespace tansaku::files {

/// Reads plain text for as long as `next` gives a line. What `next` throws passes through.
void readLines(const std::function<bool(Line&)>& next, Collector& collector);

} // namespace tansaku::files
