#include "engine/sudoku/census.h"

#include "engine/sudoku/checker.h"
#include "engine/sudoku/methods/fast/explore.h"

#include <stdexcept>

namespace tansaku::sudoku {

Census countSolutions(const Puzzle& puzzle, std::uint64_t limit, const std::stop_token& stop) {
    if (!fast::fitsLanes(puzzle) && !findClashes(puzzle, puzzle.givens).empty()) {
        return {};
    }
    fast::Found found{.wanted = limit, .wantedWhole = 2};
    bool more = true;
    fast::explore(puzzle, [&](fast::Explorer& explorer) {
        while (more && found.solutions < limit && !stop.stop_requested()) {
            more = explorer.advance(found);
        }
    });
    for (const Solution& solution : found.whole) {
        if (!isSolution(puzzle, solution)) {
            throw std::logic_error("the checker rejected a solution from a census");
        }
    }
    return {found.solutions, std::move(found.whole), more && found.solutions < limit};
}

} // namespace tansaku::sudoku
