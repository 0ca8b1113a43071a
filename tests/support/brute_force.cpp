#include "tests/support/brute_force.h"

#include "engine/maze/checker.h"
#include "engine/queens/checker.h"
#include "engine/subset/checker.h"
#include "engine/sudoku/checker.h"
#include "tests/support/tile_distances.h"

#include <algorithm>

namespace tansaku::testing {
namespace {

struct Collector {
    Goal goal;
    Truth truth = {};

    void add(const Solution& solution, std::int64_t value = 0) {
        if (optimises(goal) && value != truth.value) {
            if (truth.value && minimises(goal) == (value > *truth.value)) {
                return;
            }
            truth = {{}, value};
        }
        truth.solutions.push_back(solution);
    }
};

void extend(const sudoku::Puzzle& puzzle, Solution& digits, Collector& found) {
    const auto blank = std::ranges::find(digits, 0);
    if (!sudoku::findClashes(puzzle, digits).empty()) {
        return;
    }
    if (blank == digits.end()) {
        if (sudoku::isSolution(puzzle, digits)) {
            found.add(digits);
        }
        return;
    }
    for (*blank = puzzle.size(); *blank > 0; --*blank) {
        extend(puzzle, digits, found);
    }
}

/// Every set of that many more cells.
void chooseCells(const queens::Puzzle& puzzle, Solution& cells, int more, Collector& found) {
    if (more == 0 && queens::isSolution(puzzle, found.goal, cells)) {
        found.add(cells, std::ssize(cells));
    }
    for (int cell = cells.empty() ? 0 : cells.back() + 1; more > 0 && cell < puzzle.cellCount();
         ++cell) {
        cells.push_back(cell);
        chooseCells(puzzle, cells, more - 1, found);
        cells.pop_back();
        if (std::ranges::binary_search(puzzle.fixed, cell)) {
            break;
        }
    }
}

void extend(const queens::Puzzle& puzzle, Solution& cells, Collector& found) {
    if (found.goal == Goal::Cover) {
        for (int size = 0; !found.truth.value; ++size) {
            chooseCells(puzzle, cells, size, found);
        }
        return;
    }
    if (queens::findAttack(puzzle, cells)) {
        return;
    }
    if (queens::isSolution(puzzle, found.goal, cells)) {
        found.add(cells, std::ssize(cells));
    }
    for (int cell = cells.empty() ? 0 : cells.back() + 1; cell < puzzle.cellCount(); ++cell) {
        cells.push_back(cell);
        extend(puzzle, cells, found);
        cells.pop_back();
    }
}

void extend(const maze::Puzzle& puzzle, Solution& route, Collector& found) {
    if (!route.empty() && !maze::replay(puzzle, route)) {
        return;
    }
    if (const auto score = maze::scoreOf(puzzle, route)) {
        found.add(route, *score);
    }
    for (int junction = 0; junction < puzzle.junctionCount(); ++junction) {
        if (route.empty() ? std::ranges::count(puzzle.starts, junction) != 0
                          : puzzle.roadBetween(route.back(), junction) >= 0) {
            route.push_back(junction);
            extend(puzzle, route, found);
            route.pop_back();
        }
    }
}

void extend(const subset::Puzzle& puzzle, Solution& indices, Collector& found) {
    if (found.goal != Goal::Best && subset::isSolution(puzzle, indices)) {
        found.add(indices);
    } else if (const auto profit = subset::profitOf(puzzle, indices);
               found.goal == Goal::Best && profit) {
        found.add(indices, *profit);
    }
    for (int item = indices.empty() ? 0 : indices.back() + 1; item < std::ssize(puzzle.items);
         ++item) {
        indices.push_back(item);
        extend(puzzle, indices, found);
        indices.pop_back();
    }
}

/// Every sequence of moves that comes a step nearer each time.
void descend(const tiles::Puzzle& puzzle, const TileDistances& distances, const tiles::Board& board,
             Solution& slid, Collector& found) {
    if (board == puzzle.target) {
        found.add(slid, std::ssize(slid));
    }
    for (const auto& [tile, next] : neighboursOf(puzzle, board)) {
        if (const auto known = distances.find(next);
            known != distances.end() && known->second < distances.at(board)) {
            slid.push_back(tile);
            descend(puzzle, distances, next, slid, found);
            slid.pop_back();
        }
    }
}

void extend(const tiles::Puzzle& puzzle, Solution& slid, Collector& found) {
    if (const TileDistances distances = distancesToTarget(puzzle, puzzle.start);
        distances.contains(puzzle.start)) {
        descend(puzzle, distances, puzzle.start, slid, found);
    }
}

} // namespace

Truth bruteForce(const Puzzle& puzzle, Goal goal) {
    Collector found{goal};
    Solution partial = kindOf(puzzle) == PuzzleKind::Sudoku ? startingBoard(puzzle) : Solution{};
    std::visit([&](const auto& held) { extend(held, partial, found); }, puzzle);
    std::ranges::sort(found.truth.solutions);
    return found.truth;
}

} // namespace tansaku::testing
