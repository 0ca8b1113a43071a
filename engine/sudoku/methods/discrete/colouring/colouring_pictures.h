#pragma once

#include "engine/sudoku/encodings/graph.h"
#include "engine/sudoku/methods/shared/pictures.h"

namespace tansaku::sudoku {

/// The vertices stand round a circle, because on a grid the edges of a row would hide each
/// other. Where they are many, they take turns on three rings.
inline Graph colouredGraph(const ListGraph& graph, const std::vector<int>& colours, int focus,
                           Tone tone) {
    const int count = graph.vertexCount();
    Graph picture{
        .vertices = {},
        .round = true,
        .key = {{TANSAKU_TR("not coloured yet"), Legend::Shape::Dot, Tone::Faint},
                {TANSAKU_TR("edge to a coloured neighbour"), Legend::Shape::Line, Tone::Active},
                {TANSAKU_TR("edge to an open neighbour"), Legend::Shape::Dashes, Tone::Active}}};
    for (int index = 0; index < count; ++index) {
        const int ring = count > 36 ? index % 3 : 0;
        Graph::Vertex vertex = onCircle(fullTurn * spread(index, count), 0.5 - (0.07 * ring));
        vertex.colour = colours[index];
        vertex.tone =
            index == focus && (tone != Tone::Plain || vertex.colour != 0) ? tone : Tone::Faint;
        vertex.size = index == focus ? 1.5F : 1.0F;
        if (colours[index] != 0) {
            vertex.label = symbolOf(colours[index]);
        } else if (index != focus) {
            vertex.size = 0.6F;
        }
        picture.vertices.push_back(vertex);
    }
    // Thousands of edges would be a grey disc, so a large graph shows only those at work.
    if (count <= 100) {
        for (const auto& [from, to] : graph.edges()) {
            if (from != focus && to != focus) {
                picture.links.push_back({from, to, Tone::Faint});
            }
        }
    }
    if (focus >= 0) {
        for (const int neighbour : graph.neighbours[focus]) {
            picture.links.push_back({focus, neighbour, tone == Tone::Bad ? tone : Tone::Active,
                                     colours[neighbour] == 0});
        }
    }
    return picture;
}

} // namespace tansaku::sudoku
