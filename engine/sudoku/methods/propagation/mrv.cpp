// Forward checking that branches on the blank with the minimum remaining values, so that the tree
// is narrow at the top and a wrong guess fails early.

#include "engine/search/engine.h"
#include "engine/sudoku/methods/propagation/pencil_grid.h"

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { pencil, header, report, pick, loop, guess, strike, fail, recurse, undo };

template <class Observer> class FewestFirst {
public:
    FewestFirst(const Puzzle& puzzle, Search& search)
        : search_(search), grid_(puzzle, search, {pencil, report, guess, strike, fail, undo}) {}

    void run() {
        if (grid_.pencilIn()) {
            expand(rootNode);
        }
        search_.exhaust();
    }

private:
    void expand(Node node) {
        if (grid_.reportIfFull(node)) {
            return;
        }
        grid_.branch(node, grid_.pickFewest(pick), [&](Node child) { expand(child); });
    }

    Search& search_;
    PencilGrid<Observer> grid_;
};

} // namespace

Engine<Puzzle> mrvEngine() {
    return {
        {
            .id = "mrv",
            .name = TANSAKU_TR("Fewest candidates first"),
            .family = Family::Propagation,
            .summary = TANSAKU_TR(
                "Forward checking that always branches on the blank with the fewest candidates."),
            .card = {TANSAKU_TR("A digit for each blank, out of its candidates."),
                     TANSAKU_TR("A placed digit leaves the candidates of its row, column and box."),
                     TANSAKU_TR("Every solution, one after another."),
                     TANSAKU_TR("No solution: every branch left some blank without a candidate.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-tough",
            .code = {{pencil, 0, TANSAKU_TR("pencil in the candidates")},
                     {header, 0, TANSAKU_TR("search():")},
                     {report, 1, TANSAKU_TR("if no blank is left: report it")},
                     {pick, 1, TANSAKU_TR("cell ← blank with fewest candidates")},
                     {loop, 1, TANSAKU_TR("for each candidate of the cell:")},
                     {guess, 2, TANSAKU_TR("put it in the cell")},
                     {strike, 2, TANSAKU_TR("strike it from the peers")},
                     {fail, 2, TANSAKU_TR("if a peer has none left: fail")},
                     {recurse, 2, TANSAKU_TR("else search()")},
                     {undo, 2, TANSAKU_TR("undo")}},
            .tree = true,
        },
        runObserved<FewestFirst>,
    };
}

} // namespace tansaku::sudoku
