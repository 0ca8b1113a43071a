// ALS-XZ: two almost locked sets that cannot both hold a digit x, so that one of them is locked.

#include "engine/sudoku/techniques/almost_locked_sets.h"

#include "engine/sudoku/techniques/finders.h"

#include <set>

namespace tansaku::sudoku {
namespace {

/// A set, with each digit's places in it and the outside places that see all of those.
struct Surveyed : AlmostLockedSet {
    Surveyed(const Board& board, const AlmostLockedSet& set)
        : AlmostLockedSet(set), places(board.size() + 1), seen(board.size() + 1) {
        for (const int digit : DigitsIn{digits}) {
            places[digit] = cells & board.places(digit);
            seen[digit] = board.placesSeeing(digit, places[digit]);
        }
    }

    std::vector<CellSet> places;
    std::vector<CellSet> seen;
};

/// With a single cell for its smaller set, the pattern is a wing that Sudoku Explainer knows.
int difficultyOf(const AlmostLockedSet& smaller, const AlmostLockedSet& larger) {
    constexpr std::array wings{55, 55, 55, 63, 66, 75};
    return smaller.count == 1 && larger.count <= std::ssize(wings) ? wings[larger.count - 1] : 82;
}

void combine(const Board& board, Findings& findings, const Surveyed& one, const Surveyed& other) {
    const Digits common = one.digits & other.digits;
    Digits restricted = 0;
    for (const int digit : DigitsIn{common}) {
        restricted |= other.places[digit].within(one.seen[digit]) ? digitBit(digit) : 0;
    }
    if (restricted == 0) {
        return;
    }
    // With two restricted digits each set loses one of them, so both are locked.
    const bool doubly = std::popcount(restricted) >= 2;
    Sketch sketch(board, Technique::AlsXz, difficultyOf(one, other));
    for (const int digit : DigitsIn{doubly ? common : common & ~restricted}) {
        sketch.remove(one.seen[digit] & other.seen[digit], digitBit(digit));
    }
    for (const Surveyed* set : {&one, &other}) {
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
    sketch.mark(Role::Focus, one.cells, one.digits);
    sketch.mark(Role::Cause, other.cells, other.digits);
    for (const Surveyed* set : {&one, &other}) {
        if (set->count > 1) {
            sketch.house(set->house);
        }
    }
    for (const int digit : DigitsIn{restricted}) {
        sketch.weakLink({one.places[digit].first(), digit}, {other.places[digit].first(), digit});
    }
    if (doubly) {
        sketch.explain(
            TANSAKU_TR("Two sets of cells (%1; %2) each have one digit to spare, and can share "
                       "neither %3 nor %4, so both must use all their other digits."),
            one.cells, other.cells, Value{lowestDigit(restricted)},
            Value{lowestDigit(restricted & (restricted - 1))});
    } else {
        sketch.explain(TANSAKU_TR("Two sets of cells (%1; %2) each have one digit to spare, and "
                                  "only one can hold %3, so the other must hold %4."),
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

void findAlsXz(const Board& board, Findings& findings) {
    std::vector<Surveyed> sets;
    for (const AlmostLockedSet& set : almostLockedSets(board)) {
        sets.emplace_back(board, set);
    }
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
