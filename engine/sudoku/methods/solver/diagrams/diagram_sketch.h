#pragma once

#include "engine/search/picture.h"
#include "engine/sudoku/encodings/exact_cover.h"

#include <optional>

namespace tansaku::sudoku {

/// A decision diagram as it is to be shown, before it has a layout.
struct DiagramSketch {
    struct Node {
        /// One past the last variable for a terminal.
        int variable = 0;
        Graph::Vertex look = {};
    };

    /// ⊥ and ⊤ come first.
    std::vector<Node> nodes;
    /// Between nodes. A dashed one is a low edge.
    std::vector<Graph::Link> edges = {};
    int root = 0;
    /// The variables at work. The last stays in view.
    std::vector<int> shaded = {};
    Message heading = {};
    Message tally = {};
    std::vector<Legend> key = {};
};

/// A column for each variable, from left to right, or for those near the last shaded one. Nothing
/// if a column holds too many nodes to read.
std::optional<Graph> layOut(const DiagramSketch& sketch, const ExactCover& cover);

} // namespace tansaku::sudoku
