#pragma once

#include "engine/queens/puzzle.h"
#include "engine/search/goal.h"
#include "engine/search/outcome.h"

#include <optional>
#include <utility>

namespace tansaku::queens {

/// By the definition, not by walking rays as engines do: the non-zero differences are all equal.
bool attacks(const Point& one, const Point& other);

/// The first two of `cells` that attack each other.
std::optional<std::pair<int, int>> findAttack(const Puzzle& puzzle, const std::vector<int>& cells);

/// A solution is the queens' cells, ascending. It must be legal, and have the form that the goal
/// asks for: maximal for `fewest`, full for `classic`. A `cover` leaves no cell free either, but
/// its queens may attack each other.
bool isSolution(const Puzzle& puzzle, Goal goal, const Solution& cells);

} // namespace tansaku::queens
