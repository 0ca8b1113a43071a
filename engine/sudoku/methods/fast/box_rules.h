// The rules for a box, and the choice of a guess. A vector holds one cell of many boxes, so they
// need no shuffles, tables or branches. docs/fast-sudoku.md explains them.

// Highway reads this header once for each instruction set.
#if defined(TANSAKU_SUDOKU_BOX_RULES) == defined(HWY_TARGET_TOGGLE)
#ifdef TANSAKU_SUDOKU_BOX_RULES
#undef TANSAKU_SUDOKU_BOX_RULES
#else
#define TANSAKU_SUDOKU_BOX_RULES
#endif

#include "engine/sudoku/methods/fast/lanes.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tansaku::sudoku::fast::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint16_t, Lanes::count> tag;
constexpr int width = hn::MaxLanes(tag);
/// Turning the boards and choosing a guess cost more than a pass, so they are done less often.
constexpr int passesPerSweep = 3;

using Vector = hn::Vec<decltype(tag)>;
/// A set of digits for each of a box's three rows, or columns.
using Lines = std::array<Vector, 3>;
using Box = std::array<Vector, 9>;

/// Each is non-zero in the lanes of which it is true.
struct Signs {
    Vector changed;
    Vector broken;
};

HWY_INLINE Vector all(int value) {
    return hn::Set(tag, static_cast<std::uint16_t>(value));
}

HWY_INLINE Vector withoutLowest(Vector digits) {
    return digits & (digits + all(0xffff));
}

HWY_INLINE Lines byRow(const Box& box) {
    return {hn::Or3(box[0], box[1], box[2]), hn::Or3(box[3], box[4], box[5]),
            hn::Or3(box[6], box[7], box[8])};
}

HWY_INLINE Lines byColumn(const Box& box) {
    return {hn::Or3(box[0], box[3], box[6]), hn::Or3(box[1], box[4], box[7]),
            hn::Or3(box[2], box[5], box[8])};
}

/// For each line, the digits of the other two.
HWY_INLINE Lines elsewhere(const Lines& lines) {
    return {lines[1] | lines[2], lines[0] | lines[2], lines[0] | lines[1]};
}

/// For each line, the digits that are in no other.
HWY_INLINE Lines confined(const Lines& lines) {
    const Lines others = elsewhere(lines);
    return {hn::AndNot(others[0], lines[0]), hn::AndNot(others[1], lines[1]),
            hn::AndNot(others[2], lines[2])};
}

/// A digit may take a line of a box only if the two neighbouring boxes can share the other two.
HWY_INLINE Lines leftFree(const Lines& one, const Lines& other) {
    return {hn::OrAnd(one[1] & other[2], one[2], other[1]),
            hn::OrAnd(one[0] & other[2], one[2], other[0]),
            hn::OrAnd(one[0] & other[1], one[1], other[0])};
}

HWY_INLINE Vector difference(const Lines& one, const Lines& other) {
    return hn::Or3(one[0] ^ other[0], one[1] ^ other[1], one[2] ^ other[2]);
}

/// A digit that is confined to one row and one column of the box takes the cell where they cross.
/// Returns non-zero where two digits need the same cell.
HWY_INLINE Vector placeHiddenSingles(Box& box) {
    const Lines rows = confined(byRow(box));
    const Lines columns = confined(byColumn(box));
    Vector crowded = all(0);
    HWY_UNROLL(9)
    for (int place = 0; place < 9; ++place) {
        const Vector hidden = rows[place / 3] & columns[place % 3];
        crowded = crowded | withoutLowest(hidden);
        box[place] = hn::IfThenElse(hidden == all(0), box[place], hidden);
    }
    return crowded;
}

/// A cell with one candidate takes it from the rest of the box.
HWY_INLINE void strikeNakedSingles(Box& box) {
    Box singles;
    HWY_UNROLL(9)
    for (int place = 0; place < 9; ++place) {
        singles[place] = hn::IfThenElseZero(withoutLowest(box[place]) == all(0), box[place]);
    }
    const Lines rows = elsewhere(byRow(singles));
    const Lines columns = elsewhere(byColumn(singles));
    HWY_UNROLL(9)
    for (int place = 0; place < 9; ++place) {
        box[place] = hn::AndNot(rows[place / 3] | columns[place % 3], box[place]);
    }
}

