#pragma once

#include "engine/queens/methods/fast/branch.h"

namespace tansaku::queens::fast {

/// The shape of the top of a round's tree, where symmetry is used and the work is shared out. It
/// depends on neither records nor timing, so every part and every thread sees the same branches.
/// Jobs of every release rely on it: a change that moves a branch must raise `partsUnchangedSince`.
class Top {
public:
    Top(const Graph& graph, Goal goal, int size, int parts);

    [[nodiscard]] const Graph& graph() const { return graph_; }
    /// Whether every row of a board needs a queen.
    [[nodiscard]] bool byRows() const { return byRows_; }
    [[nodiscard]] int toPlace(const Branch& branch) const {
        return toPlace_ - static_cast<int>(branch.queens.size());
    }
    /// Whether nothing is left to branch on.
    [[nodiscard]] bool isLast(const Branch& branch) const;
    /// Whether a branch with that share of the tree, as if siblings were equally large, goes to
    /// one part.
    [[nodiscard]] bool isSmall(double share) const;
    /// Whether a kernel takes over.
    [[nodiscard]] bool endsAt(const Branch& branch, double share) const {
        return isLast(branch) || (isSmall(share) && branch.group.size() == 1);
    }
    [[nodiscard]] bool hopeless(const Branch& branch, const Listener& listener) const;
    /// The work of deciding that, and of finding the options.
    [[nodiscard]] std::uint64_t workPerBranch() const {
        return 2000 + (20 * graph_.matrix.words * graph_.matrix.words);
    }
    [[nodiscard]] std::vector<int> optionsOf(const Branch& branch) const {
        return onePerOrbit(branch, everyOption(branch));
    }
    [[nodiscard]] std::vector<Branch> childrenBy(const Branch& branch, std::span<const int> options,
                                                 std::size_t index) const {
        return childrenOf(graph_, branch, options.first(index + 1), byRows_);
    }

    /// Whether `countFullBoards` can take the branch.
    [[nodiscard]] bool countsInBulk(const Branch& branch) const;
    /// Runs the kernel that finds the solutions one by one.
    void searchBelow(const Branch& branch, const Listener& listener) const;

private:
    [[nodiscard]] std::vector<int> everyOption(const Subproblem& subproblem) const;
    [[nodiscard]] std::vector<int> coverersOfHardest(const Subproblem& subproblem) const;
    [[nodiscard]] std::vector<int> strongestFirst(std::vector<int> options,
                                                  const Subproblem& subproblem) const;

    const Graph& graph_;
    int toPlace_;
    int parts_;
    bool covering_;
    bool byRows_;
};

/// The best size that the bounds do not rule out before any search.
int firstRound(const Graph& graph, Goal goal);

/// Where a branch lies if the tree is laid along 0 to 1, with siblings equally wide.
struct Stretch {
    double start = 0;
    double share = 1;

    [[nodiscard]] Stretch piece(std::size_t index, std::size_t count) const {
        const double width = share / static_cast<double>(count);
        return {start + (width * static_cast<double>(index)), width};
    }
    /// That of one of an option's children. Parts depend on how the share is rounded.
    [[nodiscard]] Stretch child(std::size_t option, std::size_t options, std::size_t index,
                                std::size_t children) const {
        return piece((option * children) + index, options * children);
    }
};

} // namespace tansaku::queens::fast
