// Plain depth-first search over every route. It goes on past a goal, because a route may come back
// to it.

#include "engine/maze/methods/narration.h"
#include "engine/search/engine.h"

#include <algorithm>

namespace tansaku::maze {
namespace {

enum Line : std::uint8_t { header, report, stuck, loop, take, recurse, undo };

template <class Observer> class Backtracking {
public:
    Backtracking(const Puzzle& puzzle, Search& search)
        : search_(search), observer_(search), walk_(puzzle) {}

    void run() {
        expand(rootNode);
        search_.exhaust();
    }

private:
    void expand(Node node) {
        if (walk_.atGoal()) {
            reportRoute(observer_, report, node, walk_, search_);
        }
        if constexpr (Observer::watching) {
            showAlternatives(node);
        }
        for (const Choice move : walk_.moves()) {
            if (walk_.used(move.variable)) {
                continue;
            }
            const Node child = takeMove(observer_, take, node, walk_, move);
            tellDescent(observer_, recurse, walk_);
            expand(child);
            if (search_.done()) {
                return;
            }
            undoMove(observer_, undo, child, walk_);
        }
    }

    void showAlternatives(Node node) {
        const auto unused = std::ranges::count_if(
            walk_.moves(), [&](Choice move) { return !walk_.used(move.variable); });
        observer_.announce(node, unused);
        if (unused > 0 || walk_.atGoal()) {
            return;
        }
        observer_.fail(node);
        observer_.mark(Role::Region, walk_.here());
        for (const Choice move : walk_.moves()) {
            observer_.mark(Role::Conflict, move.variable);
        }
        observer_.step(stuck, TANSAKU_TR("No unused road leaves junction %1: a dead end."),
                       Region{walk_.here()});
    }

    Search& search_;
    Observer observer_;
    Walk walk_;
};

} // namespace

Engine<Puzzle> backtrackEngine() {
    return {
        {
            .id = "backtrack",
            .name = TANSAKU_TR("Backtracking"),
            .family = Family::Search,
            .summary = TANSAKU_TR("Walks every route, one road at a time."),
            .card = {TANSAKU_TR("The next road, at each junction of the route."),
                     TANSAKU_TR("No road is used twice."),
                     TANSAKU_TR("The best route, or the number of routes."),
                     TANSAKU_TR("No route reaches a goal: every one was walked.")},
            .goals = {Goal::Best, Goal::Routes},
            .complete = true,
            .revision = 2,
            .code = {{header, 0, TANSAKU_TR("search(route):"), noStep},
                     {report, 1, TANSAKU_TR("if it is at a goal: report it")},
                     {stuck, 1, TANSAKU_TR("if no road is left: dead end")},
                     {loop, 1, TANSAKU_TR("for each unused road from here:"), noStep},
                     {take, 2, TANSAKU_TR("take it and apply its operation")},
                     {recurse, 2, TANSAKU_TR("search(longer route)"), sinceRevision(2)},
                     {undo, 2, TANSAKU_TR("go back")}},
            .tree = true,
            .series = {{TANSAKU_TR("best score")}},
        },
        runObserved<Backtracking>,
    };
}

} // namespace tansaku::maze
