#pragma once

#include "engine/sudoku/methods/shared/pictures.h"
#include "engine/sudoku/techniques/step.h"

#include <algorithm>

namespace tansaku::sudoku {

/// The step's links, with each candidate where it lies on the board.
inline Graph patternGraph(const Puzzle& puzzle, const Step& step) {
    Graph graph{.vertices = {},
                .key = {{TANSAKU_TR("strong link"), Legend::Shape::Line, Tone::Active},
                        {TANSAKU_TR("weak link"), Legend::Shape::Dashes, Tone::Active},
                        {TANSAKU_TR("removed"), Legend::Shape::Dot, Tone::Bad}}};
    std::vector<Choice> drawn;
    const auto vertexOf = [&](Choice choice) {
        const auto index = std::ranges::find(drawn, choice) - drawn.begin();
        if (index == std::ssize(drawn)) {
            const auto along = [&](int line, int slot, int slots) {
                return static_cast<float>((line + ((slot + 0.5) / slots)) / puzzle.size());
            };
            const auto [cell, digit] = choice;
            const bool removed = std::ranges::count(step.eliminations, choice) != 0;
            drawn.push_back(choice);
            graph.vertices.push_back(
                {.x = along(cell % puzzle.size(), (digit - 1) % puzzle.boxColumns,
                            puzzle.boxColumns),
                 .y = along(cell / puzzle.size(), (digit - 1) / puzzle.boxColumns, puzzle.boxRows),
                 .size = 0.8F,
                 .tone = removed ? Tone::Bad : Tone::Plain,
                 .label = {symbolOf(digit)}});
        }
        return static_cast<int>(index);
    };
    for (const Highlight::Link& link : step.pattern.links) {
        graph.links.push_back({vertexOf(link.from), vertexOf(link.to), Tone::Active, !link.strong});
    }
    for (const auto& [role, variable, value] : step.pattern.spots) {
        if (role != Role::Region && value != 0) {
            vertexOf({variable, value});
        }
    }
    std::ranges::for_each(step.eliminations, vertexOf);
    std::ranges::for_each(step.placements, vertexOf);
    for (int line = 0; line <= puzzle.size(); ++line) {
        const float at = static_cast<float>(line) / static_cast<float>(puzzle.size());
        addRule(graph, at, 0, at, 1, line % puzzle.boxColumns == 0 ? Tone::Plain : Tone::Faint);
        addRule(graph, 0, at, 1, at, line % puzzle.boxRows == 0 ? Tone::Plain : Tone::Faint);
    }
    return graph;
}

} // namespace tansaku::sudoku
