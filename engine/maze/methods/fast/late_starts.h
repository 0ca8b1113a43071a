#pragma once

#include "engine/maze/walk.h"

#include <algorithm>

namespace tansaku::maze::fast {

/// What comes before a route's last ×0 gains nothing, so the route may as well start at the ×0's
/// `entry`, or beside it if it is to end there. Returns those starts, if the maze allows them all.
/// No other start then leads to a better route, though it may to a tie.
inline std::vector<int> lateStarts(const Walk& opening, int entry) {
    std::vector<int> starts{entry};
    for (const Choice exit : opening.exits(entry)) {
        starts.push_back(exit.value);
    }
    const bool allowed = !opening.started() && std::ranges::all_of(starts, [&](int start) {
        return std::ranges::binary_search(opening.puzzle().starts, start);
    });
    return allowed ? starts : std::vector<int>{};
}

} // namespace tansaku::maze::fast
