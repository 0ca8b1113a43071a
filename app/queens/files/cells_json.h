#pragma once

#include "app/files/json.h"
#include "engine/queens/puzzle.h"

namespace tansaku::files {

/// `[[x,y,z],…]`, or `[[x,y],…]` on a board.
inline QJsonArray cellsJson(const queens::Puzzle& puzzle, const std::vector<int>& cells) {
    QJsonArray array;
    for (const int cell : cells) {
        const queens::Point point = puzzle.pointOf(cell);
        array.append(numbersJson({point.begin(), point.begin() + puzzle.dimensions}));
    }
    return array;
}

} // namespace tansaku::files
