#pragma once

#include "engine/sudoku/digits.h"
#include "engine/sudoku/methods/shared/pictures.h"
#include "engine/sudoku/methods/solver/all_different.h"

namespace tansaku::sudoku {

/// Cells above and digits below. The matching is solid, and the other candidates are dashed.
inline Graph matchingGraph(const std::vector<int>& cells, std::span<const Digits> domains,
                           const Matching& matching, const HallSet& set, Tone tone) {
    const int size = std::ssize(cells);
    Graph graph{.vertices = std::vector<Graph::Vertex>(2 * domains.size()),
                .key = {{TANSAKU_TR("matched"), Legend::Shape::Line, Tone::Good},
                        {TANSAKU_TR("candidate"), Legend::Shape::Dashes},
                        {TANSAKU_TR("Hall set"), Legend::Shape::Square, tone},
                        {TANSAKU_TR("removed"), Legend::Shape::Dashes, Tone::Bad}}};
    for (int place = 0; place < size; ++place) {
        graph.vertices[place] = {.x = spread(place, size),
                                 .y = 0.12F,
                                 .tone = set.holds(place) ? tone : Tone::Plain,
                                 .square = true,
                                 .label = cellLabel(size, cells[place])};
        graph.vertices[size + place] = {
            .x = spread(place, size),
            .y = 0.94F,
            .tone = (set.digits & digitBit(place + 1)) != 0 ? tone : Tone::Plain,
            .label = {symbolOf(place + 1)}};
        for (const int digit : DigitsIn{domains[place]}) {
            const bool matched = matching.digits[place] == digit;
            Tone link = matched ? Tone::Good : Tone::Plain;
            if ((set.digits & digitBit(digit)) != 0) {
                link = set.holds(place) ? tone : Tone::Bad;
            }
            graph.links.push_back({place, size + digit - 1, link, !matched});
        }
    }
    return graph;
}

} // namespace tansaku::sudoku
