#pragma once

#include "engine/queens/puzzle.h"
#include "engine/search/goal.h"

namespace tansaku::testing {

struct SmallestPlacements {
    int queens = 0;
    std::uint64_t count = 0;
};

/// A second opinion on `fewest` and `cover`, up to 512 cells. It shares no code with any engine,
/// and has no weights, symmetry or vectors. For `fewest`, the fixed queens must be safe.
SmallestPlacements simpleSearch(const queens::Puzzle& puzzle, Goal goal);

} // namespace tansaku::testing
