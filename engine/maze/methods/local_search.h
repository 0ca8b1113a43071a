#pragma once

// What the engines that improve whole routes have in common.

#include "engine/maze/board.h"
#include "engine/maze/editable_route.h"
#include "engine/search/observer.h"

#include <utility>

namespace tansaku::maze {

inline Message noRouteToImprove() {
    return {TANSAKU_TR("No route to a goal was found, so there is none to improve.")};
}

inline bool doneOrOutOfMoves(Search& search, std::int64_t budget) {
    if (std::cmp_greater_equal(search.nodes(), budget)) {
        search.giveUp({TANSAKU_TR("The budget of moves is spent. A better route may exist.")});
    }
    return search.done();
}

template <class Observer>
void showRoute(Observer& observer, const Puzzle& puzzle, const std::vector<int>& route) {
    if constexpr (Observer::watching) {
        observer.setAll(boardOf(puzzle, route));
    }
}

/// Hands in a route that beats all before it, in a step of its own.
template <class Observer>
void keepIfBest(Observer& observer, int line, Search& search, const Puzzle& puzzle,
                const std::vector<int>& route, std::int64_t score, int series) {
    if (search.best() && score <= *search.best()) {
        return;
    }
    showRoute(observer, puzzle, route);
    observer.submit(rootNode, route);
    observer.measure(series, static_cast<double>(score));
    observer.step(line, TANSAKU_TR("This route scores %1, the best so far."), score);
}

} // namespace tansaku::maze
