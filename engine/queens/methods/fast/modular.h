#pragma once

// Placements of a cube with z = ax + by + c modulo a prime. They ignore fixed queens and forbidden
// cells.

#include "engine/queens/puzzle.h"
#include "engine/search/random.h"

namespace tansaku::queens::fast {

/// The one that keeps the most queens when cut to the cube's size. Empty for a board.
std::vector<int> linearPlacement(const Puzzle& puzzle);

/// The nearest primes below and above the cube's size that have such placements.
std::vector<int> primesNear(const Puzzle& puzzle);

/// One by lot. If the prime is below the size, it fills a smaller cube somewhere inside.
std::vector<int> randomLinearPlacement(const Puzzle& puzzle, int prime, Random& random);

} // namespace tansaku::queens::fast
