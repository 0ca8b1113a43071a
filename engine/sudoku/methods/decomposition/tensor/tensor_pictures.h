#pragma once

#include "engine/sudoku/methods/decomposition/tensor/network.h"
#include "engine/sudoku/methods/shared/pictures.h"

#include <algorithm>
#include <cmath>

namespace tansaku::sudoku {

/// Rows stand on the left, columns on top and boxes on the right.
inline Graph::Vertex tensorVertex(int size, const Tensor& tensor) {
    const auto entries = static_cast<float>(tensor.entries.size());
    const auto houses = static_cast<float>(tensor.houses.size());
    Graph::Vertex vertex{.size = std::min(1.25F + (std::log10(entries + 1) / 6), 2.2F),
                         .square = true};
    for (const int house : tensor.houses) {
        const float along = spread(house % size, size);
        const int kind = house / size;
        vertex.x += std::array{0.01F, 0.1F + (0.8F * along), 0.99F}.at(kind) / houses;
        vertex.y += (kind == 1 ? 0 : 0.06F + (0.98F * along)) / houses;
    }
    vertex.label = tensor.houses.size() == 1 ? std::string{"RCB"[tensor.houses[0] / size]} +
                                                   std::to_string((tensor.houses[0] % size) + 1)
                                             : "×" + std::to_string(tensor.houses.size());
    return vertex;
}

/// Squares for the tensors, and a dot at its place on the board for each open COPY tensor.
inline Graph networkGraph(int size, const Network& network, const std::vector<int>& live,
                          const std::vector<int>& active) {
    Graph picture{.vertices = {},
                  .key = {{TANSAKU_TR("row, column or box; ×n joins n"), Legend::Shape::Square},
                          {TANSAKU_TR("a blank's COPY tensor"), Legend::Shape::Dot}}};

    std::vector<int> dots(size * size, -1);
    for (const int index : live) {
        const bool atWork = std::ranges::count(active, index) != 0;
        const int square = std::ssize(picture.vertices);
        picture.vertices.push_back(tensorVertex(size, network.tensors()[index]));
        picture.vertices.back().tone = atWork ? Tone::Active : Tone::Plain;
        for (const int cell : network.tensors()[index].indices) {
            if (dots[cell] < 0) {
                dots[cell] = std::ssize(picture.vertices);
                picture.vertices.push_back({.x = 0.1F + (0.8F * spread(cell % size, size)),
                                            .y = 0.06F + (0.98F * spread(cell / size, size)),
                                            .size = 0.4F});
            }
            picture.links.push_back({square, dots[cell], atWork ? Tone::Active : Tone::Faint});
        }
    }
    return picture;
}

} // namespace tansaku::sudoku
