#pragma once

#include "engine/trace/tree_layout.h"

#include <set>

namespace tansaku::layout {

/// Turns nodes into shapes, for one query.
class Reader {
public:
    Reader(const Tree& tree, const TreeQuery& query);

    [[nodiscard]] const Tree& tree() const { return tree_; }
    [[nodiscard]] const TreeQuery& query() const { return query_; }
    [[nodiscard]] StepNumber horizon() const { return horizon_; }
    [[nodiscard]] bool onPath(NodeIndex index) const { return path_.contains(index); }
    [[nodiscard]] Tree::Extent extentOf(NodeIndex index) const;
    [[nodiscard]] std::optional<Folding::Wish> wishFor(NodeIndex index) const;
    /// Whether its subtree is gone, or the viewer wants it folded.
    [[nodiscard]] bool keptFolded(NodeIndex index) const;

    [[nodiscard]] TreeShape shapeOf(NodeIndex index, int parent) const;
    /// A fold, or a lone node for a leaf.
    [[nodiscard]] TreeShape folded(TreeShape shape) const;
    /// For those of `children` that start at `first`. A single one is no bundle, but `folded`.
    [[nodiscard]] TreeShape bundleOf(std::span<const NodeIndex> children, int first, int siblings,
                                     int parent) const;
    /// The spread at which a fold's area is its number of nodes.
    [[nodiscard]] double loadOf(const TreeShape& shape) const;

private:
    const Tree& tree_;
    const TreeQuery& query_;
    StepNumber horizon_;
    std::set<NodeIndex> path_;
    /// Of large subtrees that are not settled, which must be counted node by node.
    mutable std::map<NodeIndex, Tree::Extent> extents_;
};

/// A node still being searched shows what has been found below it so far.
void passUpFruit(std::vector<TreeShape>& shapes);

} // namespace tansaku::layout
