#pragma once

// The steps that the engines which build a route road by road have in common.

#include "engine/maze/walk.h"
#include "engine/search/observer.h"

namespace tansaku::maze {

/// Makes a move and tells of it. Returns its node.
template <class Observer>
Node takeMove(Observer& observer, int line, Node parent, Walk& walk, Choice move) {
    const Node child = observer.open(parent, move);
    const bool starting = !walk.started();
    const std::int64_t before = starting ? 0 : walk.score();
    walk.take(move);
    observer.set(move.variable, walk.shownValue());
    observer.mark(Role::Region, move.value);
    if (starting) {
        observer.step(line, TANSAKU_TR("Start at junction %1 with a score of %2."),
                      Region{move.value}, walk.score());
    } else {
        observer.mark(Role::Focus, move.variable);
        observer.step(line,
                      TANSAKU_TR("Take road %1 to junction %2. The score goes from %3 to %4."),
                      Variable{move.variable}, Region{move.value}, before, walk.score());
    }
    return child;
}

/// The step of a recursive call.
template <class Observer> void tellDescent(Observer& observer, int line, const Walk& walk) {
    observer.mark(Role::Region, walk.here());
    observer.step(line, TANSAKU_TR("Search on from junction %1."), Region{walk.here()});
}

/// Takes back the move that `node` stands for.
template <class Observer> void undoMove(Observer& observer, int line, Node node, Walk& walk) {
    const int variable = walk.variables().back();
    const int junction = walk.here();
    walk.undo();
    observer.set(variable, 0);
    observer.backtrack(node);
    if (walk.started()) {
        observer.mark(Role::Focus, variable);
        observer.mark(Role::Region, walk.here());
        observer.step(line, TANSAKU_TR("Go back along %1 to junction %2, where the score is %3."),
                      Variable{variable}, Region{walk.here()}, walk.score());
    } else {
        observer.step(line, TANSAKU_TR("Nothing is left to try from junction %1."),
                      Region{junction});
    }
}

/// Hands in a walk that stands on a goal. The first series is the best score.
template <class Observer>
void reportRoute(Observer& observer, int line, Node node, const Walk& walk, Search& search) {
    observer.mark(Role::Region, walk.here());
    if (search.goal() == Goal::Routes) {
        observer.submit(node, walk.junctions());
        observer.step(line, TANSAKU_TR("Junction %1 is a goal: this is route %2."),
                      Region{walk.here()}, static_cast<std::int64_t>(search.solutionsFound()));
    } else if (!search.worthwhile(walk.score())) {
        observer.step(line, TANSAKU_TR("Junction %1 is a goal, but %2 does not beat the best, %3."),
                      Region{walk.here()}, walk.score(), search.target().value_or(0));
    } else {
        const bool record = observer.submit(node, walk.junctions());
        observer.measure(0, static_cast<double>(walk.score()));
        observer.step(line,
                      record ? TANSAKU_TR("Junction %1 is a goal, and %2 is the best score so far.")
                             : TANSAKU_TR("Junction %1 is a goal, and %2 equals the best score."),
                      Region{walk.here()}, walk.score());
    }
}

} // namespace tansaku::maze
