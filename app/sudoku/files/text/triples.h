#pragma once

#include "app/sudoku/files/grid.h"
#include "app/sudoku/files/text/row.h"

#include <span>

namespace tansaku::files {

/// Reads lines of a row, a column and a digit, perhaps under their count, in that order unless the
/// header gives another. Nothing for rows of any other form.
std::optional<GridOrFault> gridFromTriples(std::span<const Row> rows, const Row& header);

} // namespace tansaku::files
