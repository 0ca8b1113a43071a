#include "engine/sudoku/census.h"

#include "engine/sudoku/checker.h"
#include "engine/sudoku/methods/fast/explorer.h"

namespace tansaku::sudoku {

Census countSolutions(const Puzzle& puzzle, std::uint64_t limit, const std::stop_token& stop) {
    if (!fast::fitsLanes(puzzle) && !findClashes(puzzle, puzzle.givens).empty()) {
        return {};
    }
    const auto explorer = fast::explore(puzzle);
    fast::Found found{.wanted = limit, .wantedWhole = 2};
    bool more = true;
    while (more && found.solutions < limit && !stop.stop_requested()) {
        more = explorer->advance(found);
    }
    return {found.solutions, std::move(found.whole), more && found.solutions < limit};
}

} // namespace tansaku::sudoku
