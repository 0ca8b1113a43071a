#pragma once

#include "engine/queens/methods/fast/kernels.h"

namespace tansaku::queens::fast {

/// A subproblem and the symmetries that keep it. A vertex's *orbit* is where they take it.
struct Branch : Subproblem {
    /// The identity is always one of them.
    std::vector<const Symmetry*> group;
};

Branch rootOf(const Graph& graph);

/// The first option of each orbit. The others would lead to images of the same solutions.
std::vector<int> onePerOrbit(const Branch& branch, const std::vector<int>& options);

/// What follows from a queen on the last of `tried`, with the orbits of the others ruled out.
///
/// With `wholeOrbit`, the rest of her orbit is decided too, in each way that is not an image of
/// another, so that each class of solutions lies below exactly one child. That suits a board's
/// orbits of 8. Without it there is one child, and `leadsClass` tells the repeats apart.
std::vector<Branch> childrenOf(const Graph& graph, const Branch& branch, std::span<const int> tried,
                               bool wholeOrbit);

/// True for exactly one of the solutions of a class that a search without `wholeOrbit` comes
/// across. The queens are in the order in which it placed them.
bool leadsClass(const Graph& graph, const std::vector<int>& queens);

/// Which of that many parts a branch belongs to. It depends on nothing but the branch's queens.
int ownerOf(const Branch& branch, int parts);

} // namespace tansaku::queens::fast
