#pragma once

#include "engine/sudoku/methods/relaxation/qubo.h"
#include "engine/sudoku/methods/shared/pictures.h"

namespace tansaku::sudoku {

/// Four squares of groups: cells where they lie, then rows, columns and boxes by digit.
inline Graph loadGraph(int size, const ExactCover& cover, const BitField& field) {
    Graph graph = quarterBoards({TANSAKU_TR("cells"), TANSAKU_TR("rows by digit"),
                                 TANSAKU_TR("columns by digit"), TANSAKU_TR("boxes by digit")});
    graph.key = {{TANSAKU_TR("one bit on"), Legend::Shape::Dot, Tone::Good},
                 {TANSAKU_TR("none"), Legend::Shape::Dot, Tone::Active},
                 {TANSAKU_TR("too many"), Legend::Shape::Square, Tone::Bad}};

    for (int index = 0; index < std::ssize(cover.groups); ++index) {
        const ExactCover::Group& group = cover.groups[index];
        const int square = group.isCell() ? 0 : 1 + (group.house / size);
        const int across = group.isCell() ? group.cell % size : group.digit - 1;
        const int down = group.isCell() ? group.cell / size : group.house % size;
        const int load = field.load(index);
        const Tone wrong = load == 0 ? Tone::Active : Tone::Bad;
        Graph::Vertex& vertex = graph.vertices.emplace_back(onQuarter(square, down, across, size));
        vertex.size = load == 1 ? 0.55F : 1.0F;
        vertex.tone = load == 1 ? Tone::Good : wrong;
        vertex.square = load > 1;
    }
    return graph;
}

} // namespace tansaku::sudoku
