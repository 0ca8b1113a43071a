// Plain backtracking: the blanks in reading order, the digits upwards, and no look ahead.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/methods/shared/narration.h"

#include <algorithm>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { header, report, next, loop, clash, place, recurse, undo };

template <class Observer> class Backtracking {
public:
    Backtracking(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), geometry_(Geometry::of(puzzle)), search_(search), observer_(search),
          board_(puzzle.givens), used_(geometry_.houses.size()) {}

    void run() {
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            if (board_[cell] == 0) {
                blanks_.push_back(cell);
            } else {
                toggle(cell, board_[cell]);
            }
        }
        expand(rootNode, 0);
        search_.exhaust();
    }

private:
    void expand(Node node, int filled) {
        if (filled == std::ssize(blanks_)) {
            observer_.submit(node, board_);
            observer_.step(report, TANSAKU_TR("No blank is left: a solution."));
            return;
        }
        const int cell = blanks_[filled];
        const Digits digits = puzzle_.allowed(cell);
        if (digits == 0) {
            observer_.prune(node);
            observer_.mark(Role::Conflict, cell);
            observer_.step(next, TANSAKU_TR("The puzzle allows %1 no digit at all."),
                           Variable{cell});
            return;
        }
        observer_.mark(Role::Focus, cell);
        observer_.step(next, TANSAKU_TR("The first blank is %1."), Variable{cell});
        observer_.announce(node, std::popcount(digits));
        for (const int digit : DigitsIn{digits}) {
            if (search_.done()) {
                return;
            }
            const Node child = observer_.open(node, {cell, digit});
            observer_.set(cell, digit);
            if (clashes(cell, digit)) {
                reject(child, cell, digit);
                continue;
            }
            board_[cell] = digit;
            toggle(cell, digit);
            observer_.mark(Role::Focus, cell);
            observer_.step(place, TANSAKU_TR("Put %1 in %2: its row, column and box have none."),
                           Value{digit}, Variable{cell});

            tellDescent(observer_, recurse, board_, cell);
            expand(child, filled + 1);
            if (search_.done()) {
                return;
            }

            board_[cell] = 0;
            toggle(cell, digit);
            observer_.set(cell, 0);
            observer_.backtrack(child);
            observer_.mark(Role::Focus, cell);
            observer_.step(undo, TANSAKU_TR("Everything after %1 in %2 was tried: take it back."),
                           Value{digit}, Variable{cell});
        }
    }

    [[nodiscard]] bool clashes(int cell, int digit) const {
        const auto [row, column, box] = geometry_.housesOf[cell];
        return ((used_[row] | used_[column] | used_[box]) & digitBit(digit)) != 0;
    }

    void toggle(int cell, int digit) {
        for (const int house : geometry_.housesOf[cell]) {
            used_[house] ^= digitBit(digit);
        }
    }

    void reject(Node child, int cell, int digit) {
        if constexpr (Observer::watching) {
            const int house = *std::ranges::find_if(geometry_.housesOf[cell], [&](int seen) {
                return (used_[seen] & digitBit(digit)) != 0;
            });
            const int holder = *std::ranges::find_if(
                geometry_.houses[house], [&](int other) { return board_[other] == digit; });
            observer_.prune(child);
            observer_.mark(Role::Region, house);
            observer_.mark(Role::Conflict, cell);
            observer_.mark(Role::Cause, holder);
            observer_.step(clash, TANSAKU_TR("%1 cannot go in %2: %3 already has it, in %4."),
                           Value{digit}, Variable{cell}, Region{house}, Variable{holder});
            observer_.close(child);
            observer_.set(cell, 0);
        }
    }

    const Puzzle& puzzle_;
    const Geometry& geometry_;
    Search& search_;
    Observer observer_;
    std::vector<int> board_;
    /// The digits that each house holds.
    std::vector<Digits> used_;
    std::vector<int> blanks_;
};

} // namespace

Engine<Puzzle> backtrackEngine() {
    return {
        {
            .id = "backtrack",
            .name = TANSAKU_TR("Backtracking"),
            .family = Family::Search,
            .summary = TANSAKU_TR("Tries digits in reading order, and goes back when none fits."),
            .card = {TANSAKU_TR("A digit for each blank."),
                     TANSAKU_TR("Each digit is tested against its row, column and box."),
                     TANSAKU_TR("Every solution, one after another."),
                     TANSAKU_TR("No solution: every branch ended in a clash.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .revision = 2,
            .showcase = "sudoku-gentle",
            .code = {{header, 0, TANSAKU_TR("search():"), noStep},
                     {report, 1, TANSAKU_TR("if no blank is left: report it")},
                     {next, 1, TANSAKU_TR("cell ← the first blank"), sinceRevision(2)},
                     {loop, 1, TANSAKU_TR("for each digit, upwards:"), noStep},
                     {clash, 2, TANSAKU_TR("if it clashes: skip it")},
                     {place, 2, TANSAKU_TR("put it in the cell")},
                     {recurse, 2, TANSAKU_TR("search()"), sinceRevision(2)},
                     {undo, 2, TANSAKU_TR("take it back")}},
            .tree = true,
        },
        runObserved<Backtracking>,
    };
}

} // namespace tansaku::sudoku
