#pragma once

#include "engine/queens/geometry.h"
#include "engine/search/observer.h"

namespace tansaku::queens {

/// Shows these queens and nothing else.
template <class Observer>
void showPlacement(Observer& observer, const Puzzle& puzzle, const std::vector<int>& queens) {
    if constexpr (Observer::watching) {
        observer.setAll(boardWith(puzzle, queens));
    }
}

/// Hands in the placement on the board, as a step on that line of pseudo-code.
template <class Observer>
void reportPlacement(Observer& observer, Goal goal, Node node, int line,
                     const std::vector<int>& queens) {
    const bool record = observer.submit(node, inOrder(queens));
    if (goal == Goal::Classic) {
        observer.step(line, TANSAKU_TR("Every row has a queen, and no two attack: a solution."));
        return;
    }
    const Text better =
        minimises(goal)
            ? TANSAKU_TR("No free cell is left. A new record for the fewest queens: %1.")
            : TANSAKU_TR("No two queens attack. A new record for the most queens: %1.");
    observer.step(line, record ? better : TANSAKU_TR("This placement equals the record of %1."),
                  queens.size());
}

} // namespace tansaku::queens
