#pragma once

#include "app/programs/judging/mistake.h"

namespace tansaku::programs {

/// How far a program got towards one solution that it missed.
struct Trail {
    /// The deepest node that leads to the solution.
    std::shared_ptr<Branch> tip;
    /// A node whose value the program's board still held when it left the tip.
    std::shared_ptr<Branch> leftover = {};
    /// In an earlier round, a node on the way that was pruned on a bound that is wrong.
    std::shared_ptr<Branch> misjudged = {};
};

/// Says how a solution was lost, from the end of its trail.
struct Inquest {
    const Dialect& dialect;
    Goal goal;
    Habits habits;
    /// What the missed solutions are worth, under a goal that optimises.
    std::optional<std::int64_t> value;
    std::shared_ptr<Branch> root = {};
    /// Where the program said that it was done.
    Place end = {};

    /// Whether its bound rules those solutions out.
    [[nodiscard]] bool misjudges(const Branch& branch) const;
    [[nodiscard]] Mistake lossOf(const Trail& trail, const Solution& solution) const;

private:
    [[nodiscard]] Mistake causeOf(const Trail& trail, const Solution& solution) const;
    [[nodiscard]] Mistake fateOf(const Branch& tip, const Solution& solution) const;
};

} // namespace tansaku::programs
