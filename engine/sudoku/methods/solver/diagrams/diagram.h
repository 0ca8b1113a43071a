#pragma once

// What `bdd` and `zdd` share. The variables are the options of an exact cover, in their order.

#include "engine/search/description.h"
#include "engine/sudoku/encodings/exact_cover.h"
#include "engine/sudoku/methods/shared/budget.h"
#include "engine/sudoku/methods/shared/counting.h"

namespace tansaku::sudoku {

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
    [[nodiscard]] std::vector<Ways> countPaths() const;

    /// Children come before their parents, and the root reaches them all.
    std::vector<Vertex> vertices;
    int root = bottom;
};

/// For a zero-suppressed diagram, the size of the ordinary one with the same solutions.
std::int64_t ordinarySize(const Diagram& suppressed);

/// A diagram under construction. At first it allows everything.
class DiagramBuilder {
public:
    virtual ~DiagramBuilder() = default;

    /// Keeps what has exactly one of these ascending variables. False when the run ends meanwhile.
    virtual bool requireOne(const std::vector<int>& variables) = 0;
    [[nodiscard]] virtual bool empty() const = 0;
    /// Valid until the next call. Null when the run ends meanwhile.
    virtual const Diagram* diagram() = 0;
};

/// The lines of pseudo-code that the steps of `solveByDiagram` name.
namespace diagram_lines {
enum Line : std::uint8_t { start, loop, conjoin, contradiction, count, walk, report };
}

/// Applies the cover's groups, sorted by their last variable, and reads the solutions off.
void solveByDiagram(const Puzzle& puzzle, const ExactCover& cover, DiagramBuilder& builder,
                    bool suppressed, Search& search);

} // namespace tansaku::sudoku
