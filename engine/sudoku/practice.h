#pragma once

#include "engine/sudoku/hints.h"

namespace tansaku::sudoku {

/// A position part of the way through a puzzle with one solution.
struct Practice {
    Puzzle puzzle;
    /// Every blank has its candidates marked.
    Attempt attempt;
};

/// A position in which the technique applies and, where such a position is known, nothing simpler
/// does. It is one of a few on record, with its digits renamed and its rows and columns moved as
/// the seed says. Throws `Refusal` for a guess, which is nothing to practise.
Practice practiceOf(Technique technique, std::uint64_t seed, const std::stop_token& stop = {});

} // namespace tansaku::sudoku
