#pragma once

#include "engine/sudoku/encodings/exact_cover.h"
#include "engine/sudoku/methods/relaxation/belief.h"
#include "engine/sudoku/methods/shared/pictures.h"

namespace tansaku::sudoku {

/// One bit in the middle, its four factors, and their other bits, sized by belief. A bit with a
/// prior of 0 has left the graph, and `remaining` counts the others in each factor.
inline Graph factorGraph(const ExactCover& cover, const BeliefNetwork& network,
                         std::span<const double> priors, std::span<const int> remaining,
                         int centre) {
    Graph graph{.vertices = {},
                .key = {{TANSAKU_TR("bit, sized by belief"), Legend::Shape::Dot},
                        {TANSAKU_TR("factor: exactly one"), Legend::Shape::Square}}};

    const auto addBit = [&](int bit, Graph::Vertex vertex) {
        vertex.size = static_cast<float>(0.45 + network.marginal(bit));
        vertex.tone = bit == centre ? Tone::Active : Tone::Plain;
        vertex.label = cover.optionLabel(bit);
        graph.vertices.push_back(vertex);
    };
    addBit(centre, onCircle(0, 0));
    for (int kind = 0; kind < 4; ++kind) {
        const int factor = cover.groupsOf[centre][kind];
        const int hub = static_cast<int>(graph.vertices.size());
        Graph::Vertex& square =
            graph.vertices.emplace_back(onCircle(fullTurn * (kind + 0.5) / 4, 0.24));
        square.square = true;
        square.label = cover.groupLabel(factor);
        graph.links.push_back({0, hub, Tone::Active});
        int placed = 0;
        for (const int bit : cover.groups[factor].options) {
            if (bit != centre && priors[bit] > 0) {
                const double share = static_cast<double>(++placed) / remaining[factor];
                graph.links.push_back({hub, static_cast<int>(graph.vertices.size())});
                addBit(bit, onCircle(fullTurn * (kind + share) / 4, 0.48));
            }
        }
    }
    return graph;
}

} // namespace tansaku::sudoku
