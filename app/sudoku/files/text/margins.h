#pragma once

// What stands round a grid: labels, and a spreadsheet's empty columns.

#include "app/sudoku/files/text/row.h"

#include <span>
#include <vector>

namespace tansaku::files {

/// Takes out a first column that numbers the rows, and rows that number the columns.
void removeLabels(std::vector<Row>& rows);

/// Takes out the grid's own solution, where that stands to its right.
void removeSolution(std::vector<Row>& rows);

/// Cuts the rows of a spreadsheet down to the grid's own columns. Throws `Fault` when it cannot be
/// told which those are.
void removePadding(std::vector<Row>& rows);

/// The width that most rows have.
int usualWidth(const std::vector<Row>& rows);

/// How many rows are not spare.
int firmCount(std::span<const Row> rows);

} // namespace tansaku::files
