#pragma once

// The searches of the fast engine. Each returns when it has covered its part of the maze or the
// coordinator has halted.

#include "engine/maze/methods/fast/coordinator.h"

namespace tansaku::maze::fast {

/// Whether the maze is small or narrow enough for `searchStages`.
bool suitsStages(const Puzzle& puzzle);

/// The best route, by cutting it at its multipliers: with plans, with heads, or with both in turns.
void searchStages(const Puzzle& puzzle, Part part, Coordinator& coordinator);

/// The best route, by branch and bound road by road. It takes any maze.
void searchRoads(const Puzzle& puzzle, bool simple, Part part, Coordinator& coordinator);

/// The number of routes.
void countRoutes(const Puzzle& puzzle, bool simple, Search& search, Coordinator& coordinator);

} // namespace tansaku::maze::fast
