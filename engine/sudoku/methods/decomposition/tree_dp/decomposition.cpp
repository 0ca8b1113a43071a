#include "engine/sudoku/methods/decomposition/tree_dp/decomposition.h"

#include "engine/sudoku/geometry.h"

#include <algorithm>

namespace tansaku::sudoku {

ListGraph interactionGraph(const Puzzle& puzzle) {
    ListGraph graph = graphOf(puzzle);
    graph.lists = directCandidates(puzzle);
    for (int cell = 0; cell < graph.vertexCount(); ++cell) {
        std::erase_if(graph.neighbours[cell],
                      [&](int peer) { return (graph.lists[cell] & graph.lists[peer]) == 0; });
    }
    return graph;
}

std::vector<int> Bag::vertices() const {
    std::vector<int> all = own;
    all.insert(all.end(), separator.begin(), separator.end());
    return all;
}

MinFill::MinFill(const ListGraph& graph, std::vector<int> vertices)
    : left_(std::move(vertices)), neighbours_(graph.vertexCount()) {
    for (const int vertex : left_) {
        for (const int neighbour : graph.neighbours[vertex]) {
            neighbours_[neighbour].set(vertex);
        }
    }
}

int MinFill::fillOf(int vertex) const {
    int missing = 0;
    for (const int other : left_) {
        if (neighbours_[vertex][other]) {
            // Less one, because `other` is no neighbour of itself.
            missing += static_cast<int>((neighbours_[vertex] & ~neighbours_[other]).count()) - 1;
        }
    }
    return missing / 2;
}

const MinFill::Elimination& MinFill::eliminate() {
    std::vector<int> fills(left_.size());
    std::ranges::transform(left_, fills.begin(), [&](int vertex) { return fillOf(vertex); });
    const auto least = std::ranges::min_element(fills) - fills.begin();
    Elimination elimination{left_[least], {}, fills[least]};
    left_.erase(left_.begin() + least);
    const Vertices& clique = neighbours_[elimination.vertex];
    for (const int other : left_) {
        if (clique[other]) {
            elimination.neighbours.push_back(other);
            (neighbours_[other] |= clique).reset(other).reset(elimination.vertex);
        }
    }
    return eliminations_.emplace_back(std::move(elimination));
}

std::vector<Bag> MinFill::bags() const {
    std::vector<Bag> placed;
    // Bags that have no parent yet. One may still grow, so it gets its number only with a parent.
    std::vector<Bag> waiting;
    const auto adopt = [&](Bag& parent, const Bag& child) {
        parent.children.push_back(std::ssize(placed));
        placed.push_back(child);
    };
    for (const auto& [vertex, neighbours, edgesAdded] : eliminations_) {
        const auto children = std::stable_partition(
            waiting.begin(), waiting.end(), [wanted = vertex](const Bag& bag) {
                return std::ranges::count(bag.separator, wanted) == 0;
            });
        Bag bag{.separator = neighbours};
        for (auto child = children; child != waiting.end(); ++child) {
            // A child that already holds the whole new bag becomes that bag.
            if (bag.own.empty() && child->separator.size() == neighbours.size() + 1) {
                bag.own = child->own;
                bag.children.insert(bag.children.end(), child->children.begin(),
                                    child->children.end());
            } else {
                adopt(bag, *child);
            }
        }
        bag.own.push_back(vertex);
        waiting.erase(children, waiting.end());
        waiting.push_back(std::move(bag));
    }
    // The parts of the graph share nothing, so any one of their bags can stand above the rest.
    Bag root = waiting.empty() ? Bag{} : waiting.back();
    for (std::size_t part = 0; part + 1 < waiting.size(); ++part) {
        adopt(root, waiting[part]);
    }
    placed.push_back(root);
    return placed;
}

} // namespace tansaku::sudoku
