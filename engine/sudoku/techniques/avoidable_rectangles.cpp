// A rectangle of two digits that could be swapped is as deadly when some of its corners are filled,
// so long as the solver filled them: the givens would allow the other arrangement too.

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

/// The corners go round the rectangle, and the digits alternate from the first.
void examine(const Board& board, Findings& findings, const std::array<int, 4>& corners,
             std::array<int, 2> digits) {
    const Digits pair = digitBit(digits[0]) | digitBit(digits[1]);
    std::vector<Choice> open;
    CellSet filled;
    for (int corner = 0; corner < 4; ++corner) {
        const int cell = corners[corner];
        const int digit = digits[corner % 2];
        if ((board.allowedAtFirst(cell) & pair) != pair) {
            return;
        }
        if (board.digits()[cell] == digit) {
            filled.insert(cell);
        } else if (board.has(cell, digit)) {
            open.push_back({cell, digit});
        } else {
            return;
        }
    }
    if (open.empty() || open.size() > 2) {
        return;
    }
    Sketch sketch(
        board, open.size() == 1 ? Technique::AvoidableRectangle1 : Technique::AvoidableRectangle2,
        47);
    CellSet blanks;
    Digits extras = 0;
    for (const int cell : filled) {
        sketch.markCell(Role::Focus, cell);
    }
    for (const auto [cell, digit] : open) {
        sketch.mark(Role::Focus, {cell}, digitBit(digit));
        blanks.insert(cell);
        extras |= board.candidates(cell) & ~digitBit(digit);
    }
    if (open.size() == 1) {
        sketch.remove(blanks, digitBit(open[0].value));
        sketch.explain(TANSAKU_TR("None of %1 is a given, so with %2 in %3 the digits %4 could be "
                                  "swapped for a second solution."),
                       filled, Value{open[0].value}, blanks, allOf(pair));
    } else if (std::has_single_bit(extras) && (extras & pair) == 0) {
        sketch.mark(Role::Cause, blanks, extras);
        sketch.remove(board.placesSeeing(lowestDigit(extras), blanks) - blanks, extras);
        sketch.explain(TANSAKU_TR("Neither of %1 is a given, so unless one of %2 is %3, the digits "
                                  "%4 could be swapped for a second solution."),
                       filled, blanks, Value{lowestDigit(extras)}, allOf(pair));
    }
    findings.add(sketch);
}

void examineFrom(const Board& board, Findings& findings, int start) {
    const CellSet& box = board.cellsOf(board.houseOf(start, boxKind));
    const CellSet& peers = board.peersOf(start);
    const auto possibleIn = [&](int cell) {
        return board.digits()[cell] != 0 ? digitBit(board.digits()[cell]) : board.candidates(cell);
    };
    for (const int beside : peers& board.cellsOf(board.houseOf(start, rowKind))) {
        for (const int below : peers& board.cellsOf(board.houseOf(start, columnKind))) {
            const bool twoBoxes = box.contains(beside) != box.contains(below);
            for (const int other :
                 DigitsIn{twoBoxes ? possibleIn(beside) & possibleIn(below) : 0}) {
                examine(board, findings, {start, beside, below + beside - start, below},
                        {board.digits()[start], other});
            }
        }
    }
}

} // namespace

void findAvoidableRectangles(const Board& board, Findings& findings) {
    for (int cell = 0; cell < std::ssize(board.digits()) && board.unique(); ++cell) {
        if (board.digits()[cell] != 0 && !std::has_single_bit(board.allowedAtFirst(cell))) {
            examineFrom(board, findings, cell);
        }
    }
}

} // namespace tansaku::sudoku
