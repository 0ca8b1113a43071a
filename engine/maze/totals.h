#pragma once

#include "engine/maze/generator.h"
#include "engine/search/random.h"

namespace tansaku::maze {

/// Lowers a generated maze's numbers as little as keeps every running total, on any walk from its
/// start, from 0 to the recipe's `highestTotal`. Throws `Refusal` if even the smallest will not do.
Puzzle withTotalsCapped(Puzzle puzzle, const Recipe& recipe, Random& random,
                        const std::stop_token& stop);

} // namespace tansaku::maze
