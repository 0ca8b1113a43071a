#pragma once

#include "engine/sudoku/practice.h"

namespace tansaku::sudoku {

/// The positions on record for a technique.
std::vector<Practice> examplesOf(Technique technique);

/// A line of the record: the technique's id, the cells with a to i for the solver's own digits, and
/// each candidate that has been struck out, as its row, column and digit.
std::string exampleLine(Technique technique, const Practice& practice);

/// The lines, as `find-examples` prints them.
extern const std::string_view exampleRecord;

} // namespace tansaku::sudoku
