// It asks no engine, since tuning one would change the puzzle of a seed.

#include "engine/queens/generator.h"

#include "engine/queens/checker.h"
#include "engine/search/engine.h"
#include "engine/search/random.h"

#include <algorithm>
#include <numeric>

namespace tansaku::queens {
namespace {

std::vector<int> shuffledCells(const Puzzle& puzzle, Random& random) {
    std::vector<int> cells(puzzle.cellCount());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    return cells;
}

/// Takes the cells in random order, and puts a queen on each that is still free.
std::vector<int> filledAtRandom(const Puzzle& puzzle, Random& random) {
    std::vector<int> queens;
    std::vector<Point> points;
    for (const int cell : shuffledCells(puzzle, random)) {
        const Point point = puzzle.pointOf(cell);
        if (std::ranges::none_of(points,
                                 [&](const Point& queen) { return attacks(queen, point); })) {
            queens.push_back(cell);
            points.push_back(point);
        }
    }
    return queens;
}

std::vector<int> goodPlacement(const Puzzle& puzzle, Goal goal, Random& random) {
    constexpr int attempts = 3000;
    std::vector<int> best = filledAtRandom(puzzle, random);
    for (int attempt = 0;
         goal == Goal::Classic ? std::ssize(best) < puzzle.classicCount() : attempt < attempts;
         ++attempt) {
        std::vector<int> next = filledAtRandom(puzzle, random);
        if (minimises(goal) ? next.size() < best.size() : next.size() > best.size()) {
            best = std::move(next);
        }
    }
    return best;
}

} // namespace

Goal Recipe::goal() const {
    if (level == Level::Expert) {
        return Goal::Fewest;
    }
    return dimensions == 2 ? Goal::Classic : Goal::Most;
}

Puzzle generate(const Recipe& recipe, std::uint64_t seed) {
    const bool board = recipe.dimensions == 2 && recipe.size >= 4 && recipe.size <= 16;
    const bool cube = recipe.dimensions == 3 && recipe.size >= 3 && recipe.size <= 6;
    if (!board && !cube) {
        throw Refusal(
            {TANSAKU_TR("Queens are generated on a board of 4 to 16, or in a cube of 3 to 6.")});
    }
    Random random(seed);
    Puzzle puzzle{recipe.dimensions, recipe.size};
    const std::vector<int> queens = goodPlacement(puzzle, recipe.goal(), random);
    // At least two are left to place, unless the placement has no more.
    constexpr std::array percentGiven{60, 35, 15, 15};
    const auto count = static_cast<int>(queens.size());
    const int given =
        std::clamp(count * percentGiven.at(static_cast<std::size_t>(recipe.level)) / 100,
                   count > 2 ? 1 : 0, std::max(count - 2, 0));
    puzzle.fixed.assign(queens.begin(), queens.begin() + given);
    std::vector<int> empty = shuffledCells(puzzle, random);
    std::erase_if(empty, [&](int cell) { return std::ranges::count(queens, cell) != 0; });
    puzzle.forbidden.assign(empty.begin(),
                            empty.begin() + (recipe.level >= Level::Hard ? recipe.size : 0));
    std::ranges::sort(puzzle.fixed);
    std::ranges::sort(puzzle.forbidden);
    return puzzle;
}

} // namespace tansaku::queens
