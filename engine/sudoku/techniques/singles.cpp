#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

Sketch placing(const Board& board, Technique technique, int difficulty, int cell, int digit) {
    Sketch sketch(board, technique, difficulty);
    sketch.step.placements.push_back({cell, digit});
    sketch.mark(Role::Focus, {cell}, digitBit(digit));
    return sketch;
}

/// Marks placed copies of the digit until they account for all the cells that they can.
void markBlockers(const Board& board, Sketch& sketch, CellSet cells, int digit) {
    for (int blocker = 0; blocker < std::ssize(board.digits()); ++blocker) {
        if (board.digits()[blocker] == digit && cells.meets(board.peersOf(blocker))) {
            sketch.markCell(Role::Cause, blocker);
            cells = cells - board.peersOf(blocker);
        }
    }
}

} // namespace

void findFullHouses(const Board& board, Findings& findings) {
    for (int house = 0; house < board.houseCount() && !findings.satisfied(); ++house) {
        if (!std::has_single_bit(board.missing(house))) {
            continue;
        }
        const int digit = lowestDigit(board.missing(house));
        for (const int cell : board.places(digit, house)) {
            Sketch sketch = placing(board, Technique::FullHouse, 10, cell, digit);
            sketch.house(house);
            sketch.explain(TANSAKU_TR("The last blank in %1 is %2, and the digit missing is %3."),
                           Region{house}, Variable{cell}, Value{digit});
            findings.add(sketch);
        }
    }
}

void findHiddenSingles(const Board& board, Findings& findings) {
    for (int turn = 0; turn < board.houseCount(); ++turn) {
        // Boxes come first, where a single is easiest to see.
        const int house = (turn + (boxKind * board.size())) % board.houseCount();
        const int difficulty = board.kindOf(house) == boxKind ? 12 : 15;
        for (const int digit : DigitsIn{board.missing(house)}) {
            if (!std::has_single_bit(board.indices(digit, house)) || !findings.wants(difficulty)) {
                continue;
            }
            const int cell = board.places(digit, house).first();
            Sketch sketch = placing(board, Technique::HiddenSingle, difficulty, cell, digit);
            sketch.house(house);
            markBlockers(board, sketch, board.cellsOf(house) & board.blanks(), digit);
            sketch.explain(TANSAKU_TR("In %1, the only place left for %2 is %3."), Region{house},
                           Value{digit}, Variable{cell});
            findings.add(sketch);
        }
    }
}

void findNakedSingles(const Board& board, Findings& findings) {
    constexpr int difficulty = 23;
    for (const int cell : board.blanks()) {
        if (!std::has_single_bit(board.candidates(cell)) || !findings.wants(difficulty)) {
            continue;
        }
        const int digit = lowestDigit(board.candidates(cell));
        Sketch sketch = placing(board, Technique::NakedSingle, difficulty, cell, digit);
        Digits shown = 0;
        for (const int peer : board.peersOf(cell) - board.blanks()) {
            if ((shown & digitBit(board.digits()[peer])) == 0) {
                shown |= digitBit(board.digits()[peer]);
                sketch.markCell(Role::Cause, peer);
            }
        }
        sketch.explain(TANSAKU_TR("Every digit but %1 is ruled out of %2."), Value{digit},
                       Variable{cell});
        findings.add(sketch);
    }
}

} // namespace tansaku::sudoku
