#pragma once

#include "engine/search/search.h"
#include "engine/sudoku/puzzle.h"

namespace tansaku::sudoku::fast {

/// A piece of a search: the solutions that keep to these candidates, cell by cell.
using Share = std::vector<Digits>;

Share wholeOf(const Puzzle& puzzle);
Puzzle restrictedTo(const Puzzle& puzzle, const Share& share);

/// Branches the roomiest share until there are about `wanted`, and returns them roomiest first.
/// Between them they hold the same solutions as before, each once. Returns early when the search
/// is done.
std::vector<Share> subdivide(const Puzzle& puzzle, std::vector<Share> shares, int wanted,
                             Search& search);

/// A guess at each share's fraction of the work in them all.
std::vector<double> weightsOf(const std::vector<Share>& shares);

/// The shares of the requested part, one of several. They depend on the puzzle and the part alone,
/// and must stay as they are: a job's parts may be searched by different releases.
std::vector<Share> sharesOfPart(const Puzzle& puzzle, Search& search);

} // namespace tansaku::sudoku::fast
