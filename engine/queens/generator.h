#pragma once

#include "engine/queens/puzzle.h"
#include "engine/search/goal.h"

namespace tansaku::queens {

/// The harder, the fewer queens are given. The last asks for the fewest that leave no cell free.
enum class Level : std::uint8_t { Easy, Medium, Hard, Expert };

struct Recipe {
    int dimensions = 2;
    /// A board of 4 to 16, or a cube of 3 to 6.
    int size = 8;
    Level level = Level::Medium;

    /// Short of the last level, a board is to be filled and a cube packed.
    [[nodiscard]] Goal goal() const;
};

/// Some queens of a good placement, with some of its empty cells forbidden. Its goal can always be
/// met. The same recipe and seed give the same puzzle everywhere. Throws `Refusal` for another
/// size.
Puzzle generate(const Recipe& recipe, std::uint64_t seed);

} // namespace tansaku::queens
