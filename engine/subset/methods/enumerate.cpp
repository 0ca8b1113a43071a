// The whole state-space tree: level i decides item i, and only a leaf is ever tested.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/subset/methods/selection.h"

namespace tansaku::subset {
namespace {

enum Line : std::uint8_t { header, leaf, report, miss, loop, decide, recurse, undo };

template <class Observer> class Enumeration {
public:
    Enumeration(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), selection_(puzzle) {}

    void run() {
        expand(rootNode, 0);
        search_.exhaust();
    }

private:
    void expand(Node node, int item) {
        if (item == std::ssize(puzzle_.items)) {
            test(node);
            return;
        }
        observer_.announce(node, 2);
        for (const bool take : {true, false}) {
            const Node child = observer_.open(node, {item, take ? 1 : 0});
            if (take) {
                selection_.flip(item);
            }
            observer_.set(item, take ? taken : left);
            observer_.mark(Role::Focus, item);
            observer_.step(decide,
                           take ? TANSAKU_TR("Take %1. The sum is now %2.")
                                : TANSAKU_TR("Leave %1. The sum stays %2."),
                           Variable{item}, selection_.sum());

            observer_.step(recurse,
                           TANSAKU_TR("Search on, with a sum of %1. Items left to decide: %2."),
                           selection_.sum(), std::ssize(puzzle_.items) - item - 1);
            expand(child, item + 1);
            if (search_.done()) {
                return;
            }

            if (take) {
                selection_.flip(item);
            }
            observer_.set(item, undecided);
            observer_.backtrack(child);
            observer_.mark(Role::Focus, item);
            observer_.step(undo, TANSAKU_TR("Undo the decision about %1."), Variable{item});
        }
    }

    void test(Node node) {
        if (selection_.sum() == puzzle_.target) {
            observer_.submit(node, selection_.indices());
            observer_.step(report, TANSAKU_TR("The items taken make %1: a solution."),
                           puzzle_.target);
        } else {
            observer_.fail(node);
            observer_.step(miss, TANSAKU_TR("Every item is decided, and the sum is %1, not %2."),
                           selection_.sum(), puzzle_.target);
        }
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    Selection selection_;
};

} // namespace

Engine<Puzzle> enumerateEngine() {
    return {
        {
            .id = "enumerate",
            .name = TANSAKU_TR("Every subset"),
            .family = Family::Search,
            .summary = TANSAKU_TR("Visits all 2ⁿ leaves and tests each one."),
            .card = {TANSAKU_TR("Each item: taken or left."),
                     TANSAKU_TR("One test of the sum, at each leaf."),
                     TANSAKU_TR("Every subset that makes the target."),
                     TANSAKU_TR("No subset makes it: all were tried.")},
            .goals = {Goal::First, Goal::Count},
            .complete = true,
            .revision = 2,
            .code = {{header, 0, TANSAKU_TR("search(i, sum):"), noStep},
                     {leaf, 1, TANSAKU_TR("if every item is decided:"), noStep},
                     {report, 2, TANSAKU_TR("if sum = target: report it")},
                     {miss, 2, TANSAKU_TR("otherwise: dead end")},
                     {loop, 1, TANSAKU_TR("else for x in 1, 0:"), noStep},
                     {decide, 2, TANSAKU_TR("take item i if x = 1")},
                     {recurse, 2, TANSAKU_TR("search(i + 1, new sum)"), sinceRevision(2)},
                     {undo, 2, TANSAKU_TR("undo")}},
            .tree = true,
        },
        runObserved<Enumeration>,
    };
}

} // namespace tansaku::subset
