#pragma once

#include "engine/search/picture.h"
#include "engine/sudoku/encodings/graph.h"

namespace tansaku::sudoku {

/// What a step of the colouring works on.
struct ColouringStep {
    enum class Kind : std::uint8_t { Whole, Pick, Fail, Paint, Undo };

    Kind kind = Kind::Whole;
    /// -1 for the whole graph.
    int vertex = -1;
    /// The colour that is put on or taken off.
    int colour = 0;
};

/// The vertices stand in rows, as the cells do, and an open one fills up with the colours that are
/// closed to it. Beside them, each colour says why the vertex at work can take it or not.
/// `available` holds the colours that are still open to each vertex.
Graph colouredGraph(const ListGraph& graph, const std::vector<int>& colours,
                    const std::vector<Digits>& available, const ColouringStep& step);

} // namespace tansaku::sudoku
