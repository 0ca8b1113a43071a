#pragma once

#include "engine/trace/tree.h"

namespace tansaku {

/// How many nodes, the root aside, a depth-first search will have tried if it runs to the end.
///
/// Knuth's estimate takes one path, and supposes that every node has as many children as the one
/// on that path at its depth. This is its mean over all the leaves reached by that step, each
/// weighted by the chance that a random descent ends there. Before the first leaf, it is that of
/// the path to `current`. Empty if the search is not depth-first, or does not announce its
/// alternatives.
std::optional<long double> estimateNodes(const Tree& tree, StepNumber step, NodeIndex current);

} // namespace tansaku
