#pragma once

#include "engine/trace/tree.h"

namespace tansaku {

/// The trees of two runs as one. Two nodes are the same if the same choices lead to them, in the
/// same order.
class TreeOverlay {
public:
    /// Nodes, by who tried them.
    struct Split {
        std::uint32_t both = 0;
        std::array<std::uint32_t, 2> only = {};

        Split& operator+=(const Split& other);
        bool operator==(const Split&) const = default;
    };
    struct Visit {
        std::array<bool, 2> tried = {};
        std::array<bool, 2> pruned = {};
        /// Of its subtree, itself included. The root is no node that anybody tried.
        Split split = {};
    };

    /// Every node of the tree is opened and settled by this step.
    static constexpr StepNumber step = 1;

    TreeOverlay();

    /// `run` is 0 or 1.
    void append(int run, const Batch& batch);
    /// Call it once, after the last batch.
    void finish();

    [[nodiscard]] const Tree& tree() const { return tree_; }
    [[nodiscard]] const Visit& operator[](NodeIndex index) const { return visits_[index]; }

private:
    NodeIndex childOf(NodeIndex parent, Choice choice);

    Tree tree_;
    std::vector<Visit> visits_;
    /// For each run, by its engine's handle.
    std::array<std::vector<NodeIndex>, 2> nodes_;
    std::array<std::uint64_t, 2> solutions_ = {};
};

} // namespace tansaku
