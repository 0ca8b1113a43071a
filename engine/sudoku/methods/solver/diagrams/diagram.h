#pragma once

// What `bdd` and `zdd` share. The variables are the options of an exact cover, in their order.

#include "engine/sudoku/encodings/exact_cover.h"
#include "engine/sudoku/methods/shared/counting.h"

#include <algorithm>

namespace tansaku::sudoku {

/// What it means that an edge skips a variable: that it may take either value, or that it is false.
enum class Reduction : std::uint8_t { Ordinary, ZeroSuppressed };

/// A reduced ordered decision diagram, ordinary or zero-suppressed.
struct Diagram {
    struct Vertex {
        int variable = 0;
        int low = 0;
        int high = 0;

        bool operator==(const Vertex&) const = default;
    };
    static constexpr int bottom = 0;
    static constexpr int top = 1;

    /// The two terminals alone, with `bottom` as the root.
    explicit Diagram(int variables) : vertices(2, {variables}) {}

    /// Without the terminals.
    [[nodiscard]] int size() const { return static_cast<int>(vertices.size()) - 2; }
    [[nodiscard]] int variableCount() const { return vertices[top].variable; }
    /// For each vertex, its paths to `top`. Once every rule is in, each path is one solution.
    [[nodiscard]] std::vector<Ways> countPaths() const {
        std::vector<Ways> paths{0, 1};
        for (const Vertex& vertex : std::span(vertices).subspan(2)) {
            paths.push_back(addWays(paths[vertex.low], paths[vertex.high]));
        }
        return paths;
    }

    /// Children come before their parents, and the root reaches them all.
    std::vector<Vertex> vertices;
    int root = bottom;
};

/// The order in which the rules are applied.
inline std::vector<ExactCover::Group> groupsByLastVariable(const ExactCover& cover) {
    std::vector<ExactCover::Group> groups = cover.groups;
    std::ranges::stable_sort(groups, {}, [](const ExactCover::Group& group) {
        return group.options.empty() ? -1 : group.options.back();
    });
    return groups;
}

} // namespace tansaku::sudoku
