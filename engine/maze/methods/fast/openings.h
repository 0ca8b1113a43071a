#pragma once

#include "engine/maze/outlook.h"
#include "engine/search/request.h"

#include <algorithm>
#include <array>

namespace tansaku::maze::fast {

/// A set of routes: all that begin with `route`, or with `whole`, that one alone.
struct Opening {
    std::vector<int> route;
    bool whole = false;

    [[nodiscard]] bool covers(const std::vector<int>& other) const {
        return whole ? other == route : std::ranges::mismatch(route, other).in1 == route.end();
    }
};

inline bool anyCovers(const std::vector<Opening>& openings, const std::vector<int>& route) {
    return std::ranges::any_of(openings,
                               [&](const Opening& opening) { return opening.covers(route); });
}

/// For the best route. It decides which routes a part owns, so old job folders depend on it.
constexpr int openingsPerPart = 128;

/// Cuts the maze's routes into at least `pieces` openings for each part, where there are that many,
/// and returns this part's. The cut depends on nothing else, so every part makes the same one.
std::vector<Opening> openingsOf(const Puzzle& puzzle, bool simple, Part part, int pieces);

/// No route of the openings scores more. Nothing if none of them can reach a goal.
std::optional<std::int64_t> ceilingOf(const Puzzle& puzzle, bool simple,
                                      const std::vector<Opening>& openings);

/// Depth-first search below a walk. `enter(outlook)` is called at each route that can still reach
/// a goal, and says whether to go on from it; `stopped()` ends the whole search.
template <class Enter, class Stopped>
void explore(Walk& walk, Outlook& outlook, bool simple, const Enter& enter,
             const Stopped& stopped) {
    if (stopped()) {
        return;
    }
    outlook.survey(walk, simple);
    if (!outlook.reachesGoal() || !enter(outlook)) {
        return;
    }
    std::array<Choice, 4> moves;
    const auto last = std::ranges::copy_if(walk.moves(), moves.begin(), [&](Choice move) {
                          return outlook.open(move.variable);
                      }).out;
    for (const Choice move : std::span(moves.begin(), last)) {
        walk.take(move);
        explore(walk, outlook, simple, enter, stopped);
        walk.undo();
    }
}

} // namespace tansaku::maze::fast
