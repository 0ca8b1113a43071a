#pragma once

// The techniques as a ladder, climbed from the bottom until one applies.

#include "engine/sudoku/techniques/findings.h"

namespace tansaku::sudoku {

/// The step that a hint gives: from the lowest rung that has one, the easiest. It never guesses. A
/// cancelled search returns nothing.
std::optional<Step> simplestStep(const Board& board, const Cancelled& cancelled = {});

/// The same for the generator, going no higher than the rung of `hardest`. A seed must keep its
/// puzzle, so a technique that ratings always use is reached by such techniques alone.
std::optional<Step> stepUpTo(const Board& board, const Cancelled& cancelled, Technique hardest);

/// The step that a rating takes: the first of at most `reached`, else the easiest of all, but none
/// above `ceiling`.
std::optional<Step> cheapestStep(const Board& board, const Cancelled& cancelled, int reached,
                                 int ceiling = Findings::anyDifficulty);

/// Simplest first, each effect once for each technique. Forcing chains, which refute nearly every
/// false candidate, are listed only when nothing else is left.
std::vector<Step> everyStep(const Board& board, const Cancelled& cancelled = {});

/// Those of one technique, simplest first, whatever else applies.
std::vector<Step> stepsOf(const Board& board, Technique technique, const Cancelled& cancelled = {});

/// A blank with the fewest candidates. There must be one.
int cellToGuess(const Board& board);
/// A guess that is known to come off: it takes its digit from a solution of the position.
Step guessFrom(const Board& board, const std::vector<int>& solution);

void apply(const Step& step, Board& board);

} // namespace tansaku::sudoku
