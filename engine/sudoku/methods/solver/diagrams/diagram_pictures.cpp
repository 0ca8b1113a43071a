#include "engine/sudoku/methods/solver/diagrams/diagram_pictures.h"

#include "engine/sudoku/methods/solver/diagrams/diagram_change.h"

#include <algorithm>
#include <utility>

namespace tansaku::sudoku {
namespace {

using Style = Graph::Vertex::Style;

bool canSketch(const Diagram& diagram) {
    constexpr int mostVertices = 2000;
    return diagram.size() <= mostVertices;
}

int childOf(const Diagram& diagram, int index, bool low) {
    return low ? diagram.vertices[index].low : diagram.vertices[index].high;
}

bool isMarked(const Graph::Link& edge) {
    return edge.tone != Tone::Plain;
}

} // namespace

/// Edges to ⊥ would hide the rest.
DiagramSketch DiagramPictures::sketchOf(const Diagram& diagram, std::vector<Legend> key) const {
    key.insert(key.begin(), {{TANSAKU_TR("has the digit"), Legend::Shape::Line},
                             {TANSAKU_TR("lacks it"), Legend::Shape::Dashes}});
    key.push_back({reduction_ == Reduction::Ordinary
                       ? TANSAKU_TR("No edge: ⊥. A skipped variable is free.")
                       : TANSAKU_TR("No edge: ⊥. A skipped variable is false.")});
    const int end = diagram.variableCount();
    DiagramSketch sketch{.nodes = {{end, {.tone = Tone::Bad, .square = true, .label = "⊥"}},
                                   {end, {.tone = Tone::Good, .square = true, .label = "⊤"}}},
                         .root = diagram.root,
                         .tally = {TANSAKU_TR("Nodes: %1"), {diagram.size()}},
                         .key = std::move(key)};
    for (int index = Diagram::top + 1; index < std::ssize(diagram.vertices); ++index) {
        sketch.nodes.push_back({diagram.vertices[index].variable, {.style = Style::Hollow}});
        for (const bool low : {true, false}) {
            if (const int child = childOf(diagram, index, low); child != Diagram::bottom) {
                sketch.edges.push_back({index, child, Tone::Plain, low});
            }
        }
    }
    return sketch;
}

void DiagramPictures::markChange(DiagramSketch& sketch, const Diagram& diagram) const {
    const Diagram& before = *before_;
    const DiagramChange change(before, diagram, reduction_);
    for (Graph::Link& edge : sketch.edges) {
        const int origin = change.origins[edge.from];
        if (origin == DiagramChange::none) {
            sketch.nodes[edge.from].look = {.tone = Tone::Active};
        }
        if (origin == DiagramChange::none ||
            change.successors[childOf(before, origin, edge.dashed)] != edge.to) {
            edge.tone = Tone::Active;
        }
    }
    // What is gone stays in the picture for this one step.
    std::vector<int> places = change.successors;
    for (int old = Diagram::top + 1; old < std::ssize(before.vertices); ++old) {
        if (places[old] == DiagramChange::none) {
            places[old] = std::ssize(sketch.nodes);
            sketch.nodes.push_back(
                {before.vertices[old].variable, {.tone = Tone::Bad, .style = Style::Struck}});
        }
        const int now = change.successors[old];
        for (const bool low : {true, false}) {
            const int child = childOf(before, old, low);
            const bool cut =
                now != DiagramChange::none && childOf(diagram, now, low) == Diagram::bottom;
            const bool touchesGone =
                now == DiagramChange::none || change.successors[child] == DiagramChange::none;
            if (child != Diagram::bottom && (cut || touchesGone)) {
                sketch.edges.push_back({.from = places[old],
                                        .to = places[child],
                                        .tone = Tone::Bad,
                                        .dashed = low,
                                        .cut = cut,
                                        .weight = 0.6F});
            }
        }
    }
}

Picture DiagramPictures::finish(const std::optional<DiagramSketch>& sketch, const Diagram& diagram,
                                const std::vector<int>& shaded) {
    std::vector<float> widths(diagram.variableCount());
    for (const Diagram::Vertex& vertex : std::span(diagram.vertices).subspan(2)) {
        ++widths[vertex.variable];
    }
    std::vector<float> widthsBefore = std::exchange(widths_, widths);
    before_ = canSketch(diagram) ? std::optional(diagram) : std::nullopt;
    if (std::optional<Graph> graph = sketch ? layOut(*sketch, cover_) : std::nullopt) {
        return *std::move(graph);
    }
    Bars bars{.across = TANSAKU_TR("Variable"),
              .up = TANSAKU_TR("Too large to draw: its nodes at each variable"),
              .heights = std::move(widths),
              .key = {{TANSAKU_TR("as before"), Legend::Shape::Square},
                      {TANSAKU_TR("more"), Legend::Shape::Square, Tone::Active},
                      {TANSAKU_TR("fewer"), Legend::Shape::Struck, Tone::Bad},
                      {TANSAKU_TR("in the rule"), Legend::Shape::Shade}},
              .before = std::move(widthsBefore),
              .shaded = shaded};
    for (int option = 0; option < std::ssize(bars.heights); ++option) {
        bars.labels.push_back(cover_.optionLabel(option));
    }
    return bars;
}

Picture DiagramPictures::start(const Diagram& diagram) {
    std::optional<DiagramSketch> sketch;
    if (canSketch(diagram)) {
        sketch = sketchOf(diagram, {{TANSAKU_TR("asks for that digit"), Legend::Shape::Ring}});
        sketch->heading = {TANSAKU_TR("No rule yet: anything goes")};
    }
    return finish(sketch, diagram, {});
}

Picture DiagramPictures::afterRule(const Diagram& diagram, const ExactCover::Group& group) {
    std::optional<DiagramSketch> sketch;
    if (before_ && canSketch(diagram)) {
        sketch = sketchOf(diagram, {{TANSAKU_TR("in the rule"), Legend::Shape::Shade},
                                    {TANSAKU_TR("as before"), Legend::Shape::Ring},
                                    {TANSAKU_TR("new"), Legend::Shape::Dot, Tone::Active},
                                    {TANSAKU_TR("gone"), Legend::Shape::Struck, Tone::Bad}});
        markChange(*sketch, diagram);
        sketch->shaded = group.options;
        sketch->heading =
            group.isCell()
                ? Message{TANSAKU_TR("Exactly one digit in %1"), {group.place()}}
                : Message{TANSAKU_TR("Exactly one %1 in %2"), {Value{group.digit}, group.place()}};
        const bool same =
            diagram.root != Diagram::bottom && std::ranges::none_of(sketch->edges, isMarked);
        sketch->tally =
            same ? Message{TANSAKU_TR("It held already")}
                 : Message{TANSAKU_TR("Nodes: %1 → %2"), {before_->size(), diagram.size()}};
    }
    return finish(sketch, diagram, group.options);
}

std::optional<Graph> DiagramPictures::withPaths(const Diagram& diagram,
                                                const std::vector<Ways>& paths,
                                                const std::vector<int>& path) const {
    if (!canSketch(diagram)) {
        return std::nullopt;
    }
    DiagramSketch sketch =
        sketchOf(diagram, {{TANSAKU_TR("with its paths to ⊤"), Legend::Shape::Ring},
                           {TANSAKU_TR("the path so far"), Legend::Shape::Dot, Tone::Active}});
    sketch.heading = {TANSAKU_TR("Paths to ⊤: %1"), {shown(paths[diagram.root])}};
    for (int index = Diagram::top + 1; index < std::ssize(paths); ++index) {
        sketch.nodes[index].look.label = paths[index] < 100 ? std::to_string(paths[index]) : "";
    }
    std::vector<int> next(paths.size(), Diagram::bottom);
    for (std::size_t place = 0; place < path.size() && path[place] != Diagram::top; ++place) {
        const int index = path[place];
        next[index] = place + 1 < path.size() ? path[place + 1] : diagram.vertices[index].high;
        sketch.nodes[index].look.tone = Tone::Active;
        sketch.nodes[index].look.style = Style::Solid;
        sketch.shaded = {diagram.vertices[index].variable};
    }
    for (Graph::Link& edge : sketch.edges) {
        edge.tone = next[edge.from] == edge.to ? Tone::Active : Tone::Plain;
    }
    return layOut(sketch, cover_);
}

} // namespace tansaku::sudoku
