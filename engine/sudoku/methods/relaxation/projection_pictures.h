#pragma once

#include "engine/sudoku/methods/relaxation/projection.h"
#include "engine/sudoku/methods/shared/pictures.h"

#include <algorithm>

namespace tansaku::sudoku {

/// Four small boards, each with one copy's picks. Those that some other copy lacks stand out.
inline Graph disputeGraph(int size, const ExactCover& cover, const DouglasRachford::Copies& picks) {
    Graph graph = quarterBoards(
        {TANSAKU_TR("cells"), TANSAKU_TR("rows"), TANSAKU_TR("columns"), TANSAKU_TR("boxes")});
    graph.key = {{TANSAKU_TR("picked by all four"), Legend::Shape::Dot, Tone::Good},
                 {TANSAKU_TR("disputed"), Legend::Shape::Square, Tone::Active}};

    for (int option = 0; option < std::ssize(cover.options); ++option) {
        const auto [cell, digit] = cover.options[option];
        const bool agreed =
            std::ranges::all_of(picks, [&](const auto& copy) { return copy[option] > 0; });
        // A copy may pick several digits for one cell, so each has a place of its own there.
        const float aside = agreed ? 0 : 0.8F * (spread(digit - 1, size) - 0.5F);
        for (int kind = 0; kind < 4; ++kind) {
            if (picks[kind][option] > 0) {
                const int row = cell / size;
                Graph::Vertex& vertex = graph.vertices.emplace_back(
                    onQuarter(kind, row, static_cast<float>(cell % size) + aside, size));
                vertex.size = agreed ? 0.55F : 0.75F;
                vertex.tone = agreed ? Tone::Good : Tone::Active;
                vertex.square = !agreed;
            }
        }
    }
    return graph;
}

} // namespace tansaku::sudoku
