#pragma once

#include "engine/sudoku/methods/solver/diagrams/diagram.h"
#include "engine/sudoku/methods/solver/diagrams/diagram_sketch.h"

namespace tansaku::sudoku {

/// Draws the diagram itself while it can be read, and otherwise its width at each variable.
class DiagramPictures {
public:
    DiagramPictures(const ExactCover& cover, Reduction reduction)
        : cover_(cover), reduction_(reduction) {}

    Picture start(const Diagram& diagram);
    /// Marks how it differs from the diagram of the last call to this or to `start`.
    Picture afterRule(const Diagram& diagram, const ExactCover::Group& group);
    /// With each vertex's paths to ⊤, and a path that ends on the high edge of its last vertex.
    /// Nothing where only the widths could be shown, which a path does not change.
    [[nodiscard]] std::optional<Graph> withPaths(const Diagram& diagram,
                                                 const std::vector<Ways>& paths,
                                                 const std::vector<int>& path) const;

private:
    [[nodiscard]] DiagramSketch sketchOf(const Diagram& diagram, std::vector<Legend> key) const;
    void markChange(DiagramSketch& sketch, const Diagram& diagram) const;
    /// The sketch if there is one and it fits. Either way the diagram is remembered.
    Picture finish(const std::optional<DiagramSketch>& sketch, const Diagram& diagram,
                   const std::vector<int>& shaded);

    const ExactCover& cover_;
    Reduction reduction_;
    /// The last diagram, unless it was too large to sketch, and its widths in any case.
    std::optional<Diagram> before_;
    std::vector<float> widths_;
};

} // namespace tansaku::sudoku
