#pragma once

// The question that a file for another solver asks, when the user names no number.

#include "engine/queens/best_known.h"

namespace tansaku::files {

/// One better than the best known, so that "no" confirms it. `classic` asks for its own number.
inline int usualQuestion(const queens::Puzzle& puzzle, Goal goal) {
    if (goal == Goal::Classic) {
        return puzzle.classicCount();
    }
    // Fixed queens that clash leave no best, and any number will show it.
    const int best = queens::bestKnown(puzzle, goal)
                         .value.value_or(minimises(goal) ? puzzle.classicCount() + 1 : -1);
    return minimises(goal) ? best - 1 : best + 1;
}

} // namespace tansaku::files
