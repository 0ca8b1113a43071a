#include "engine/maze/generator.h"

#include "engine/maze/totals.h"
#include "engine/search/engine.h"
#include "engine/search/random.h"

#include <algorithm>
#include <numeric>

namespace tansaku::maze {
namespace {

constexpr int largestOperand = 1'000'000;

void validate(const Recipe& recipe) {
    if (std::min(recipe.width, recipe.height) < 1 ||
        std::max(recipe.width, recipe.height) > largestSide) {
        throw Refusal(
            {TANSAKU_TR("Each side of a maze must have 1 to %1 junctions."), {largestSide}});
    }
    if (recipe.multipliers.value_or(0) < 0) {
        throw Refusal({TANSAKU_TR("The number of multipliers must not be negative.")});
    }
    if (std::min(recipe.subtractionPercent, recipe.missingPercent) < 0 ||
        std::max(recipe.subtractionPercent, recipe.missingPercent) > 100) {
        throw Refusal({TANSAKU_TR("A share of the roads must be from 0 to 100.")});
    }
    if (std::min(recipe.largestAddition, recipe.largestSubtraction) < 1 ||
        recipe.largestMultiplier < 2 ||
        std::max({recipe.largestAddition, recipe.largestSubtraction, recipe.largestMultiplier}) >
            largestOperand) {
        throw Refusal({TANSAKU_TR("The largest number on a road must be from 1 to %1, "
                                  "and at least 2 for a multiplier."),
                       {largestOperand}});
    }
    if (recipe.smallestNumber < 1 ||
        recipe.smallestNumber > std::min(recipe.largestAddition, recipe.largestSubtraction)) {
        throw Refusal({TANSAKU_TR("The smallest number on a road must be from 1 to the largest.")});
    }
}

/// The roads to build, in random order: a spanning tree, and as many others as the recipe wants.
std::vector<int> chooseRoads(const Puzzle& puzzle, int missing, Random& random) {
    std::vector<int> order(puzzle.roadCount());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::vector<int> group(puzzle.junctionCount());
    std::iota(group.begin(), group.end(), 0);
    int spare = puzzle.roadCount() - missing - (puzzle.junctionCount() - 1);
    std::vector<int> chosen;
    for (const int road : order) {
        const auto [low, high] = puzzle.endsOf(road);
        const int from = group[low];
        const int to = group[high];
        if (from != to || spare-- > 0) {
            std::ranges::replace(group, from, to);
            chosen.push_back(road);
        }
    }
    random.shuffle(chosen);
    return chosen;
}

} // namespace

Puzzle generate(const Recipe& recipe, std::uint64_t seed) {
    return generate(recipe, seed, {});
}

Puzzle generate(const Recipe& recipe, std::uint64_t seed, const std::stop_token& stop) {
    validate(recipe);
    Random random(seed);
    Puzzle puzzle = uniformPuzzle(recipe.width, recipe.height, {});
    const std::vector<int> roads =
        chooseRoads(puzzle, puzzle.roadCount() * recipe.missingPercent / 100, random);
    const int count = static_cast<int>(roads.size());
    const int wanted = std::min(recipe.multipliers.value_or(std::min((count + 11) / 15, 4)), count);

    // The furthest from zero that the score could get, were every other road as large as it may be.
    std::int64_t reach =
        startingScore +
        (std::int64_t{count} * std::max(recipe.largestAddition, recipe.largestSubtraction));
    int placed = 0;
    for (; placed < wanted && reach <= largestScore / 2; ++placed) {
        const auto room = std::min<std::int64_t>(largestScore / reach, recipe.largestMultiplier);
        const int operand = random.between(2, static_cast<int>(room));
        puzzle.roads[roads[placed]] = {Operation::Multiply, operand};
        reach *= operand;
    }
    const int subtractions = (((count - placed) * recipe.subtractionPercent) + 50) / 100;
    for (int index = placed; index < count; ++index) {
        puzzle.roads[roads[index]] =
            index - placed < subtractions
                ? Road{Operation::Subtract,
                       random.between(recipe.smallestNumber, recipe.largestSubtraction)}
                : Road{Operation::Add,
                       random.between(recipe.smallestNumber, recipe.largestAddition)};
    }
    return recipe.highestTotal ? withTotalsCapped(puzzle, recipe, random, stop) : puzzle;
}

Message lackOfMultipliers(const Recipe& recipe, const Puzzle& made) {
    const auto placed = std::ranges::count(made.roads, Operation::Multiply, &Road::operation);
    if (placed >= recipe.multipliers.value_or(0)) {
        return {};
    }
    if (recipe.highestTotal) {
        return {placed == 0
                    ? TANSAKU_TR("No road can multiply, or a total could pass %3.")
                    : TANSAKU_TR(
                          "Only %1 of the %2 multipliers fit: with more, a total could pass %3."),
                {placed, *recipe.multipliers, *recipe.highestTotal}};
    }
    return {
        placed == std::ranges::count_if(made.roads, &Road::exists)
            ? TANSAKU_TR("Only %1 roads can multiply, not %2: the maze has no more.")
            : TANSAKU_TR("Only %1 roads can multiply, not %2: with more, a score could overflow."),
        {placed, *recipe.multipliers}};
}

Message lackOfGaps(const Recipe& recipe, const Puzzle& made) {
    const auto gaps = std::ranges::count(made.roads, Operation::Missing, &Road::operation);
    const int wanted = made.roadCount() * recipe.missingPercent / 100;
    if (gaps >= wanted) {
        return {};
    }
    return {TANSAKU_TR("Only %1 roads are left out, not %2: the rest hold the maze together."),
            {gaps, wanted}};
}

} // namespace tansaku::maze
