#pragma once

// Grids given cell by cell: triples of row, column and digit, or a record for each cell.

#include "app/files/literal.h"
#include "app/files/reading.h"

namespace tansaku::files {

struct PlacedCell {
    int line = 1;
    /// From 0 or from 1. Negative in a record that has its place from the list round it.
    int row = -1;
    int column = -1;
    int digit = 0;
    /// Whether the record calls it a given, if it says.
    std::optional<bool> given = {};
    std::vector<int> marks = {};
    /// The name of its fact, such as `initial`.
    QString name = {};
    /// Whether its form is known to count from 0.
    bool fromZero = false;
};

/// Nothing for a list that is neither. Throws `Fault` for a record with more in it than a cell has.
std::optional<PlacedCell> placedCellOf(const Literal& list);

/// Throws `Fault`.
Entry gridFromPlaced(const std::vector<PlacedCell>& cells);

} // namespace tansaku::files
