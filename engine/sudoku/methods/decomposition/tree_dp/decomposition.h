#pragma once

#include "engine/sudoku/encodings/graph.h"

#include <bitset>

namespace tansaku::sudoku {

/// A vertex for each cell, with its direct candidates as its list. An edge joins two blanks that
/// share a house and a candidate; the other pairs can never clash.
ListGraph interactionGraph(const Puzzle& puzzle);

struct Bag {
    /// The vertices that no bag above holds.
    std::vector<int> own = {};
    /// The vertices that it shares with its parent.
    std::vector<int> separator = {};
    std::vector<int> children = {};

    [[nodiscard]] std::vector<int> vertices() const;
};

/// Builds a tree decomposition by always eliminating the vertex whose neighbours lack the fewest
/// edges among themselves.
class MinFill {
public:
    struct Elimination {
        int vertex = 0;
        std::vector<int> neighbours;
        int edgesAdded = 0;
    };

    /// Decomposes the part of the graph that `vertices` span.
    MinFill(const ListGraph& graph, std::vector<int> vertices);

    [[nodiscard]] bool finished() const { return left_.empty(); }
    const Elimination& eliminate();
    /// Once finished. Children come before their parents, so the last bag is the root.
    [[nodiscard]] std::vector<Bag> bags() const;

private:
    using Vertices = std::bitset<625>;

    [[nodiscard]] int fillOf(int vertex) const;

    std::vector<int> left_;
    std::vector<Vertices> neighbours_;
    std::vector<Elimination> eliminations_;
};

} // namespace tansaku::sudoku