/// The digits that the lines of a box can still hold.
struct Outline {
    Lines rows;
    Lines columns;
};

HWY_INLINE Outline outlineOf(const Box& box) {
    return {byRow(box), byColumn(box)};
}

/// `free` is what the neighbouring boxes leave to each line.
HWY_INLINE void applyRules(Box& box, const Outline& free, Outline& outline, Signs& signs) {
    HWY_UNROLL(9)
    for (int place = 0; place < 9; ++place) {
        box[place] = box[place] & free.rows[place / 3] & free.columns[place % 3];
    }
    const Vector crowded = placeHiddenSingles(box);
    strikeNakedSingles(box);

    const Lines rows = byRow(box);
    const Lines columns = byColumn(box);
    const Vector missing = hn::Or3(rows[0], rows[1], rows[2]) ^ all(allDigits);
    signs.broken = hn::Or3(signs.broken, crowded, missing);
    signs.changed = hn::Or3(signs.changed, difference(rows, outline.rows),
                            difference(columns, outline.columns));
    outline.rows = rows;
    outline.columns = columns;
}

// The best cell to guess at has the fewest candidates and, among those, the most undecided cells
// in its houses. Each cell's score ends in 7 bits that name it, and a decided cell scores 0.
constexpr int scoreUnit = 128;
/// More than a cell can gain from its houses.
constexpr int perCandidate = 60 * scoreUnit;

/// What the cells of a box add to the scores in their houses, and what each loses from its own.
struct Weights {
    Lines rows;
    Lines columns;
    Box handicaps;
};

HWY_INLINE void weigh(const Box& box, Weights& weights) {
    Box each;
    HWY_UNROLL(9)
    for (int place = 0; place < 9; ++place) {
        const Vector pastOne = withoutLowest(box[place]);
        const Vector pastTwo = withoutLowest(pastOne);
        const auto decided = pastOne == all(0);
        const auto pair = pastTwo == all(0);
        each[place] =
            hn::IfThenZeroElse(decided, hn::IfThenElse(pair, all(2 * scoreUnit), all(scoreUnit)));
        const Vector wide = hn::IfThenElse(withoutLowest(pastTwo) == all(0), all(perCandidate),
                                           all(2 * perCandidate));
        weights.handicaps[place] =
            hn::IfThenElse(decided, all(0xffff), hn::IfThenZeroElse(pair, wide));
    }
    HWY_UNROLL(3)
    for (int line = 0; line < 3; ++line) {
        weights.rows[line] = each[3 * line] + each[(3 * line) + 1] + each[(3 * line) + 2];
        weights.columns[line] = each[line] + each[line + 3] + each[line + 6];
    }
}

HWY_INLINE Lines sum(const Lines& one, const Lines& two, const Lines& three) {
    return {one[0] + two[0] + three[0], one[1] + two[1] + three[1], one[2] + two[2] + three[2]};
}

/// `rows` and `columns` weigh the whole lines through the box, and `corner` is its first cell.
HWY_INLINE Vector bestScoreIn(const Weights& box, const Lines& rows, const Lines& columns,
                              Vector corner) {
    const Vector base =
        all((3 * perCandidate) + scoreUnit - 1) - corner + box.rows[0] + box.rows[1] + box.rows[2];
    Vector best = all(0);
    HWY_UNROLL(9)
    for (int place = 0; place < 9; ++place) {
        const Vector score =
            (base + rows[place / 3] - all(place / 3 * 9)) + (columns[place % 3] - all(place % 3));
        best = hn::Max(best, hn::SaturatedSub(score, box.handicaps[place]));
    }
    return best;
}

/// A board of single candidates needs no further pass: the last box updated in each band and
/// stack was held against the final state of the other two.
HWY_INLINE Vector findingFrom(Signs signs, Vector emptiest, Vector bestScore) {
    Vector finding = hn::AndNot(bestScore, all(scoreUnit - 1));
    finding = hn::IfThenElse(signs.changed == all(0), finding, all(stillChanging));
    finding = hn::IfThenElse(bestScore == all(0), all(solved), finding);
    return hn::IfThenElse(hn::And(signs.broken == all(0), emptiest != all(0)), finding,
                          all(deadEnd));
}

} // namespace tansaku::sudoku::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
