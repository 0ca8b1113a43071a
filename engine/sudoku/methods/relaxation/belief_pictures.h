#pragma once

#include "engine/search/picture.h"
#include "engine/sudoku/encodings/exact_cover.h"
#include "engine/sudoku/methods/relaxation/belief.h"

namespace tansaku::sudoku {

enum class BeliefStage : std::uint8_t { Cleared, Swept, Fixed };

/// The four messages to one bit, a row for each: the odds that a factor heard from the bit's
/// rivals, their sum, and its answer. Below them is the product that makes the belief.
Graph messagesTo(int bit, const ExactCover& cover, const BeliefNetwork& network,
                 std::span<const double> priors, BeliefStage stage);

} // namespace tansaku::sudoku
