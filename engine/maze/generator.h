#pragma once

#include "engine/maze/puzzle.h"
#include "engine/search/text.h"

#include <optional>
#include <stop_token>

namespace tansaku::maze {

/// The size and operation mix of a maze. The defaults resemble the paper sheets.
struct Recipe {
    int width = 5;
    int height = 5;
    /// Unless given, one for about every 15 roads, and at most 4, so that hints come quickly. A
    /// maze gets fewer when it has too few roads, or when one more could make a score overflow.
    std::optional<int> multipliers = {};
    /// The share of the other roads that subtract, from 0 to 100.
    int subtractionPercent = 20;
    /// The share of roads to leave out, from 0 to 100. Those that hold the maze together stay.
    int missingPercent = 0;
    /// Multipliers start at 2. Each may go up to a million.
    int largestAddition = 9;
    int largestSubtraction = 2;
    int largestMultiplier = 3;
    /// Of additions and subtractions.
    int smallestNumber = 1;
    /// With a cap, every running total of every route lies from 0 to it. Numbers are lowered, and
    /// then multipliers left out, until that is proved.
    std::optional<std::int64_t> highestTotal = {};

    /// The same range for additions and subtractions.
    void setNumbers(int smallest, int largest) {
        smallestNumber = smallest;
        largestAddition = largestSubtraction = largest;
    }

    /// From 0, the easiest, to 4. Harder mazes have more multipliers and more subtractions.
    void setDifficulty(int level) {
        multipliers = level + 1;
        subtractionPercent = 10 * level;
    }
};

/// A valid maze from its first junction to its last, with every junction within reach. The same
/// recipe and seed give the same maze everywhere. Throws `Refusal` for a recipe out of range.
Puzzle generate(const Recipe& recipe, std::uint64_t seed);
/// A cap on totals takes a search. Once stopped, this throws `Refusal`.
Puzzle generate(const Recipe& recipe, std::uint64_t seed, const std::stop_token& stop);

/// Why a generated maze has fewer multipliers, or fewer gaps, than its recipe asks for. Each is
/// empty when it has them all.
Message lackOfMultipliers(const Recipe& recipe, const Puzzle& made);
Message lackOfGaps(const Recipe& recipe, const Puzzle& made);

} // namespace tansaku::maze
