#include "engine/queens/methods/fast/top.h"

#include "engine/queens/needs.h"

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

} // namespace

Top::Top(const Graph& graph, Goal goal, int size, int parts)
    : graph_(graph), toPlace_(size - static_cast<int>(graph.puzzle.fixed.size())), parts_(parts),
      covering_(minimises(goal)),
      byRows_(!covering_ && graph.puzzle.dimensions == 2 && size == graph.puzzle.size) {}

bool Top::isLast(const Branch& branch) const {
    return toPlace(branch) <= 0 || branch.candidates.empty() || branch.uncovered.empty();
}

bool Top::isSmall(double share) const {
    return share * subproblemsPerPart * parts_ <= 1;
}

bool Top::hopeless(const Branch& branch, const Listener& listener) const {
    return covering_ ? !mightCover(graph_.matrix, branch, toPlace(branch), listener)
                     : mostToAdd(graph_, branch) < toPlace(branch);
}

bool Top::countsInBulk(const Branch& branch) const {
    return byRows_ && toPlace(branch) > 0 && graph_.puzzle.size <= widestCountedBoard;
}

void Top::searchBelow(const Branch& branch, const Listener& listener) const {
    (covering_ ? cover : pack)(graph_.matrix, branch, toPlace(branch), listener);
}

/// Every solution below the subproblem has a queen on one of these.
std::vector<int> Top::everyOption(const Subproblem& subproblem) const {
    if (covering_) {
        return coverersOfHardest(subproblem);
    }
    std::vector<int> options = subproblem.candidates.cells();
    if (byRows_) {
        const auto rowOf = [&](int vertex) { return graph_.cells[vertex] / graph_.puzzle.size; };
        std::erase_if(options, [&, first = rowOf(options.front())](int vertex) {
            return rowOf(vertex) != first;
        });
        return options;
    }
    return strongestFirst(options, subproblem);
}

std::vector<int> Top::coverersOfHardest(const Subproblem& subproblem) const {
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
std::vector<int> Top::strongestFirst(std::vector<int> options, const Subproblem& subproblem) const {
    const std::vector<std::uint16_t> gains =
        countCovered(graph_.matrix, subproblem.candidates,
                     covering_ ? subproblem.uncovered : subproblem.candidates);
    std::ranges::stable_sort(options, std::greater{}, [&](int vertex) { return gains[vertex]; });
    return options;
}

int firstRound(const Graph& graph, Goal goal) {
    if (goal == Goal::Classic) {
        return graph.puzzle.classicCount();
    }
    const Branch root = rootOf(graph);
    return static_cast<int>(graph.puzzle.fixed.size()) +
           (minimises(goal) ? fewestToCover(graph.matrix, root) : mostToAdd(graph, root));
}

} // namespace tansaku::queens::fast
