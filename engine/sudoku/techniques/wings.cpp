// Two cells of two candidates each, joined so that they cannot both avoid the digit they share.

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

void addWing(const Board& board, Findings& findings, int pivot, int one, int other) {
    const Digits shared = board.candidates(one) & board.candidates(other);
    const Digits differing = board.candidates(one) ^ board.candidates(other);
    if (!std::has_single_bit(shared) || (board.candidates(pivot) & ~shared) != differing) {
        return;
    }
    const int digit = lowestDigit(shared);
    const bool inPivot = board.has(pivot, digit);
    const CellSet holders = CellSet{pivot, one, other} & board.places(digit);
    const CellSet victims = board.placesSeeing(digit, holders);
    if (victims.empty()) {
        return;
    }
    Sketch sketch(board, inPivot ? Technique::XyzWing : Technique::XyWing, inPivot ? 44 : 42);
    sketch.mark(Role::Focus, holders, shared);
    sketch.mark(Role::Cause, {pivot, one, other}, differing);
    const auto linking = [&](int pincer) { return lowestDigit(board.candidates(pincer) ^ shared); };
    for (const int pincer : {one, other}) {
        sketch.weakLink({pivot, linking(pincer)}, {pincer, linking(pincer)});
        sketch.strongLink({pincer, linking(pincer)}, {pincer, digit});
    }
    sketch.remove(victims, shared);
    sketch.explain(inPivot
                       ? TANSAKU_TR("Either %1 is %4, or it is %2 and then %3 is %4, or it is %5 "
                                    "and then %6 is %4; so no cell that sees all three is %4.")
                       : TANSAKU_TR("If %1 is %2 then %3 is %4, and if it is %5 then %6 is %4; so "
                                    "no cell that sees both %3 and %6 is %4."),
                   Variable{pivot}, Value{linking(one)}, Variable{one}, Value{digit},
                   Value{linking(other)}, Variable{other});
    findings.add(sketch);
}

void findPivots(const Board& board, Findings& findings, int pivotCandidates) {
    const CellSet pairCells = board.blanksWith(2);
    for (const int pivot : board.blanksWith(pivotCandidates)) {
        const CellSet pincers = pairCells & board.peersOf(pivot);
        for (const int one : pincers) {
            for (const int other : pincers) {
                if (one < other) {
                    addWing(board, findings, pivot, one, other);
                }
            }
        }
    }
}

/// `one` and `other` have the same two candidates, of which `linking` is one.
void bridge(const Board& board, Findings& findings, int one, int other, int linking) {
    const int digit = lowestDigit(board.candidates(one) ^ digitBit(linking));
    const CellSet victims = board.placesSeeing(digit, {one, other});
    if (victims.empty()) {
        return;
    }
    for (const ConjugatePair& pair : conjugatePairs(board, linking)) {
        if (!board.sees(one, pair.first) || !board.sees(other, pair.second)) {
            continue;
        }
        Sketch sketch(board, Technique::WWing, 71);
        sketch.mark(Role::Focus, {one, other}, digitBit(digit));
        sketch.mark(Role::Cause, {one, other}, digitBit(linking));
        sketch.conjugates(pair, linking, Role::Cause);
        sketch.strongLink({one, digit}, {one, linking});
        sketch.weakLink({one, linking}, {pair.first, linking});
        sketch.weakLink({pair.second, linking}, {other, linking});
        sketch.strongLink({other, linking}, {other, digit});
        sketch.remove(victims, digitBit(digit));
        sketch.explain(TANSAKU_TR("If %1 and %2 were both %3, %4 would have no place for it; so "
                                  "one of them is %5, and no cell that sees both is."),
                       Variable{one}, Variable{other}, Value{linking}, Region{pair.house},
                       Value{digit});
        findings.add(sketch);
    }
}

} // namespace

void findXyWings(const Board& board, Findings& findings) {
    findPivots(board, findings, 2);
}

void findXyzWings(const Board& board, Findings& findings) {
    findPivots(board, findings, 3);
}

void findWWings(const Board& board, Findings& findings) {
    const CellSet pairCells = board.blanksWith(2);
    for (const int one : pairCells) {
        for (const int other : pairCells - board.peersOf(one)) {
            if (one < other && board.candidates(one) == board.candidates(other)) {
                for (const int linking : DigitsIn{board.candidates(one)}) {
                    bridge(board, findings, one, other, linking);
                }
            }
        }
    }
}

} // namespace tansaku::sudoku
