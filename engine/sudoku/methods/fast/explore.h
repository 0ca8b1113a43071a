#pragma once

#include "engine/sudoku/methods/fast/lane_explorer.h"

namespace tansaku::sudoku::fast {

inline bool fitsLanes(const Puzzle& puzzle) {
    return puzzle.size() == 9;
}

/// Calls `use` with the explorer that suits the puzzle. The lanes stay on the stack, since
/// allocating them would add a fifth to the time of an easy puzzle.
template <class Use> auto explore(const Puzzle& puzzle, const Use& use) {
    if (!fitsLanes(puzzle)) {
        return use(*exploreByLearning(puzzle));
    }
    LaneExplorer explorer(puzzle);
    return use(explorer);
}

} // namespace tansaku::sudoku::fast
