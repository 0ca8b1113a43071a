// ALS-XZ: two almost locked sets that cannot both hold a digit x, so that one of them is locked.

#include "engine/sudoku/techniques/almost_locked_sets.h"

#include "engine/sudoku/techniques/finders.h"

#include <set>

namespace tansaku::sudoku {
namespace {

/// With a single cell for its smaller set, the pattern is a wing that Sudoku Explainer knows.
int difficultyOf(const AlmostLockedSet& smaller, const AlmostLockedSet& larger) {
    constexpr std::array wings{55, 55, 55, 63, 66, 75};
    return smaller.count == 1 && larger.count <= std::ssize(wings) ? wings[larger.count - 1] : 82;
}

void combine(const Board& board, Findings& findings, const SurveyedSet& one,
             const SurveyedSet& other) {
    const Digits common = one.digits & other.digits;
    const Digits restricted = one.restrictedWith(other);
    if (restricted == 0) {
        return;
    }
    // With two restricted digits each set loses one of them, so both are locked.
    const bool doubly = std::popcount(restricted) >= 2;
    Sketch sketch(board, Technique::AlsXz, difficultyOf(one, other));
    for (const int digit : DigitsIn{doubly ? common : common & ~restricted}) {
        sketch.remove(one.seen[digit] & other.seen[digit], digitBit(digit));
    }
    for (const SurveyedSet* set : {&one, &other}) {
        for (const int digit : DigitsIn{doubly ? set->digits & ~restricted : 0}) {
            sketch.remove(set->seen[digit], digitBit(digit));
        }
    }
    if (sketch.step.eliminations.empty()) {
        return;
    }
    Digits removed = 0;
    for (const Choice choice : sketch.step.eliminations) {
        removed |= digitBit(choice.value);
    }
    sketch.step.length = one.count + other.count;
    sketch.outlineSet(one.cells);
    sketch.outlineSet(other.cells);
    for (const int digit : DigitsIn{restricted}) {
        linkSets(sketch, one, other, digit);
    }
    sketch.mark(commonRole, one.cells | other.cells, removed);
    if (doubly) {
        sketch.explain(
            TANSAKU_TR("Sets A (%1) and B (%2) each have one digit to spare, and can share "
                       "neither %3 nor %4, so both must use all their other digits."),
            one.cells, other.cells, Value{lowestDigit(restricted)},
            Value{lowestDigit(restricted & (restricted - 1))});
    } else {
        sketch.explain(TANSAKU_TR("Sets A (%1) and B (%2) each have one digit to spare, and "
                                  "only one can hold X = %3, so the other must hold Z = %4."),
                       one.cells, other.cells, Value{lowestDigit(restricted)}, allOf(removed));
    }
    findings.add(sketch);
}

} // namespace

std::vector<AlmostLockedSet> almostLockedSets(const Board& board) {
    // The number of sets doubles with each blank of a house.
    const int largest = board.size() <= 9 ? board.size() - 1 : 4;
    std::vector<AlmostLockedSet> sets;
    std::set<CellSet> known;
    for (int count = 1; count <= largest; ++count) {
        for (int house = 0; house < board.houseCount(); ++house) {
            std::vector<Digits> candidates = candidatesAlong(board, house);
            std::ranges::replace_if(candidates, std::has_single_bit<Digits>, 0);
            forEachUnion(candidates, count, count + 1, [&](std::uint32_t indices, Digits digits) {
                const CellSet cells = board.cellsAt(house, indices);
                if (std::popcount(digits) == count + 1 && known.insert(cells).second) {
                    sets.push_back({cells, digits, house, count});
                }
            });
        }
    }
    return sets;
}

SurveyedSet::SurveyedSet(const Board& board, const AlmostLockedSet& set)
    : AlmostLockedSet(set), places(board.size() + 1), seen(board.size() + 1) {
    for (const int digit : DigitsIn{digits}) {
        places[digit] = cells & board.places(digit);
        seen[digit] = board.placesSeeing(digit, places[digit]);
    }
}

Digits SurveyedSet::restrictedWith(const SurveyedSet& other) const {
    Digits restricted = 0;
    for (const int digit : DigitsIn{digits & other.digits}) {
        restricted |= other.places[digit].within(seen[digit]) ? digitBit(digit) : 0;
    }
    return restricted;
}

std::vector<SurveyedSet> surveyedSets(const Board& board) {
    std::vector<SurveyedSet> sets;
    for (const AlmostLockedSet& set : almostLockedSets(board)) {
        sets.emplace_back(board, set);
    }
    return sets;
}

void linkSets(Sketch& sketch, const SurveyedSet& from, const SurveyedSet& to, int digit) {
    sketch.mark(restrictedRole, from.cells | to.cells, digitBit(digit));
    sketch.weakLink({from.places[digit].first(), digit}, {to.places[digit].first(), digit});
}

void findAlsXz(const Board& board, Findings& findings) {
    const std::vector<SurveyedSet> sets = surveyedSets(board);
    for (auto one = sets.begin(); one != sets.end() && !findings.finished(); ++one) {
        for (auto other = one + 1; other != sets.end(); ++other) {
            if (!findings.wants(difficultyOf(*one, *other), one->count + other->count)) {
                break;
            }
            // Sets of one house make only a naked subset.
            if (!(one->cells | other->cells).within(board.cellsOf(other->house)) &&
                other->count > 1 && std::popcount(one->digits & other->digits) >= 2) {
                combine(board, findings, *one, *other);
            }
        }
    }
}

} // namespace tansaku::sudoku
