#pragma once

#include "engine/sudoku/methods/solver/diagrams/diagram.h"

namespace tansaku::sudoku {

/// Which vertices a rule left in place. A rule changes the function of nearly every vertex above
/// it, so vertices are told apart by how they are reached: a vertex stays if the same choices led
/// to one of the same variable before. Where the rule has split one, the first copy stays.
struct DiagramChange {
    static constexpr int none = -1;

    /// `after` must hold no solution that `before` lacks.
    DiagramChange(const Diagram& before, const Diagram& after, Reduction reduction);

    /// For each vertex after, the one that it was, or `none` if it is new.
    std::vector<int> origins;
    /// For each vertex before, the one that it has become, or `none` if it is gone.
    std::vector<int> successors;
};

} // namespace tansaku::sudoku
