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
        const int cell = grid_.pickFewest(pick);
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
            .revision = 2,
            .showcase = "sudoku-tough",
            .code = {{pencil, 0, TANSAKU_TR("pencil in the candidates")},
                     {header, 0, TANSAKU_TR("search():"), noStep},
                     {report, 1, TANSAKU_TR("if no blank is left: report it")},
                     {pick, 1, TANSAKU_TR("cell ← blank with fewest candidates")},
                     {loop, 1, TANSAKU_TR("for each candidate of the cell:"), noStep},
                     {guess, 2, TANSAKU_TR("put it in the cell")},
                     {strike, 2, TANSAKU_TR("strike it from the peers")},
                     {fail, 2, TANSAKU_TR("if a peer has none left: fail")},
                     {recurse, 2, TANSAKU_TR("else search()"), sinceRevision(2)},
                     {undo, 2, TANSAKU_TR("undo")}},
            .tree = true,
        },
        runObserved<FewestFirst>,
    };
}

} // namespace tansaku::sudoku
