// Depth-first search that looks ahead at each node: it rules out roads that no route can use any
// more, and prunes when no goal is within reach or the roads left cannot beat the best score.

#include "engine/maze/methods/narration.h"
#include "engine/maze/outlook.h"
#include "engine/search/engine.h"

#include <algorithm>

namespace tansaku::maze {
namespace {

enum Line : std::uint8_t { header, report, cutOff, ruleOut, bound, loop, take, recurse, undo };

template <class Observer> class Propagation {
public:
    Propagation(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), walk_(puzzle),
          outlooks_(puzzle.roadCount() + 1) {}

    void run() {
        if (walk_.started()) {
            expand(rootNode, 0);
        } else {
            branch(rootNode, walk_.moves(), 0);
        }
        search_.exhaust();
    }

private:
    void expand(Node node, int depth) {
        if (walk_.atGoal()) {
            reportRoute(observer_, report, node, walk_, search_);
        }
        Outlook& outlook = outlooks_[depth];
        outlook.survey(walk_);
        if (!outlook.reachesGoal()) {
            showCutOff(node, outlook);
            return;
        }
        if constexpr (Observer::watching) {
            showRuledOut(depth);
        }
        std::array<Choice, 4> moves;
        const auto last = std::ranges::copy_if(walk_.moves(), moves.begin(), [&](Choice move) {
                              return outlook.open(move.variable);
                          }).out;
        if (last == moves.begin()) {
            return;
        }
        if (search_.goal() == Goal::Best && !search_.worthwhile(outlook.ceiling())) {
            showBound(node, outlook);
            return;
        }
        branch(node, {moves.begin(), last}, depth + 1);
    }

    void branch(Node node, std::span<const Choice> moves, int depth) {
        observer_.announce(node, std::ssize(moves));
        for (const Choice move : moves) {
            if (search_.done()) {
                return;
            }
            const Node child = takeMove(observer_, take, node, walk_, move);
            tellDescent(observer_, recurse, walk_);
            expand(child, depth);
            if (search_.done()) {
                return;
            }
            undoMove(observer_, undo, child, walk_);
        }
    }

    void showCutOff(Node node, const Outlook& outlook) {
        observer_.prune(node);
        observer_.mark(Role::Region, walk_.here());
        for (int road = 0; Observer::watching && road < puzzle_.roadCount(); ++road) {
            const auto [low, high] = puzzle_.endsOf(road);
            if (walk_.used(road) && outlook.reaches(low) != outlook.reaches(high)) {
                observer_.mark(Role::Conflict, road);
            }
        }
        observer_.step(cutOff, TANSAKU_TR("No unused roads lead from junction %1 to a goal."),
                       Region{walk_.here()});
    }

    /// Tells of the roads that the last move has put out of play.
    void showRuledOut(int depth) {
        int count = 0;
        int example = 0;
        for (int road = 0; road < puzzle_.roadCount(); ++road) {
            const bool wasOpen =
                depth == 0 ? puzzle_.roads[road].exists() : outlooks_[depth - 1].open(road);
            if (wasOpen && !walk_.used(road) && !outlooks_[depth].open(road)) {
                observer_.mark(Role::Removed, road);
                example = road;
                ++count;
            }
        }
        if (count == 0) {
            return;
        }
        if (depth > 0) {
            observer_.mark(Role::Cause, walk_.variables().back());
        }
        if (count == 1) {
            observer_.step(ruleOut,
                           TANSAKU_TR("Rule out road %1: no route to a goal can use it now."),
                           Variable{example});
        } else {
            observer_.step(
                ruleOut,
                TANSAKU_TR("Rule out %1 roads, such as %2: they are dead ends or out of reach."),
                count, Variable{example});
        }
    }

    void showBound(Node node, const Outlook& outlook) {
        observer_.prune(node);
        for (int road = 0; Observer::watching && road < puzzle_.roadCount(); ++road) {
            if (outlook.open(road) && puzzle_.roads[road].operation != Operation::Subtract) {
                observer_.mark(Role::Cause, road);
            }
        }
        observer_.step(
            bound,
            TANSAKU_TR("The score is %1. Even the +%2 and ×%3 still open give at most %4, which "
                       "does not beat %5."),
            walk_.score(), outlook.additions(), outlook.product(), outlook.ceiling(),
            search_.target().value_or(0));
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    Walk walk_;
    /// One for each depth, so that a node can tell what has changed since its parent.
    std::vector<Outlook> outlooks_;
};

} // namespace

Engine<Puzzle> propagateEngine() {
    return {
        {
            .id = "propagate",
            .name = TANSAKU_TR("Propagation and bounds"),
            .family = Family::Propagation,
            .summary = TANSAKU_TR(
                "Rules out dead ends, and prunes a route that is cut off or cannot win."),
            .card = {TANSAKU_TR("The next road, at each junction of the route."),
                     TANSAKU_TR("A goal stays within reach, and the bound beats the best score."),
                     TANSAKU_TR("The best route, or the number of routes."),
                     TANSAKU_TR("No roads lead from a start to a goal.")},
            .goals = {Goal::Best, Goal::Routes},
            .complete = true,
            .revision = 2,
            .code = {{header, 0, TANSAKU_TR("search(route):"), noStep},
                     {report, 1, TANSAKU_TR("if it is at a goal: report it")},
                     {cutOff, 1, TANSAKU_TR("if no goal is in reach: prune")},
                     {ruleOut, 1, TANSAKU_TR("rule out dead and cut-off roads")},
                     {bound, 1, TANSAKU_TR("if the bound cannot win: prune")},
                     {loop, 1, TANSAKU_TR("for each open road from here:"), noStep},
                     {take, 2, TANSAKU_TR("take it and apply its operation")},
                     {recurse, 2, TANSAKU_TR("search(longer route)"), sinceRevision(2)},
                     {undo, 2, TANSAKU_TR("go back")}},
            .tree = true,
            .series = {{TANSAKU_TR("best score")}},
        },
        runObserved<Propagation>,
    };
}

} // namespace tansaku::maze
