// Where a box meets a line: a digit that one of them confines to the shared cells is ruled out of
// the rest of the other.

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

/// Sudoku Explainer rates the step lower when it leaves a single in another house of its kind.
bool leavesSingle(const Board& board, int digit, int kind, const CellSet& victims) {
    for (const int victim : victims) {
        if ((board.places(digit, board.houseOf(victim, kind)) - victims).count() == 1) {
            return true;
        }
    }
    return false;
}

void confine(const Board& board, Findings& findings, int digit, int house, int other) {
    const CellSet cells = board.places(digit, house);
    if (!cells.within(board.cellsOf(other))) {
        return;
    }
    const CellSet victims = board.places(digit, other) - cells;
    if (victims.empty()) {
        return;
    }
    const bool pointing = board.kindOf(house) == boxKind;
    const int direct = leavesSingle(board, digit, board.kindOf(house), victims) ? 9 : 0;
    Sketch sketch(board, pointing ? Technique::Pointing : Technique::Claiming,
                  (pointing ? 26 : 28) - direct);
    sketch.house(house);
    sketch.house(other);
    sketch.mark(Role::Focus, cells, digitBit(digit));
    sketch.remove(victims, digitBit(digit));
    sketch.explain(TANSAKU_TR("In %1, %2 must go in %3, so it can go nowhere else in %4."),
                   Region{house}, Value{digit}, anyOf(board, cells), Region{other});
    findings.add(sketch);
}

} // namespace

void findLockedCandidates(const Board& board, Findings& findings) {
    for (int house = 0; house < board.houseCount() && !findings.satisfied(); ++house) {
        for (const int digit : DigitsIn{board.missing(house)}) {
            const std::uint32_t indices = board.indices(digit, house);
            if (std::popcount(indices) < 2) {
                continue;
            }
            const int cell = board.geometry().houses[house][std::countr_zero(indices)];
            for (const int other : board.geometry().housesOf[cell]) {
                if (other != house) {
                    confine(board, findings, digit, house, other);
                }
            }
        }
    }
}

} // namespace tansaku::sudoku
