#pragma once

#include "engine/sudoku/generator.h"

#include <map>

namespace tansaku {

/// What a player or a setter sees on the grid, besides digits and candidates.
struct SudokuDetails {
    /// By cell, as in `Position`.
    std::map<int, int> corners = {};
    std::map<std::pair<int, int>, int> tints = {};
    /// For each cell, or none: whether its candidates are written in a row in its centre. Otherwise
    /// each has its own place.
    std::vector<bool> centred = {};
    /// The cells that stand out, and the digit for which they do, if it is for one.
    std::vector<int> lit = {};
    int litDigit = 0;
    /// The one that the setter means to keep.
    sudoku::Symmetry symmetry = sudoku::Symmetry::None;
};

} // namespace tansaku
