#pragma once

#include "engine/maze/puzzle.h"
#include "engine/search/rules.h"
#include "engine/search/sizing.h"
#include "engine/search/verdict.h"

namespace tansaku::maze {

const Rules<Puzzle>& rules();
Sizing<Puzzle> sizing();
Claims claims(Goal goal);

} // namespace tansaku::maze
