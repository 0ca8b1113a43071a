#include "engine/queens/methods/fast/branch.h"

namespace tansaku::queens::fast {
namespace {

using Group = std::vector<const Symmetry*>;

Group wholeGroup(const Graph& graph) {
    Group group(graph.symmetries.size());
    std::ranges::transform(graph.symmetries, group.begin(),
                           [](const Symmetry& symmetry) { return &symmetry; });
    return group;
}

void place(const Graph& graph, Branch& branch, int vertex) {
    branch.queens.push_back(vertex);
    branch.uncovered.eraseAll(graph.matrix.row(vertex));
    if (graph.mayAttack) {
        branch.candidates.erase(vertex);
    } else {
        branch.candidates.eraseAll(graph.matrix.row(vertex));
    }
}

/// The first in dictionary order of the images that have a queen on `held`.
Solution leastImage(const Group& group, const std::vector<int>& queens, int held) {
    Solution least;
    for (const Symmetry* symmetry : group) {
        if (std::ranges::any_of(queens, [&](int vertex) { return (*symmetry)[vertex] == held; })) {
            if (Solution image = imageOf(*symmetry, queens); least.empty() || image < least) {
                least = std::move(image);
            }
        }
    }
    return least;
}

/// Decides each vertex of `undecided` both ways. The queens from `first` on lie in the orbit.
void decideOrbit(const Graph& graph, Branch branch, std::size_t first,
                 std::span<const int> undecided, std::vector<Branch>& children) {
    for (std::size_t index = 0; index < undecided.size(); ++index) {
        if (branch.candidates.contains(undecided[index])) {
            Branch with = branch;
            place(graph, with, undecided[index]);
            decideOrbit(graph, std::move(with), first, undecided.subspan(index + 1), children);
            branch.candidates.erase(undecided[index]);
        }
    }
    const Solution pattern =
        imageOf(graph.symmetries.front(), {branch.queens.begin() + first, branch.queens.end()});
    if (leastImage(branch.group, pattern, branch.queens[first]) == pattern) {
        std::erase_if(branch.group, [&](const Symmetry* symmetry) {
            return imageOf(*symmetry, pattern) != pattern;
        });
        children.push_back(std::move(branch));
    }
}

void keepFixing(Group& group, int vertex) {
    std::erase_if(group, [&](const Symmetry* symmetry) { return (*symmetry)[vertex] != vertex; });
}

} // namespace

Branch rootOf(const Graph& graph) {
    return {{{}, graph.free, graph.everything(), graph.mayAttack}, wholeGroup(graph)};
}

std::vector<int> onePerOrbit(const Branch& branch, const std::vector<int>& options) {
    std::vector<int> kept;
    CellSet untried = branch.candidates;
    for (const int vertex : options) {
        if (untried.contains(vertex)) {
            kept.push_back(vertex);
            for (const Symmetry* symmetry : branch.group) {
                untried.erase((*symmetry)[vertex]);
            }
        }
    }
    return kept;
}

std::vector<Branch> childrenOf(const Graph& graph, const Branch& branch, std::span<const int> tried,
                               bool wholeOrbit) {
    Branch child = branch;
    const int vertex = tried.back();
    std::vector<int> orbit;
    for (const Symmetry* symmetry : branch.group) {
        orbit.push_back((*symmetry)[vertex]);
        for (const int earlier : tried.first(tried.size() - 1)) {
            child.candidates.erase((*symmetry)[earlier]);
        }
    }
    place(graph, child, vertex);
    std::vector<Branch> children;
    if (wholeOrbit) {
        decideOrbit(graph, std::move(child), branch.queens.size(), orbit, children);
    } else {
        keepFixing(child.group, vertex);
        children.push_back(std::move(child));
    }
    return children;
}

bool leadsClass(const Graph& graph, const std::vector<int>& queens) {
    // Below each queen the search yields one solution for each class of the symmetries that fix
    // her too. Several of those may be one class of the larger group: keep the one with its least.
    Group group = wholeGroup(graph);
    for (auto vertex = queens.begin(); vertex != queens.end() && group.size() > 1; ++vertex) {
        const Solution least = leastImage(group, queens, *vertex);
        keepFixing(group, *vertex);
        if (leastImage(group, queens, *vertex) != least) {
            return false;
        }
    }
    return true;
}

int ownerOf(const Branch& branch, int parts) {
    std::uint64_t hash = 0;
    for (const int vertex : branch.queens) {
        hash = Random(hash + vertex).next();
    }
    return Random(hash).below(parts);
}

} // namespace tansaku::queens::fast
