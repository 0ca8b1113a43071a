#pragma once

// How `backtrack` runs under the goal `cover`.

#include "engine/queens/puzzle.h"
#include "engine/search/search.h"

namespace tansaku::queens {

void backtrackToCover(const Puzzle& puzzle, Search& search);

/// The engine's description, with this search's words and code.
Description describedForCover(Description usual);

} // namespace tansaku::queens
