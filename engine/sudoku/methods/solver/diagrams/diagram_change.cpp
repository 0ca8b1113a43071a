#include "engine/sudoku/methods/solver/diagrams/diagram_change.h"

#include <set>

namespace tansaku::sudoku {

DiagramChange::DiagramChange(const Diagram& before, const Diagram& after, Reduction reduction)
    : origins(after.vertices.size(), none), successors(before.vertices.size(), none) {
    for (const int terminal : {Diagram::bottom, Diagram::top}) {
        origins[terminal] = successors[terminal] = terminal;
    }
    const auto follow = [&](const Diagram& diagram, int index, int variable, bool high) {
        const Diagram::Vertex& vertex = diagram.vertices[index];
        if (vertex.variable == variable) {
            return high ? vertex.high : vertex.low;
        }
        return high && reduction == Reduction::ZeroSuppressed ? Diagram::bottom : index;
    };
    std::set<std::pair<int, int>> seen;
    std::vector<std::pair<int, int>> waiting{{before.root, after.root}};
    while (!waiting.empty()) {
        const auto [old, now] = waiting.back();
        waiting.pop_back();
        const int variable = std::min(before.vertices[old].variable, after.vertices[now].variable);
        if (now == Diagram::bottom || variable == after.variableCount() ||
            !seen.emplace(old, now).second) {
            continue;
        }
        if (before.vertices[old].variable == after.vertices[now].variable && origins[now] == none &&
            successors[old] == none) {
            origins[now] = old;
            successors[old] = now;
        }
        for (const bool high : {true, false}) {
            waiting.emplace_back(follow(before, old, variable, high),
                                 follow(after, now, variable, high));
        }
    }
}

} // namespace tansaku::sudoku
