// Naked and hidden singles to a fixpoint, and a guess only when they run out. A node of the tree is
// a guess: what propagation places belongs to the node that led to it.

#include "engine/search/engine.h"
#include "engine/sudoku/methods/propagation/pencil_grid.h"

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t {
    pencil,
    header,
    repeat,
    naked,
    hidden,
    strike,
    fail,
    report,
    pick,
    guess,
    recurse,
    undo
};

template <class Observer> class Propagation {
public:
    Propagation(const Puzzle& puzzle, Search& search)
        : search_(search), observer_(search), allDigits_(puzzle.allDigits()),
          grid_(puzzle, search) {}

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
        if (!propagate(node)) {
            return;
        }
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
            if (strikeOrFail(child, cell) && !search_.done()) {
                tellDescent(observer_, recurse, grid_.board(), cell);
                expand(child);
            }
            if (search_.done()) {
                return;
            }
            grid_.takeBack(undo, child, before);
        }
    }

    /// False at a dead end.
    bool propagate(Node node) {
        do {
            changed_ = false;
            if (!placeNakedSingles(node)) {
                return false;
            }
            // Naked singles are easier to find and to follow, so they run out first.
            for (int house = 0; !changed_ && house < 3 * grid_.geometry().size; ++house) {
                if (!placeHiddenSingle(node, house)) {
                    return false;
                }
            }
        } while (changed_);
        return true;
    }

    bool placeNakedSingles(Node node) {
        for (int cell = 0; cell < std::ssize(grid_.board()); ++cell) {
            const Digits candidates = grid_.candidates(cell);
            if (candidates == 0 || (candidates & (candidates - 1)) != 0) {
                continue;
            }
            changed_ = true;
            grid_.write(cell, lowestDigit(candidates));
            grid_.markHolders(cell, ~candidates);
            observer_.step(naked, TANSAKU_TR("%1 must be %2: no other candidate is left."),
                           Variable{cell}, Value{lowestDigit(candidates)});
            if (!strikeOrFail(node, cell)) {
                return false;
            }
        }
        return true;
    }

    bool placeHiddenSingle(Node node, int house) {
        const std::vector<int>& cells = grid_.geometry().houses[house];
        Digits missing = allDigits_;
        Digits once = 0;
        Digits twice = 0;
        for (const int cell : cells) {
            const int placed = grid_.board()[cell];
            missing &= placed == 0 ? allDigits_ : ~digitBit(placed);
            twice |= once & grid_.candidates(cell);
            once |= grid_.candidates(cell);
        }
        if (missing != once) {
            const int digit = lowestDigit(missing & ~once);
            observer_.prune(node);
            markShutOut(house, digit, Role::Conflict);
            observer_.step(fail, TANSAKU_TR("A dead end: %1 has no place left in %2."),
                           Value{digit}, Region{house});
            return false;
        }
        if (once == twice) {
            return true;
        }
        const int digit = lowestDigit(once & ~twice);
        const int cell = *std::ranges::find_if(
            cells, [&](int place) { return (grid_.candidates(place) & digitBit(digit)) != 0; });
        markShutOut(house, digit, Role::Option);
        changed_ = true;
        grid_.write(cell, digit);
        observer_.step(hidden, TANSAKU_TR("%1 must be %2: it has no other place in %3."),
                       Variable{cell}, Value{digit}, Region{house});
        return strikeOrFail(node, cell);
    }

    bool strikeOrFail(Node node, int cell) {
        const std::optional<int> emptied = grid_.strikeFromPeers(strike, cell);
        if (emptied) {
            grid_.failAt(fail, node, *emptied);
        }
        return !emptied;
    }

    /// Marks the blanks of a house that cannot take the digit, and the cells that forbid it.
    void markShutOut(int house, int digit, Role role) {
        if constexpr (Observer::watching) {
            observer_.mark(Role::Region, house);
            for (const int cell : grid_.geometry().houses[house]) {
                if (grid_.board()[cell] == 0 && (grid_.candidates(cell) & digitBit(digit)) == 0) {
                    observer_.mark(role, cell);
                    grid_.markHolders(cell, digitBit(digit));
                }
            }
        }
    }

    Search& search_;
    Observer observer_;
    Digits allDigits_;
    bool changed_ = false;
    PencilGrid<Observer> grid_;
};

} // namespace

Engine<Puzzle> propagateEngine() {
    return {
        {
            .id = "propagate",
            .name = TANSAKU_TR("Constraint propagation"),
            .family = Family::Propagation,
            .summary = TANSAKU_TR(
                "Places naked and hidden singles until none is left, and only then guesses."),
            .card = {TANSAKU_TR("A digit for each blank, out of its candidates."),
                     TANSAKU_TR(
                         "Each cell needs a digit, and each digit needs a place in every house."),
                     TANSAKU_TR("Every solution, one after another."),
                     TANSAKU_TR(
                         "No solution: every guess left a cell or a digit with nowhere to go.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .revision = 2,
            .showcase = "sudoku-tough",
            .code = {{pencil, 0, TANSAKU_TR("pencil in the candidates")},
                     {header, 0, TANSAKU_TR("search():"), noStep},
                     {repeat, 1, TANSAKU_TR("repeat until nothing changes:"), noStep},
                     {naked, 2, TANSAKU_TR("fill a cell with one candidate")},
                     {hidden, 2, TANSAKU_TR("place a digit with one place")},
                     {strike, 2, TANSAKU_TR("strike placed digits from peers")},
                     {fail, 2, TANSAKU_TR("if a cell or digit has none: fail")},
                     {report, 1, TANSAKU_TR("if no blank is left: report it")},
                     {pick, 1, TANSAKU_TR("cell ← blank with fewest candidates")},
                     {guess, 1, TANSAKU_TR("for each candidate: put it in,")},
                     {recurse, 2, TANSAKU_TR("search()"), sinceRevision(2)},
                     {undo, 2, TANSAKU_TR("undo")}},
            .tree = true,
        },
        runObserved<Propagation>,
    };
}

} // namespace tansaku::sudoku
