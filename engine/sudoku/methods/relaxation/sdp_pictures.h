#pragma once

#include "engine/sudoku/methods/relaxation/sdp.h"
#include "engine/sudoku/methods/shared/pictures.h"
#include "engine/sudoku/methods/shared/weights.h"

#include <complex>

namespace tansaku::sudoku {

/// The linear map that takes the simplex's corners to those of a regular polygon.
inline Graph spokeGraph(int size, const ExactCover& cover, const VectorColouring& vectors,
                        std::span<const double> shares) {
    Graph graph{.vertices = {{.x = 0.5F, .y = 0.5F, .size = 0}},
                .round = true,
                .key = {{TANSAKU_TR("Each spoke is the vector of a blank, seen in a plane.")},
                        {TANSAKU_TR("It has the colour of the nearest digit.")}}};
    for (const int option : roundWeights(cover, shares)) {
        const auto [cell, nearest] = cover.options[option];
        std::complex<double> point;
        for (int digit = 1; digit <= size; ++digit) {
            point += vectors.share(cell, digit) * std::polar(1.0, fullTurn * (digit - 1) / size);
        }
        Graph::Vertex vertex = onCircle(std::arg(point), std::min(0.42 * std::abs(point), 0.5));
        vertex.size = 0.45F;
        vertex.colour = static_cast<std::uint8_t>(nearest);
        graph.links.push_back(
            {.to = static_cast<int>(graph.vertices.size()), .colour = vertex.colour});
        graph.vertices.push_back(vertex);
    }
    for (int digit = 1; digit <= size; ++digit) {
        graph.vertices.push_back(digitOnCircle(digit, size));
    }
    return graph;
}

} // namespace tansaku::sudoku
