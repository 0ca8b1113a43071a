// The top of the tree, where symmetry is used and the work is shared out. Its shape depends on
// neither records nor timing, so every part and every thread sees the same branches.

#include "engine/queens/methods/fast/round.h"

#include "engine/queens/methods/fast/branch.h"
#include "engine/queens/needs.h"
#include "engine/search/threads.h"

namespace tansaku::queens::fast {
namespace {

/// Enough that threads and parts come out about even.
constexpr double tasksPerPart = 256;

/// No queen covers more later than she would now.
int fewestToCover(const Matrix& matrix, const Task& task) {
    std::vector<std::uint16_t> gains = countCovered(matrix, task.candidates, task.uncovered);
    std::ranges::sort(gains, std::greater{});
    int queens = 0;
    for (int need = task.uncovered.size(); need > 0 && queens < std::ssize(gains); ++queens) {
        need -= gains[queens];
    }
    return queens;
}

int mostToAdd(const Graph& graph, const Task& task) {
    CellSet cells(graph.puzzle.cellCount());
    for (const int vertex : task.candidates.cells()) {
        cells.insert(graph.cells[vertex]);
    }
    return std::min<int>(roomLeft(graph.puzzle, cells),
                         std::ssize(colourClasses(graph.matrix, task.candidates)));
}

class Round {
public:
    Round(const Graph& graph, const Request& request, int size, Ledger& ledger)
        : graph_(graph), part_(request.part), ledger_(ledger),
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
        const bool small = share * tasksPerPart * part_.count <= 1;
        const bool settlesOwner = !owned && (small || last);
        if (settlesOwner && ownerOf(branch, part_.count) != part_.index) {
            ledger_.finish(share);
            return;
        }
        if (last || (small && branch.group.size() == 1)) {
            runKernel(branch, more);
        } else if (ledger_.checkIn(branch, 1,
                                   2000 + (20 * graph_.matrix.words * graph_.matrix.words)) &&
                   !hopeless(branch, more)) {
            split(branch, share, owned || settlesOwner);
            return;
        }
        ledger_.finish(share);
    }

    [[nodiscard]] bool hopeless(const Task& task, int more) const {
        return covering_ ? !mightCover(graph_.matrix, task, more, listenerFor(task))
                         : mostToAdd(graph_, task) < more;
    }

    void split(const Branch& branch, double share, bool owned) {
        const std::vector<int> options = onePerOrbit(branch, optionsOf(branch));
        const auto exploreOption = [&](std::size_t index) {
            if (!ledger_.open()) {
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
            ledger_.finish(share);
        } else if (threads_ > 1) {
            forEachBranch(options.size(), exploreOption);
        } else {
            for (std::size_t index = 0; index < options.size(); ++index) {
                exploreOption(index);
            }
        }
    }

    /// Every solution below the task has a queen on one of these.
    [[nodiscard]] std::vector<int> optionsOf(const Task& task) const {
        if (covering_) {
            return coverersOfHardest(task);
        }
        std::vector<int> options = task.candidates.cells();
        if (byRows_) {
            const auto rowOf = [&](int vertex) {
                return graph_.cells[vertex] / graph_.puzzle.size;
            };
            std::erase_if(options, [&, first = rowOf(options.front())](int vertex) {
                return rowOf(vertex) != first;
            });
            return options;
        }
        return strongestFirst(options, task);
    }

    [[nodiscard]] std::vector<int> coverersOfHardest(const Task& task) const {
        const Matrix& matrix = graph_.matrix;
        const std::vector<std::uint16_t> coverers =
            countCovered(matrix, task.uncovered, task.candidates);
        const int hardest = std::ranges::min(task.uncovered.cells(), {},
                                             [&](int vertex) { return coverers[vertex]; });
        std::vector<int> options = task.candidates.cells();
        std::erase_if(options, [&](int vertex) { return !matrix.covers(hardest, vertex); });
        return strongestFirst(options, task);
    }

    /// A queen who covers much has a small subtree, and is ruled out for the options after her.
    [[nodiscard]] std::vector<int> strongestFirst(std::vector<int> options,
                                                  const Task& task) const {
        const std::vector<std::uint16_t> gains = countCovered(
            graph_.matrix, task.candidates, covering_ ? task.uncovered : task.candidates);
        std::ranges::stable_sort(options, std::greater{},
                                 [&](int vertex) { return gains[vertex]; });
        return options;
    }

    [[nodiscard]] Listener listenerFor(const Task& task) const {
        return {[&](std::uint64_t nodes, std::uint64_t work) {
                    return ledger_.checkIn(task, nodes, work);
                },
                [&](const std::vector<int>& queens) {
                    // An example is counted, so a part may show only one of its own classes.
                    const bool leads = byRows_ || leadsClass(graph_, queens);
                    if (leads || part_.count == 1) {
                        ledger_.addExample(queens);
                    }
                    return leads ? ledger_.addClass(queens) : ledger_.open();
                }};
    }

    void runKernel(const Branch& branch, int more) {
        if (more < 0 || !ledger_.open()) {
            return;
        }
        Listener listener = listenerFor(branch);
        if (covering_) {
            cover(graph_.matrix, branch, more, listener);
        } else if (!byRows_ || more == 0 || graph_.puzzle.size > widestCountedBoard ||
                   !ledger_.onlyCounts()) {
            pack(graph_.matrix, branch, more, listener);
        } else if (const std::uint64_t classes = countFullBoards(graph_, branch, listener);
                   classes > 0) {
            if (!ledger_.hasExample()) {
                listener.found = [&](const std::vector<int>& queens) {
                    ledger_.addExample(queens);
                    return false;
                };
                pack(graph_.matrix, branch, more, listener);
            }
            if (ledger_.hasExample()) {
                ledger_.addPlainClasses(classes);
            }
        }
    }

    const Graph& graph_;
    Part part_;
    Ledger& ledger_;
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

void searchRound(const Graph& graph, const Request& request, int size, Ledger& ledger) {
    Round(graph, request, size, ledger).run();
}

} // namespace tansaku::queens::fast
