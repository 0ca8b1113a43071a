#pragma once

// The sudokus in nested lists, whichever language they were written in.

#include "app/sudoku/files/collector.h"
#include "app/sudoku/files/structured/placed_cells.h"
#include "app/sudoku/files/text/row.h"

namespace tansaku::files {

/// What a list was found to hold.
struct Findings {
    struct Grid {
        GridOrFault found;
        /// The nearest key above it.
        QString name;
    };

    std::vector<Grid> grids;
    /// Parts of a grid whose other parts may be in the next statements.
    std::vector<Row> rows;
    std::vector<PlacedCell> cells;
    /// Keys, names and strings that belong to no grid in the list, a line each.
    QString words;
    /// Numbers that are no part of any grid.
    std::optional<Fault> stray;
};

Findings findingsIn(const Literal& statement);

/// For a list that is a whole file.
void readDocument(Literal root, Collector& collector);

} // namespace tansaku::files
