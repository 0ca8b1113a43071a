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
        : search_(search), observer_(search), grid_(puzzle, search) {}

    void run() {
        if (const std::optional<int> emptied = grid_.pencilIn(pencil)) {
            grid_.failAt(fail, rootNode, *emptied);
        } else {
            expand(rootNode);
        }
        search_.exhaust();
    }

private:
    void expand(Node node) {
        if (grid_.full()) {
            grid_.submit(report, node);
            return;
        }
        const int cell = grid_.firstBlank();
        grid_.markOptions(cell);
        observer_.step(pick, TANSAKU_TR("The first blank is %1."), Variable{cell});
        observer_.announce(node, std::popcount(grid_.candidates(cell)));
        for (const int digit : DigitsIn{grid_.candidates(cell)}) {
            const std::size_t before = grid_.moment();
            const Node child = observer_.open(node, {cell, digit});
            grid_.tryDigit(guess, cell, digit);
            if (const std::optional<int> emptied = grid_.strikeFromPeers(strike, cell)) {
                grid_.failAt(fail, child, *emptied);
            } else if (!search_.done()) {
                tellDescent(observer_, recurse, grid_.board(), cell);
                expand(child);
            }
            if (search_.done()) {
                return;
            }
            grid_.takeBack(undo, child, before);
        }
    }

    Search& search_;
    Observer observer_;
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
            .revision = 2,
            .showcase = "sudoku-gentle",
            .code = {{pencil, 0, TANSAKU_TR("pencil in the candidates")},
                     {header, 0, TANSAKU_TR("search():"), noStep},
                     {report, 1, TANSAKU_TR("if no blank is left: report it")},
                     {pick, 1, TANSAKU_TR("cell ← the first blank"), sinceRevision(2)},
                     {loop, 1, TANSAKU_TR("for each candidate of the cell:"), noStep},
                     {guess, 2, TANSAKU_TR("put it in the cell")},
                     {strike, 2, TANSAKU_TR("strike it from the peers")},
                     {fail, 2, TANSAKU_TR("if a peer has none left: fail")},
                     {recurse, 2, TANSAKU_TR("else search()"), sinceRevision(2)},
                     {undo, 2, TANSAKU_TR("undo")}},
            .tree = true,
        },
        runObserved<ForwardChecking>,
    };
}

} // namespace tansaku::sudoku
