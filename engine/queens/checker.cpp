#include "engine/queens/checker.h"

#include <algorithm>
#include <cstdlib>

namespace tansaku::queens {
namespace {

std::vector<Point> pointsOf(const Puzzle& puzzle, const std::vector<int>& cells) {
    std::vector<Point> points(cells.size());
    std::ranges::transform(cells, points.begin(), [&](int cell) { return puzzle.pointOf(cell); });
    return points;
}

bool leavesNoneFree(const Puzzle& puzzle, const Solution& cells) {
    const std::vector<Point> queens = pointsOf(puzzle, cells);
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        const Point point = puzzle.pointOf(cell);
        const auto covers = [&](const Point& from) {
            return from == point || attacks(from, point);
        };
        if (std::ranges::none_of(queens, covers) &&
            !std::ranges::binary_search(puzzle.forbidden, cell)) {
            return false;
        }
    }
    return true;
}

} // namespace

bool attacks(const Point& one, const Point& other) {
    int distance = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const int difference = std::abs(one[axis] - other[axis]);
        if (difference != 0 && distance != 0 && difference != distance) {
            return false;
        }
        distance = std::max(distance, difference);
    }
    return distance != 0;
}

std::optional<std::pair<int, int>> findAttack(const Puzzle& puzzle, const std::vector<int>& cells) {
    const std::vector<Point> points = pointsOf(puzzle, cells);
    for (std::size_t second = 0; second < cells.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (attacks(points[first], points[second])) {
                return std::pair{cells[first], cells[second]};
            }
        }
    }
    return std::nullopt;
}

bool isSolution(const Puzzle& puzzle, Goal goal, const Solution& cells) {
    const auto unusable = [&](int cell) {
        return cell < 0 || cell >= puzzle.cellCount() ||
               std::ranges::binary_search(puzzle.forbidden, cell);
    };
    if (std::ranges::adjacent_find(cells, std::greater_equal{}) != cells.end() ||
        std::ranges::any_of(cells, unusable) || !std::ranges::includes(cells, puzzle.fixed) ||
        (goal != Goal::Cover && findAttack(puzzle, cells))) {
        return false;
    }
    if (goal == Goal::Classic) {
        return std::ssize(cells) == puzzle.classicCount();
    }
    return !minimises(goal) || leavesNoneFree(puzzle, cells);
}

} // namespace tansaku::queens
