#pragma once

#include "engine/search/outcome.h"
#include "engine/sudoku/puzzle.h"

namespace tansaku::sudoku {

/// Two cells of one house that hold the same digit.
struct Clash {
    int first = 0;
    int second = 0;
    int house = 0;
    int digit = 0;
};

/// Every repeat in `digits` (0 for a blank), paired with the first cell of its house to hold that
/// digit. A pair that shares two houses is listed once.
std::vector<Clash> findClashes(const Puzzle& puzzle, const std::vector<int>& digits);

/// A solution is a digit for each cell. Judges by the rules alone, with none of the tables that
/// engines use.
bool isSolution(const Puzzle& puzzle, const Solution& digits);

} // namespace tansaku::sudoku
