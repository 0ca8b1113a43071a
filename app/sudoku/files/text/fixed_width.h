#pragma once

#include "app/sudoku/files/grid.h"
#include "app/sudoku/files/text/row.h"

#include <span>

namespace tansaku::files {

/// Reads grids that leave their blanks as spaces, with or without bars between the boxes. None
/// for rows of any other form.
std::vector<GridOrFault> fixedWidthGrids(std::span<const Row> rows);

} // namespace tansaku::files
