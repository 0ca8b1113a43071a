#pragma once

// Puzzles that take one line each.

#include "app/files/reading.h"
#include "app/files/source.h"

namespace tansaku::files {

/// Just 81 digits and dots: what long lists are made of, and so worth a path of its own.
std::optional<Entry> plainLine(const Line& line);

/// The puzzles on a line, with its ids, ratings and comments as their title. None when nothing on
/// it is meant as one. Throws `Fault` when something is, but is wrong or a variant.
std::vector<Entry> puzzlesOn(const Line& line);

/// Whether a second grid on the line is the solution, a state or the boxes of the puzzle, which
/// then has it. Throws `Fault`, quoting `text`, for a wrong solution or a jigsaw's regions.
bool absorb(Entry& puzzle, Entry& later, QStringView text);

} // namespace tansaku::files
