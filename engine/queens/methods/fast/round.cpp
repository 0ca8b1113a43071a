// The top of the tree, where symmetry is used and the work is shared out. Its shape depends on
// neither records nor timing, so every part and every thread sees the same branches.

#include "engine/queens/methods/fast/round.h"

#include "engine/queens/methods/fast/branch.h"
#include "engine/queens/needs.h"
#include "engine/search/threads.h"

namespace tansaku::queens::fast {
namespace {

/// Enough that threads and parts come out about even.
constexpr double subproblemsPerPart = 256;

/// No queen covers more later than she would now.
int fewestToCover(const Matrix& matrix, const Subproblem& subproblem) {
    std::vector<std::uint16_t> gains =
        countCovered(matrix, subproblem.candidates, subproblem.uncovered);
    std::ranges::sort(gains, std::greater{});
    int queens = 0;
    for (int need = subproblem.uncovered.size(); need > 0 && queens < std::ssize(gains); ++queens) {
        need -= gains[queens];
    }
    return queens;
}

int mostToAdd(const Graph& graph, const Subproblem& subproblem) {
    CellSet cells(graph.puzzle.cellCount());
    for (const int vertex : subproblem.candidates.cells()) {
        cells.insert(graph.cells[vertex]);
    }
    return std::min<int>(roomLeft(graph.puzzle, cells),
                         std::ssize(colourClasses(graph.matrix, subproblem.candidates)));
}

class Round {
public:
    Round(const Graph& graph, const Request& request, int size, Coordinator& coordinator)
        : graph_(graph), part_(request.part), coordinator_(coordinator),
          toPlace_(size - static_cast<int>(graph.puzzle.fixed.size())), threads_(request.threads),
          covering_(request.goal == Goal::Fewest),
          byRows_(!covering_ && graph.puzzle.dimensions == 2 && size == graph.puzzle.size) {}

    void run() {
        if (threads_ > 1) {
            withThreads(threads_, [&] { explore(rootOf(graph_), 1, false); });
        } else {
            explore(rootOf(graph_), 1, false);
        }
    }

private:
    /// `share` is the branch's estimated share of the tree, as if siblings were equally large.
    void explore(const Branch& branch, double share, bool owned) {
        const int more = toPlace_ - static_cast<int>(branch.queens.size());
        const bool last = more <= 0 || branch.candidates.empty();
        const bool small = share * subproblemsPerPart * part_.count <= 1;
        const bool settlesOwner = !owned && (small || last);
        if (settlesOwner && ownerOf(branch, part_.count) != part_.index) {
            coordinator_.finish(share);
            return;
        }
        if (last || (small && branch.group.size() == 1)) {
            runKernel(branch, more);
        } else if (coordinator_.checkIn(branch, 1,
                                        2000 + (20 * graph_.matrix.words * graph_.matrix.words)) &&
                   !hopeless(branch, more)) {
            split(branch, share, owned || settlesOwner);
            return;
        }
        coordinator_.finish(share);
    }

    [[nodiscard]] bool hopeless(const Subproblem& subproblem, int more) const {
        return covering_ ? !mightCover(graph_.matrix, subproblem, more, listenerFor(subproblem))
                         : mostToAdd(graph_, subproblem) < more;
    }

    void split(const Branch& branch, double share, bool owned) {
        const std::vector<int> options = onePerOrbit(branch, optionsOf(branch));
        const auto exploreOption = [&](std::size_t index) {
            if (!coordinator_.open()) {
                return;
            }
            const std::vector<Branch> children =
                childrenOf(graph_, branch, std::span(options).first(index + 1), byRows_);
            for (const Branch& child : children) {
                explore(child, share / static_cast<double>(options.size() * children.size()),
                        owned);
            }
        };
        if (options.empty()) {
            coordinator_.finish(share);
        } else if (threads_ > 1) {
            forEachBranch(options.size(), exploreOption);
        } else {
            for (std::size_t index = 0; index < options.size(); ++index) {
                exploreOption(index);
            }
        }
    }

