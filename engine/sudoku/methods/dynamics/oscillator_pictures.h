#pragma once

#include "engine/sudoku/methods/shared/pictures.h"

namespace tansaku::sudoku {

/// Each row has a ring of its own, so a solution is n full spokes.
inline Graph phaseGraph(const Puzzle& puzzle, std::span<const double> phases,
                        std::span<const int> digits) {
    Graph graph{
        .vertices = {},
        .round = true,
        .key = {{TANSAKU_TR("a given, pinned"), Legend::Shape::Square, Tone::Faint},
                {TANSAKU_TR("a blank, in the colour of its nearest digit"), Legend::Shape::Dot},
                {TANSAKU_TR("A solution fills every spoke.")}}};
    const int size = puzzle.size();
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        const int row = cell / size;
        const double radius = 0.42 - (0.26 * row / (size - 1));
        Graph::Vertex vertex = onCircle(phases[cell], radius);
        vertex.square = puzzle.givens[cell] != 0;
        vertex.size = vertex.square ? 0.35F : 0.7F;
        vertex.tone = Tone::Faint;
        vertex.colour = static_cast<std::uint8_t>(vertex.square ? 0 : digits[cell]);
        graph.vertices.push_back(vertex);
    }
    for (int digit = 1; digit <= size; ++digit) {
        graph.vertices.push_back(digitOnCircle(digit, size));
    }
    return graph;
}

} // namespace tansaku::sudoku
