#pragma once

#include "engine/maze/puzzle.h"
#include "engine/search/outcome.h"

#include <optional>

namespace tansaku::maze {

/// The score after walking these junctions, wherever they start and end. Nothing when a road is
/// missing or used twice.
std::optional<std::int64_t> replay(const Puzzle& puzzle, const std::vector<int>& junctions);

/// A solution is a route's junctions, start first. Gives its score, or nothing when it breaks a
/// rule.
std::optional<std::int64_t> scoreOf(const Puzzle& puzzle, const Solution& route);

} // namespace tansaku::maze