    /// Every solution below the subproblem has a queen on one of these.
    [[nodiscard]] std::vector<int> optionsOf(const Subproblem& subproblem) const {
        if (covering_) {
            return coverersOfHardest(subproblem);
        }
        std::vector<int> options = subproblem.candidates.cells();
        if (byRows_) {
            const auto rowOf = [&](int vertex) {
                return graph_.cells[vertex] / graph_.puzzle.size;
            };
            std::erase_if(options, [&, first = rowOf(options.front())](int vertex) {
                return rowOf(vertex) != first;
            });
            return options;
        }
        return strongestFirst(options, subproblem);
    }

    [[nodiscard]] std::vector<int> coverersOfHardest(const Subproblem& subproblem) const {
        const Matrix& matrix = graph_.matrix;
        const std::vector<std::uint16_t> coverers =
            countCovered(matrix, subproblem.uncovered, subproblem.candidates);
        const int hardest = std::ranges::min(subproblem.uncovered.cells(), {},
                                             [&](int vertex) { return coverers[vertex]; });
        std::vector<int> options = subproblem.candidates.cells();
        std::erase_if(options, [&](int vertex) { return !matrix.covers(hardest, vertex); });
        return strongestFirst(options, subproblem);
    }

    /// A queen who covers much has a small subtree, and is ruled out for the options after her.
    [[nodiscard]] std::vector<int> strongestFirst(std::vector<int> options,
                                                  const Subproblem& subproblem) const {
        const std::vector<std::uint16_t> gains =
            countCovered(graph_.matrix, subproblem.candidates,
                         covering_ ? subproblem.uncovered : subproblem.candidates);
        std::ranges::stable_sort(options, std::greater{},
                                 [&](int vertex) { return gains[vertex]; });
        return options;
    }

    [[nodiscard]] Listener listenerFor(const Subproblem& subproblem) const {
        return {[&](std::uint64_t nodes, std::uint64_t work) {
                    return coordinator_.checkIn(subproblem, nodes, work);
                },
                [&](const std::vector<int>& queens) {
                    // An example is counted, so a part may show only one of its own classes.
                    const bool leads = byRows_ || leadsClass(graph_, queens);
                    if (leads || part_.count == 1) {
                        coordinator_.addExample(queens);
                    }
                    return leads ? coordinator_.addClass(queens) : coordinator_.open();
                }};
    }

    void runKernel(const Branch& branch, int more) {
        if (more < 0 || !coordinator_.open()) {
            return;
        }
        Listener listener = listenerFor(branch);
        if (covering_) {
            cover(graph_.matrix, branch, more, listener);
        } else if (!byRows_ || more == 0 || graph_.puzzle.size > widestCountedBoard ||
                   !coordinator_.onlyCounts()) {
            pack(graph_.matrix, branch, more, listener);
        } else if (const std::uint64_t classes = countFullBoards(graph_, branch, listener);
                   classes > 0) {
            if (!coordinator_.hasExample()) {
                listener.found = [&](const std::vector<int>& queens) {
                    coordinator_.addExample(queens);
                    return false;
                };
                pack(graph_.matrix, branch, more, listener);
            }
            if (coordinator_.hasExample()) {
                coordinator_.addPlainClasses(classes);
            }
        }
    }

    const Graph& graph_;
    Part part_;
    Coordinator& coordinator_;
    int toPlace_;
    int threads_;
    bool covering_;
    /// Whether every row of a board needs a queen.
    bool byRows_;
};

} // namespace

int firstRound(const Graph& graph, Goal goal) {
    if (goal == Goal::Classic) {
        return graph.puzzle.classicCount();
    }
    const Branch root = rootOf(graph);
    return static_cast<int>(graph.puzzle.fixed.size()) +
           (goal == Goal::Fewest ? fewestToCover(graph.matrix, root) : mostToAdd(graph, root));
}

void searchRound(const Graph& graph, const Request& request, int size, Coordinator& coordinator) {
    Round(graph, request, size, coordinator).run();
}

} // namespace tansaku::queens::fast
