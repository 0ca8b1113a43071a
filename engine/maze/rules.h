#pragma once

#include "engine/maze/puzzle.h"
#include "engine/search/rules.h"
#include "engine/search/sizing.h"
#include "engine/search/verdict.h"

namespace tansaku::maze {

const Rules<Puzzle>& rules();
Sizing<Puzzle> sizing();
Claims claims(Goal goal);

/// The note of a search that kept to paths.
constexpr Text onlyPaths = TANSAKU_TR("Only paths were considered: they repeat no junction.");
/// As `claims`, but speaks of paths where the outcome has that note.
Claims claimsAbout(Goal goal, const Outcome& outcome);

} // namespace tansaku::maze
