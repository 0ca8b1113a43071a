#pragma once

#include "engine/search/outcome.h"
#include "engine/sudoku/puzzle.h"

#include <stop_token>

namespace tansaku::sudoku {

struct Census {
    /// At most the limit.
    std::uint64_t count = 0;
    /// The first two that were found, as far as there are any. The checker accepted them.
    std::vector<Solution> solutions;
    /// It was stopped first, so there may be more than `count` even below the limit.
    bool stopped = false;
};

/// The `fast` engine's search with none of a run's bookkeeping, for generators and checks. The
/// puzzle must pass `validate`; givens that clash simply have no solution.
Census countSolutions(const Puzzle& puzzle, std::uint64_t limit, const std::stop_token& stop = {});

} // namespace tansaku::sudoku
