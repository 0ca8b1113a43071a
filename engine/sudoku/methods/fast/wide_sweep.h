// A sweep of many boards: each has one lane, and a vector holds the same cell of them all.

// Highway reads this header once for each instruction set.
#if defined(TANSAKU_SUDOKU_WIDE_SWEEP) == defined(HWY_TARGET_TOGGLE)
#ifdef TANSAKU_SUDOKU_WIDE_SWEEP
#undef TANSAKU_SUDOKU_WIDE_SWEEP
#else
#define TANSAKU_SUDOKU_WIDE_SWEEP
#endif

#include "engine/sudoku/methods/fast/box_rules.h"

HWY_BEFORE_NAMESPACE();
namespace tansaku::sudoku::fast::HWY_NAMESPACE {

namespace wide {

using Tile = std::array<Vector, tileWidth>;

struct State {
    std::array<Vector, std::tuple_size_v<Board>> words;
    /// By band and stack.
    std::array<std::array<Outline, 3>, 3> outlines;
};

HWY_INLINE Box boxOf(const State& state, int band, int stack) {
    const Vector* first = &state.words[firstWordOfBox(band, stack)];
    Box box;
    HWY_UNROLL(9)
    for (int place = 0; place < 9; ++place) {
        box[place] = first[place * bandCount];
    }
    return box;
}

HWY_INLINE void updateBox(State& state, int band, int stack, Signs& signs) {
    auto& outlines = state.outlines;
    const Outline free{
        leftFree(outlines[band][(stack + 1) % 3].rows, outlines[band][(stack + 2) % 3].rows),
        leftFree(outlines[(band + 1) % 3][stack].columns, outlines[(band + 2) % 3][stack].columns)};
    Box box = boxOf(state, band, stack);
    applyRules(box, free, outlines[band][stack], signs);
    Vector* first = &state.words[firstWordOfBox(band, stack)];
    HWY_UNROLL(9)
    for (int place = 0; place < 9; ++place) {
        first[place * bandCount] = box[place];
    }
}

/// Where the signs are not used, the compiler drops the work of finding them.
HWY_INLINE Signs passOverBoxes(State& state) {
    Signs signs{all(0), all(0)};
    // Along diagonals, so that the processor can overlap three boxes that do not see each other.
    for (int diagonal = 0; diagonal < 3; ++diagonal) {
        for (int band = 0; band < 3; ++band) {
            updateBox(state, band, (band + diagonal) % 3, signs);
        }
    }
    return signs;
}

HWY_INLINE Vector bestScore(const State& state) {
    std::array<std::array<Weights, 3>, 3> weights;
    std::array<Lines, 3> columns;
    for (int stack = 0; stack < 3; ++stack) {
        for (int band = 0; band < 3; ++band) {
            weigh(boxOf(state, band, stack), weights[band][stack]);
        }
        columns[stack] =
            sum(weights[0][stack].columns, weights[1][stack].columns, weights[2][stack].columns);
    }
    Vector best = all(0);
    for (int band = 0; band < 3; ++band) {
        const Lines rows = sum(weights[band][0].rows, weights[band][1].rows, weights[band][2].rows);
        for (int stack = 0; stack < 3; ++stack) {
            best = hn::Max(best, bestScoreIn(weights[band][stack], rows, columns[stack],
                                             all((band * 27) + (stack * 3))));
        }
    }
    return best;
}

HWY_INLINE Vector findingOf(const State& state, Signs signs) {
    Vector emptiest = all(allDigits);
    HWY_UNROLL(9)
    for (int word = 0; word < cellCount; ++word) {
        emptiest = hn::Min(emptiest, state.words[word]);
    }
    return findingFrom(signs, emptiest, bestScore(state));
}

/// Transposes 8×8 words in each 128-bit block: eight boards' tiles become eight words of all the
/// boards, and back. Which lane a board lands in does not matter, since it returns the same way.
HWY_INLINE Tile transposed(Tile tile) {
#if HWY_TARGET != HWY_SCALAR
    HWY_UNROLL(3)
    for (int round = 0; round < 3; ++round) {
        Tile mixed;
        HWY_UNROLL(4)
        for (int pair = 0; pair < 4; ++pair) {
            mixed[2 * pair] = hn::InterleaveLower(tag, tile[pair], tile[pair + 4]);
            mixed[(2 * pair) + 1] = hn::InterleaveUpper(tag, tile[pair], tile[pair + 4]);
        }
        HWY_UNROLL(8)
        for (int word = 0; word < tileWidth; ++word) {
            tile[word] = mixed[word];
        }
    }
#endif
    return tile;
}

HWY_INLINE void takeIn(Lanes& lanes, int firstLane, State& state) {
    for (int start = 0; start < std::ssize(state.words); start += tileWidth) {
        Tile tile;
        HWY_UNROLL(8)
        for (int word = 0; word < tileWidth; ++word) {
            tile[word] = hn::Load(tag, &lanes.word(firstLane, start) + (word * width));
        }
        const Tile turned = transposed(tile);
        HWY_UNROLL(8)
        for (int word = 0; word < tileWidth; ++word) {
            state.words[start + word] = turned[word];
        }
    }
    for (int band = 0; band < 3; ++band) {
        for (int stack = 0; stack < 3; ++stack) {
            state.outlines[band][stack] = outlineOf(boxOf(state, band, stack));
        }
    }
}

HWY_INLINE void handBack(const State& state, Lanes& lanes, int firstLane) {
    for (int start = 0; start < std::ssize(state.words); start += tileWidth) {
        Tile tile;
        HWY_UNROLL(8)
        for (int word = 0; word < tileWidth; ++word) {
            tile[word] = state.words[start + word];
        }
        const Tile turned = transposed(tile);
        HWY_UNROLL(8)
        for (int word = 0; word < tileWidth; ++word) {
            hn::Store(turned[word], tag, &lanes.word(firstLane, start) + (word * width));
        }
    }
}

/// Sweeps `width` boards.
inline HWY_NOINLINE void sweep(Lanes& lanes, int firstLane) {
    State state;
    takeIn(lanes, firstLane, state);
    for (int pass = 1; pass < passesPerSweep; ++pass) {
        passOverBoxes(state);
    }
    state.words[findingWord] = findingOf(state, passOverBoxes(state));
    handBack(state, lanes, firstLane);
}

} // namespace wide

} // namespace tansaku::sudoku::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
