#pragma once

#include "engine/queens/puzzle.h"
#include "engine/search/search.h"

namespace tansaku::queens::fast {

/// One round alone: looks for a placement of that size or better, and ends at the first. A search
/// that covers everything has settled only that question, whatever else it came across.
void runRound(const Puzzle& puzzle, Search& search, int size);

/// An estimate of the work of that round, in a kernel's units, for about `effort` of them.
double forecastRound(const Puzzle& puzzle, Search& search, int size, std::uint64_t effort);

} // namespace tansaku::queens::fast
