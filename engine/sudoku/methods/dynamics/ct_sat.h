#pragma once

#include "engine/sudoku/encodings/clauses.h"

namespace tansaku::sudoku {

/// The vector field of Ercsey-Ravasz and Toroczkai. A state holds a spin s in [−1, 1] for each
/// variable, then a weight a for each clause. With K = ∏ (1 − c·s)/2 over a clause's literals,
/// ds/dt = −∇ Σ a·K² and da/dt = a·K.
class ClauseFlow {
public:
    using State = std::vector<double>;

    explicit ClauseFlow(const Clauses& clauses);

    /// K: 0 when a literal is fully true, and 1 when all are fully false.
    [[nodiscard]] double violation(const State& state, int clause) const;
    /// Whether the signs of the spins make one of its literals true.
    [[nodiscard]] bool satisfied(const State& state, int clause) const;
    [[nodiscard]] double weight(const State& state, int clause) const {
        return state[clauses_.variableCount() + clause];
    }
    /// In the form that Boost.Odeint calls.
    void operator()(const State& state, State& rates, double time) const;

private:
    const Clauses& clauses_;
    /// The clauses from this one on each forbid one of `pairs_`. They are nine in ten of all.
    int firstPair_ = 0;
    std::vector<std::array<int, 2>> pairs_;
};

} // namespace tansaku::sudoku
