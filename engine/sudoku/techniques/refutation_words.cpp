#include "engine/sudoku/techniques/refutation_words.h"

namespace tansaku::sudoku {
namespace {

using Kind = Inference::Kind;
using Premises = std::vector<Deduction::Premise>;
constexpr int none = Needs::none;

class Narrator {
public:
    Narrator(Sketch& sketch, const Board& board, const Needs& needs)
        : sketch_(sketch), board_(board), needs_(needs) {}

    void tell(const Refutation& refutation) {
        const int supposed = refutation.deductions.front().candidate;
        const auto [cell, digit] = needs_.choiceOf(supposed);
        mark(supposedRole, supposed);
        label(sketch_.prove(sketch_.depth == 0
                                ? TANSAKU_TR("Suppose that %1 is %2.")
                                : TANSAKU_TR("Suppose, on top of that, that %1 is %2."),
                            Variable{cell}, Value{digit}),
              Kind::Supposition, {supposed});
        for (const Deduction& deduction : refutation.deductions) {
            if (deduction.kind == Deduction::Kind::Refuted) {
                tellRefuted(deduction);
            } else if (deduction.kind == Deduction::Kind::Pattern) {
                tellPattern(deduction);
            } else if (deduction.base[0] != none) {
                tellForced(deduction);
            }
        }
        tellContradiction(refutation);
    }

private:
    void mark(Role role, int candidate) {
        const auto [cell, digit] = needs_.choiceOf(candidate);
        sketch_.mark(role, {cell}, digitBit(digit));
    }

    void label(Inference& inference, Kind kind, const std::vector<int>& subjects) const {
        inference.kind = kind;
        for (const int candidate : subjects) {
            inference.subjects.push_back(needs_.choiceOf(candidate));
        }
    }

    /// Returns the cells whose digits struck the premises out, or none if anything else struck one.
    CellSet drawPremises(const Premises& premises, Role role) {
        CellSet causes;
        for (const auto [candidate, cause] : premises) {
            mark(role, candidate);
            if (cause != none) {
                sketch_.weakLink(needs_.choiceOf(cause), needs_.choiceOf(candidate));
                causes.insert(needs_.choiceOf(cause).variable);
            }
        }
        return std::ranges::count(premises, none, &Deduction::Premise::cause) == 0 ? causes
                                                                                   : CellSet{};
    }

    void tellForced(const Deduction& forced) {
        const Choice choice = needs_.choiceOf(forced.candidate);
        const CellSet causes = drawPremises(forced.premises, falseRole);
        mark(trueRole, forced.candidate);
        for (const Deduction::Premise premise : forced.premises) {
            sketch_.strongLink(needs_.choiceOf(premise.candidate), choice);
        }
        const Variable cell{choice.variable};
        const Value digit{choice.value};
        if (needs_.isCell(forced.base[0])) {
            causes.empty() ? sketch_.prove(TANSAKU_TR("Now %1 can only be %2."), cell, digit)
                           : sketch_.prove(TANSAKU_TR("Because of %1, %2 can only be %3."), causes,
                                           cell, digit);
        } else {
            const Region house{needs_.houseOf(forced.base[0])};
            causes.empty()
                ? sketch_.prove(TANSAKU_TR("Now the only place for %1 in %2 is %3."), digit, house,
                                cell)
                : sketch_.prove(TANSAKU_TR("Because of %1, the only place for %2 in %3 is %4."),
                                causes, digit, house, cell);
            sketch_.step.inferences.back().drawn.spots.push_back({Role::Region, house.index});
        }
        label(sketch_.step.inferences.back(), Kind::Placement, {forced.candidate});
    }

    void tellPattern(const Deduction& pattern) {
        drawPremises(pattern.premises, falseRole);
        CellSet cells;
        Digits digits = 0;
        for (const int need : pattern.base) {
            for (const int index : IndicesIn{need == none ? 0 : needs_.optionsOn(board_, need)}) {
                const int candidate = needs_.optionAt(need, index);
                if (std::ranges::count(pattern.premises, candidate,
                                       &Deduction::Premise::candidate) == 0) {
                    cells.insert(needs_.choiceOf(candidate).variable);
                    digits |= digitBit(needs_.choiceOf(candidate).value);
                }
            }
        }
        for (const int candidate : pattern.used) {
            mark(falseRole, candidate);
        }
        Inference& inference = describe(pattern, cells, digits);
        inference.drawn.outlines.push_back({Highlight::Outline::Kind::Base, 0, cells.listed()});
        label(inference, Kind::Removal, pattern.used);
    }

