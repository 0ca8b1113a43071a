// Backtracking in reading order that looks one move ahead: a placement strikes its digit from the
// cells that see it, and fails at once when one of them has no candidate left.

#include "engine/search/engine.h"
#include "engine/sudoku/methods/propagation/pencil_grid.h"

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { pencil, header, report, pick, loop, guess, strike, fail, recurse, undo };

template <class Observer> class ForwardChecking {
public:
    ForwardChecking(const Puzzle& puzzle, Search& search)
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
        const int firstBlank = std::ranges::find(grid_.board(), 0) - grid_.board().begin();
        grid_.branch(node, firstBlank, [&](Node child) { expand(child); });
    }

    Search& search_;
    PencilGrid<Observer> grid_;
};

} // namespace

Engine<Puzzle> forwardCheckEngine() {
    return {
        {
            .id = "forward-check",
            .name = TANSAKU_TR("Forward checking"),
            .family = Family::Propagation,
            .summary = TANSAKU_TR("Strikes each placed digit from its peers, and fails "
                                  "as soon as one has none left."),
            .card = {TANSAKU_TR("A digit for each blank, out of its candidates."),
                     TANSAKU_TR("A placed digit leaves the candidates of its row, column and box."),
                     TANSAKU_TR("Every solution, one after another."),
                     TANSAKU_TR("No solution: every branch left some blank without a candidate.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-gentle",
            .code = {{pencil, 0, TANSAKU_TR("pencil in the candidates")},
                     {header, 0, TANSAKU_TR("search():")},
                     {report, 1, TANSAKU_TR("if no blank is left: report it")},
                     {pick, 1, TANSAKU_TR("cell ← the first blank")},
                     {loop, 1, TANSAKU_TR("for each candidate of the cell:")},
                     {guess, 2, TANSAKU_TR("put it in the cell")},
                     {strike, 2, TANSAKU_TR("strike it from the peers")},
                     {fail, 2, TANSAKU_TR("if a peer has none left: fail")},
                     {recurse, 2, TANSAKU_TR("else search()")},
                     {undo, 2, TANSAKU_TR("undo")}},
            .tree = true,
        },
        runObserved<ForwardChecking>,
    };
}

} // namespace tansaku::sudoku
