#pragma once

#include "app/sudoku/files/grid.h"
#include "app/sudoku/files/text/row.h"

namespace tansaku::files {

struct Surroundings {
    /// Spare rows alone make an empty grid only when they are all that the file holds.
    bool wholeFile = false;
    /// The line of words just above the rows.
    Row above = {};
};

/// The grids in rows that follow each other, without their labels, padding and spacers.
std::vector<GridOrFault> gridsIn(std::vector<Row> rows, const Surroundings& surroundings);

} // namespace tansaku::files