    Inference& describe(const Deduction& pattern, const CellSet& cells, Digits digits) {
        const auto [base, otherBase] = pattern.base;
        const auto [cover, otherCover] = pattern.cover;
        const Value digit{lowestDigit(digits)};
        if (otherBase == none) {
            return sketch_.prove(
                TANSAKU_TR("In %1, %2 must go in %3, so it can go nowhere else in %4."),
                Region{needs_.houseOf(base)}, digit, anyOf(board_, cells),
                Region{needs_.houseOf(cover)});
        }
        if (needs_.isCell(base)) {
            return sketch_.prove(TANSAKU_TR("Between them, %1 can hold only %2, so those digits "
                                            "go nowhere else in %3."),
                                 cells, allOf(digits), Region{needs_.houseOf(cover)});
        }
        if (needs_.isCell(cover)) {
            return sketch_.prove(
                TANSAKU_TR("In %1, %2 fit only in %3, so those cells can hold nothing else."),
                Region{needs_.houseOf(base)}, allOf(digits), cells);
        }
        return sketch_.prove(TANSAKU_TR("In %1, %2 fits only in %3, all within %4, so it "
                                        "can go nowhere else in %4."),
                             housesOf({needs_.houseOf(base), needs_.houseOf(otherBase)}), digit,
                             cells, housesOf({needs_.houseOf(cover), needs_.houseOf(otherCover)}));
    }

    void tellRefuted(const Deduction& refuted) {
        ++sketch_.depth;
        tell(*refuted.inner);
        --sketch_.depth;
        const auto [cell, digit] = needs_.choiceOf(refuted.candidate);
        mark(falseRole, refuted.candidate);
        label(sketch_.prove(TANSAKU_TR("So that last supposition fails: %1 is not %2."),
                            Variable{cell}, Value{digit}),
              Kind::Removal, {refuted.candidate});
    }

    void tellContradiction(const Refutation& refutation) {
        const int need = refutation.broken;
        const CellSet causes = drawPremises(refutation.premises, Role::Conflict);
        if (needs_.isCell(need)) {
            causes.empty()
                ? sketch_.prove(TANSAKU_TR("Now %1 has no candidate left."), Variable{need})
                : sketch_.prove(TANSAKU_TR("Now, because of %1, %2 has no candidate left."), causes,
                                Variable{need});
        } else {
            const Value digit{needs_.digitOf(need)};
            const Region house{needs_.houseOf(need)};
            sketch_.house(house.index);
            causes.empty()
                ? sketch_.prove(TANSAKU_TR("Now %1 has no place left in %2."), digit, house)
                : sketch_.prove(TANSAKU_TR("Now, because of %1, %2 has no place left in %3."),
                                causes, digit, house);
        }
        sketch_.step.inferences.back().kind = Kind::Contradiction;
    }

    Sketch& sketch_;
    const Board& board_;
    const Needs& needs_;
};

} // namespace

void narrate(Sketch& sketch, const Board& board, const Needs& needs, const Refutation& refutation) {
    Narrator(sketch, board, needs).tell(refutation);
    const auto [cell, digit] = needs.choiceOf(refutation.deductions.front().candidate);
    const int need = refutation.broken;
    sketch.remove({cell}, digitBit(digit));
    if (needs.isCell(need)) {
        sketch.explain(TANSAKU_TR("If %1 were %2, the digits that it forces would "
                                  "leave %3 with no candidate."),
                       Variable{cell}, Value{digit}, Variable{need});
    } else {
        sketch.explain(TANSAKU_TR("If %1 were %2, the digits that it forces would "
                                  "leave no place for %3 in %4."),
                       Variable{cell}, Value{digit}, Value{needs.digitOf(need)},
                       Region{needs.houseOf(need)});
    }
}

} // namespace tansaku::sudoku
