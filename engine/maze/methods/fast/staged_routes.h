#pragma once

#include "engine/maze/methods/fast/coordinator.h"
#include "engine/maze/methods/fast/plan.h"

namespace tansaku::maze::fast {

/// Hands in the routes that take each stage's roads in some order: one of them, or all when ties
/// are being counted. `stageOf` gives each road's stage, and each stage must be one trail.
void offerRoutes(const Walk& opening, const Staging& staging, const std::vector<int>& stageOf,
                 std::int64_t score, Coordinator& coordinator);

} // namespace tansaku::maze::fast
