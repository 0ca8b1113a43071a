// A sweep of a few boards, with the same result as the wide one for a third of the work. The three
// boxes of a diagonal do not see each other, so they are updated at once: each board has a quad of
// lanes, one for each band and a spare.

// Highway reads this header once for each instruction set.
#if defined(TANSAKU_SUDOKU_NARROW_SWEEP) == defined(HWY_TARGET_TOGGLE)
#ifdef TANSAKU_SUDOKU_NARROW_SWEEP
#undef TANSAKU_SUDOKU_NARROW_SWEEP
#else
#define TANSAKU_SUDOKU_NARROW_SWEEP
#endif

#include "engine/sudoku/methods/fast/box_rules.h"

HWY_BEFORE_NAMESPACE();
namespace tansaku::sudoku::fast::HWY_NAMESPACE {

#if HWY_TARGET != HWY_SCALAR
namespace narrow {

constexpr int quadWidth = 4;
constexpr int boardCount = width / quadWidth;

constexpr hn::Repartition<std::uint64_t, decltype(tag)> quadTag;
using Quads = hn::Vec<decltype(quadTag)>;

/// Four triples of words fill three quads of a stored board.
constexpr int groupCount = 7;
constexpr int findingTriple = findingWord / bandCount;

struct State {
    /// Each cell of each diagonal, and then the finding and the depth. Spare lanes mean nothing.
    std::array<Vector, std::size_t{4} * groupCount> triples;
    std::array<Outline, 3> outlines;
};

/// Each band's lane takes the value of the band `Step` further down, going round.
template <int Step> HWY_INLINE Vector fromBand(Vector bands) {
    alignas(16) static constexpr auto sources = [] {
        std::array<std::uint8_t, 16> bytes{};
        for (int byte = 0; byte < 16; ++byte) {
            bytes[byte] = (byte / 8 * 8) + (((byte % 8) + (2 * Step)) % (2 * bandCount));
        }
        return bytes;
    }();
    constexpr hn::Repartition<std::uint8_t, decltype(tag)> byteTag;
    return hn::BitCast(tag, hn::TableLookupBytes(bands, hn::LoadDup128(byteTag, sources.data())));
}

template <int Step> HWY_INLINE Lines fromBand(const Lines& lines) {
    return {fromBand<Step>(lines[0]), fromBand<Step>(lines[1]), fromBand<Step>(lines[2])};
}

HWY_INLINE Vector inAnyBand(Vector bands) {
    return hn::Or3(bands, fromBand<1>(bands), fromBand<2>(bands));
}

HWY_INLINE Vector byBand(std::uint64_t top, std::uint64_t middle, std::uint64_t bottom) {
    return hn::BitCast(tag, hn::Set(quadTag, top | (middle << 16U) | (bottom << 32U)));
}

HWY_INLINE Box boxesOf(const State& state, int diagonal) {
    Box boxes;
    HWY_UNROLL(9)
    for (int place = 0; place < 9; ++place) {
        boxes[place] = state.triples[(diagonal * 9) + place];
    }
    return boxes;
}

/// The box below one of this diagonal is on the diagonal before, and the box above on the next.
HWY_INLINE void updateDiagonal(State& state, int diagonal, Signs& signs) {
    const Outline& next = state.outlines[(diagonal + 1) % 3];
    const Outline& before = state.outlines[(diagonal + 2) % 3];
    const Outline free{leftFree(next.rows, before.rows),
                       leftFree(fromBand<1>(before.columns), fromBand<2>(next.columns))};
    Box boxes = boxesOf(state, diagonal);
    applyRules(boxes, free, state.outlines[diagonal], signs);
    HWY_UNROLL(9)
    for (int place = 0; place < 9; ++place) {
        state.triples[(diagonal * 9) + place] = boxes[place];
    }
}

HWY_INLINE Signs passOverDiagonals(State& state) {
    Signs signs{all(0), all(0)};
    HWY_UNROLL(3)
    for (int diagonal = 0; diagonal < 3; ++diagonal) {
        updateDiagonal(state, diagonal, signs);
    }
    return {inAnyBand(signs.changed), inAnyBand(signs.broken)};
}

HWY_INLINE Vector bestScore(const State& state) {
    std::array<Weights, 3> weights;
    HWY_UNROLL(3)
    for (int diagonal = 0; diagonal < 3; ++diagonal) {
        weigh(boxesOf(state, diagonal), weights[diagonal]);
    }
    const Lines rows = sum(weights[0].rows, weights[1].rows, weights[2].rows);
    Vector best = all(0);
    HWY_UNROLL(3)
    for (int diagonal = 0; diagonal < 3; ++diagonal) {
        const int next = (diagonal + 1) % 3;
        const int before = (diagonal + 2) % 3;
        const Lines columns = sum(weights[diagonal].columns, fromBand<1>(weights[before].columns),
                                  fromBand<2>(weights[next].columns));
        const Vector corner = byBand(3 * diagonal, 27 + (3 * next), 54 + (3 * before));
        best = hn::Max(best, bestScoreIn(weights[diagonal], rows, columns, corner));
    }
    return hn::Max(best, hn::Max(fromBand<1>(best), fromBand<2>(best)));
}

/// Which board each lane belongs to, once `takeIn` has interleaved two vectors of tiles.
HWY_INLINE Vector boardOfLane() {
    const Vector lane = hn::Iota(tag, 0);
    return hn::ShiftRight<3>(lane) +
           hn::IfThenElseZero(hn::TestBit(lane, all(quadWidth)), all(boardCount / 2));
}

/// With so few boards, often none is stuck, and then no cell needs a score.
HWY_INLINE Vector findingOf(const State& state, Signs signs, int used) {
    Lines emptiest{all(allDigits), all(allDigits), all(allDigits)};
    Lines open{all(0), all(0), all(0)};
    HWY_UNROLL(27)
    for (int triple = 0; triple < findingTriple; ++triple) {
        const Vector digits = state.triples[triple];
        emptiest[triple % 3] = hn::Min(emptiest[triple % 3], digits);
        open[triple % 3] = hn::OrAnd(open[triple % 3], digits, digits + all(0xffff));
    }
    Vector least = hn::Min(emptiest[0], hn::Min(emptiest[1], emptiest[2]));
    least = hn::Min(least, hn::Min(fromBand<1>(least), fromBand<2>(least)));
    // Any score but 0 will do for a board that is open and not stuck.
    const Vector anyScore =
        hn::Min(inAnyBand(hn::Or3(open[0], open[1], open[2])), all(1)) * all(scoreUnit - 1);
    const Vector finding = findingFrom(signs, least, anyScore);
    const auto matters = hn::And(byBand(1, 0, 0) != all(0), boardOfLane() < all(used));
    if (hn::AllFalse(tag, hn::And(matters, finding < all(cellCount)))) {
        return finding;
    }
    return findingFrom(signs, least, bestScore(state));
}

HWY_INLINE Quads quadsAt(Lanes& lanes, int firstLane, int quad) {
    const std::uint16_t* tile = &lanes.word(firstLane, quad / 2 * tileWidth);
    const Quads one = hn::BitCast(quadTag, hn::Load(tag, tile));
    const Quads other = hn::BitCast(quadTag, hn::Load(tag, tile + width));
    return quad % 2 == 0 ? hn::InterleaveLower(quadTag, one, other)
                         : hn::InterleaveUpper(quadTag, one, other);
}

HWY_INLINE void takeIn(Lanes& lanes, int firstLane, State& state) {
    HWY_UNROLL(7)
    for (int group = 0; group < groupCount; ++group) {
        const Quads first = quadsAt(lanes, firstLane, 3 * group);
        const Quads second = quadsAt(lanes, firstLane, (3 * group) + 1);
        const Quads third = quadsAt(lanes, firstLane, (3 * group) + 2);
        Vector* triples = &state.triples[4 * group];
        triples[0] = hn::BitCast(tag, first);
        triples[1] = hn::BitCast(tag, hn::ShiftRight<48>(first) | hn::ShiftLeft<16>(second));
        triples[2] = hn::BitCast(tag, hn::ShiftRight<32>(second) | hn::ShiftLeft<32>(third));
        triples[3] = hn::BitCast(tag, hn::ShiftRight<16>(third));
    }
    HWY_UNROLL(3)
    for (int diagonal = 0; diagonal < 3; ++diagonal) {
        state.outlines[diagonal] = outlineOf(boxesOf(state, diagonal));
    }
}

HWY_INLINE void handBack(const State& state, Lanes& lanes, int firstLane) {
    std::array<Quads, std::size_t{2} * tileCount> quads;
    quads.back() = hn::Zero(quadTag);
    const auto lowest = [](unsigned bits)
                            HWY_ATTR { return hn::Set(quadTag, (std::uint64_t{1} << bits) - 1); };
    HWY_UNROLL(7)
    for (int group = 0; group < groupCount; ++group) {
        const Quads first = hn::BitCast(quadTag, state.triples[4 * group]);
        const Quads second = hn::BitCast(quadTag, state.triples[(4 * group) + 1]);
        const Quads third = hn::BitCast(quadTag, state.triples[(4 * group) + 2]);
        const Quads fourth = hn::BitCast(quadTag, state.triples[(4 * group) + 3]);
        quads[3 * group] = hn::OrAnd(hn::ShiftLeft<48>(second), first, lowest(48));
        quads[(3 * group) + 1] =
            hn::OrAnd(hn::ShiftLeft<32>(third), hn::ShiftRight<16>(second), lowest(32));
        quads[(3 * group) + 2] =
            hn::OrAnd(hn::ShiftLeft<16>(fourth), hn::ShiftRight<32>(third), lowest(16));
    }
    HWY_UNROLL(11)
    for (int tile = 0; tile < tileCount; ++tile) {
        std::uint16_t* words = &lanes.word(firstLane, tile * tileWidth);
        const Quads low = quads[2 * tile];
        const Quads high = quads[(2 * tile) + 1];
        hn::Store(hn::BitCast(tag, hn::InterleaveLower(quadTag, low, high)), tag, words);
        hn::Store(hn::BitCast(tag, hn::InterleaveUpper(quadTag, low, high)), tag, words + width);
    }
}

/// Sweeps `boardCount` boards, of which the first `used` matter.
inline HWY_NOINLINE void sweep(Lanes& lanes, int firstLane, int used) {
    State state;
    takeIn(lanes, firstLane, state);
    for (int pass = 1; pass < passesPerSweep; ++pass) {
        passOverDiagonals(state);
    }
    const Vector finding = findingOf(state, passOverDiagonals(state), used);
    Vector& extras = state.triples[findingTriple];
    extras = hn::IfThenElse(byBand(1, 0, 0) == all(0), extras, finding);
    handBack(state, lanes, firstLane);
}

} // namespace narrow
#endif

} // namespace tansaku::sudoku::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
