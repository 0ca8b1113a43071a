#pragma once

// What the words round a grid say about it: titles, comments, keys, identifiers, flags and links.

#include "app/files/fault.h"
#include "app/files/reading.h"

namespace tansaku::files {

/// `evidence` is the piece of the input that shows it.
Fault variantFault(const QString& name, QStringView evidence, int line);

/// The refusal of the variant that the words name, if they do.
std::optional<Fault> variantIn(const QString& words, int line);
/// Whether they say that what follows is plain sudoku.
bool namesPlainSudoku(const QString& words);

/// Whether the words list cells, as the cages or lines of a variant do.
bool listsCells(const QString& words);
/// Whether they hold a code, or at least that many numbers.
bool holdsData(const QString& words, int numbers = 9);

struct BoxShape {
    int rows = 0;
    int columns = 0;
    /// False for a bare "3x2", which some write with the rows first and others with the columns.
    bool certain = false;
};

std::optional<BoxShape> boxShapeIn(const QString& words);
/// Leaves a grid of another size alone.
void applyShape(const BoxShape& shape, Entry& entry);

} // namespace tansaku::files
