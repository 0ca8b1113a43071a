#include "engine/sudoku/methods/solver/diagrams/diagram_pictures.h"

#include "engine/sudoku/methods/shared/pictures.h"

#include <algorithm>
#include <map>

namespace tansaku::sudoku {
namespace {

/// Each cell has a strip, from left to right. Edges to `bottom` would hide the rest.
Graph graphOf(const Diagram& diagram, const ExactCover& cover, const std::vector<int>& path) {
    Graph graph{.vertices = {{.x = 1, .y = 0.5F, .tone = Tone::Good, .square = true, .label = "⊤"}},
                .key = {{TANSAKU_TR("has the digit"), Legend::Shape::Line},
                        {TANSAKU_TR("lacks it"), Legend::Shape::Dashes},
                        {TANSAKU_TR("Edges to ⊥ are hidden.")}}};
    const auto onPath = [&](int vertex) { return std::ranges::count(path, vertex) != 0; };
    std::map<int, std::vector<int>> strips;
    for (int index = Diagram::top + 1; index < std::ssize(diagram.vertices); ++index) {
        const auto [variable, low, high] = diagram.vertices[index];
        const auto [cell, digit] = cover.options[variable];
        strips[cell].push_back(index);
        graph.vertices.push_back({.size = diagram.size() > 45 ? 0.8F : 0.9F,
                                  .tone = onPath(index) ? Tone::Active : Tone::Plain,
                                  .label = {symbolOf(digit)}});
        for (const bool dashed : {true, false}) {
            if (const int child = dashed ? low : high; child != Diagram::bottom) {
                const bool taken = onPath(index) && onPath(child);
                graph.links.push_back(
                    {index - 1, child - 1, taken ? Tone::Active : Tone::Plain, dashed});
            }
        }
    }
    const float width = 0.95F / static_cast<float>(strips.size());
    float left = 0;
    for (auto& [cell, members] : strips) {
        const auto variableOf = [&](int index) { return diagram.vertices[index].variable; };
        std::ranges::stable_sort(members, {}, variableOf);
        const int first = variableOf(members.front());
        const int variables = variableOf(members.back()) - first + 1;
        for (int place = 0; place < std::ssize(members); ++place) {
            Graph::Vertex& vertex = graph.vertices[members[place] - 1];
            vertex.x = left + (width * spread(variableOf(members[place]) - first, variables));
            vertex.y = 0.05F + (0.95F * spread(place, std::ssize(members)));
        }
        graph.captions.push_back({{{"%1"}, {Variable{cell}}}, left + (width / 2), -0.02F});
        left += width;
        addRule(graph, left, 0.03F, left, 1);
    }
    return graph;
}

} // namespace

Picture pictureOf(const Diagram& diagram, const ExactCover& cover, const std::vector<int>& path) {
    if (diagram.root == Diagram::bottom) {
        return Graph{{{.x = 0.5F, .y = 0.5F, .tone = Tone::Bad, .square = true, .label = "⊥"}}};
    }
    if (diagram.size() <= mostVerticesDrawn) {
        return graphOf(diagram, cover, path);
    }
    Bars widths{TANSAKU_TR("Variable"), TANSAKU_TR("Nodes"),
                std::vector<float>(diagram.variableCount())};
    for (const Diagram::Vertex& vertex : std::span(diagram.vertices).subspan(2)) {
        ++widths.heights[vertex.variable];
    }
    return widths;
}

} // namespace tansaku::sudoku
