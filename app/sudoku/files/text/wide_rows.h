#pragma once

#include "app/files/reading.h"
#include "app/sudoku/files/text/row.h"

namespace tansaku::files {

/// Whole puzzles on one line each, with separators between their cells or spaces for their blanks.
class WideRows {
public:
    /// Whether the row is the header of a spreadsheet with a column for each of a 9×9's cells.
    bool takeHeader(const Row& row);
    /// None for a row of any other kind. Throws `Fault`.
    [[nodiscard]] std::vector<Entry> puzzlesIn(Row row, const Line& line) const;

private:
    /// Only a header can tell a column of ids from a cell too many.
    bool firstIsId_ = false;
};

} // namespace tansaku::files
