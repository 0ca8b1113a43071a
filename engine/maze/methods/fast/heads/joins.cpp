#include "engine/maze/methods/fast/heads/joins.h"

// Highway compiles the rest of this file once for each instruction set. A processor that has only
// SSSE3 runs the portable copy, which saves compiling one more.
#define HWY_DISABLED_TARGETS HWY_SSSE3
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/maze/methods/fast/heads/joins.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tansaku::maze::fast::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::int32_t, StateBlock::size>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;

template <class Value> constexpr States statesWith(const Value& value) {
    States states{};
    for (unsigned state = 0; state < 1U << widestJoin; ++state) {
        states[state / StateBlock::size].weights[state % StateBlock::size] = value(state);
    }
    return states;
}

constexpr States numbers = statesWith([](unsigned state) { return state; });
/// The first closes the states with an odd number of bits, and the second the others.
constexpr std::array onlyParity{
    statesWith([](unsigned state) { return std::popcount(state) % 2 == 0 ? 0 : closed; }),
    statesWith([](unsigned state) { return std::popcount(state) % 2 != 0 ? 0 : closed; })};

HWY_INLINE int lanes() {
    return static_cast<int>(hn::Lanes(tag));
}
HWY_INLINE Vector load(const StateBlock* states, int first) {
    return hn::Load(tag, reinterpret_cast<const std::int32_t*>(states) + first);
}
HWY_INLINE void store(Vector vector, StateBlock* states, int first) {
    hn::Store(vector, tag, reinterpret_cast<std::int32_t*>(states) + first);
}

/// Reads, for each state, the one that differs from it in some columns.
class Flip {
public:
    HWY_INLINE explicit Flip(int columns)
        : far_(columns & -lanes()), near_(columns & (lanes() - 1)) {}

    [[nodiscard]] HWY_INLINE Vector read(const StateBlock* states, int first) const {
        const Vector order = hn::Xor(load(numbers.data(), 0), hn::Set(tag, near_));
        return hn::TableLookupLanes(load(states, first ^ far_), hn::IndicesFromVec(tag, order));
    }

private:
    int far_;
    int near_;
};

/// The parity of a whole state tells whether the loose end lies behind it, so that takes no bit.
HWY_INLINE void placeLooseEnd(const JoinStep& step, bool forwards, const StateBlock* from,
                              StateBlock* to) {
    const Flip end(1 << step.column);
    const StateBlock* gate = onlyParity[step.oddBefore != forwards ? 1 : 0].data();
    for (int first = 0; first < step.blocks * StateBlock::size; first += lanes()) {
        store(hn::Max(load(from, first), hn::Add(end.read(from, first), load(gate, first))), to,
              first);
    }
}

/// Calls `use(first, weights)` with the better of leaving and taking the road across.
template <class Use>
HWY_INLINE void goAcross(const JoinStep& step, const StateBlock* from, const Use& use) {
    const int states = step.blocks * StateBlock::size;
    const int odd = step.odd ? 1 << step.column : 0;
    const Flip without(odd);
    const Flip with((odd ^ (3 << step.column)) & (states - 1));
    const Vector across = hn::Set(tag, step.across);
    for (int first = 0; first < states; first += lanes()) {
        use(first, hn::Max(without.read(from, first), hn::Add(with.read(from, first), across)));
    }
}

/// A junction that is still odd must take the road down.
HWY_INLINE Vector goDown(Vector column, Vector down, int first, Vector weights) {
    const auto odd = hn::TestBit(load(numbers.data(), first), column);
    return hn::Max(hn::Add(weights, hn::IfThenElseZero(odd, down)), hn::Set(tag, closed));
}

template <class Use>
HWY_INLINE void advance(const JoinStep& step, const StateBlock* before, const Use& use) {
    States ended;
    if (step.looseEnd) {
        placeLooseEnd(step, true, before, ended.data());
        before = ended.data();
    }
    const Vector column = hn::Set(tag, 1 << step.column);
    const Vector down = hn::Set(tag, step.down);
    goAcross(step, before, [&](int first, Vector weights) HWY_ATTR {
        use(first, goDown(column, down, first, weights));
    });
}

template <int blocks> std::int32_t heaviestIn(const BitMaze& maze, const JoinProblem& problem) {
    std::array<std::array<StateBlock, blocks>, 2> both;
    StateBlock* before = both[0].data();
    StateBlock* after = both[1].data();
    startEven(before, blocks);
    for (int junction = 0, column = 0; junction < maze.junctionCount(); ++junction) {
        advance(stepOf(problem, junction, column, blocks), before,
                [after](int first, Vector weights) HWY_ATTR { store(weights, after, first); });
        std::swap(before, after);
        column = column + 1 == maze.columns() ? 0 : column + 1;
    }
    return before->weights[0];
}

std::int32_t heaviest(const BitMaze& maze, const JoinProblem& problem) {
    constexpr std::array widths{heaviestIn<1>, heaviestIn<2>, heaviestIn<4>, heaviestIn<8>,
                                heaviestIn<16>};
    return widths[std::countr_zero<unsigned>(blocksFor(maze.columns()))](maze, problem);
}

std::int32_t forwards(const JoinStep& given, const StateBlock* before, StateBlock* after,
                      const StateBlock* ahead) {
    // A copy, which no store to the states can change.
    const JoinStep step = given;
    Vector best = hn::Set(tag, closed);
    advance(step, before, [&](int first, Vector weights) HWY_ATTR {
        store(weights, after, first);
        best = hn::Max(best, hn::Add(weights, load(ahead, first)));
    });
    return hn::GetLane(hn::MaxOfLanes(tag, best));
}

void backwards(const JoinStep& given, std::int32_t gain, const StateBlock* after,
               StateBlock* before) {
    const JoinStep step = given;
    const int states = step.blocks * StateBlock::size;
    const Vector column = hn::Set(tag, 1 << step.column);
    const Vector down = hn::Set(tag, step.down);
    States one;
    States other;
    for (int first = 0; first < states; first += lanes()) {
        store(goDown(column, down, first, load(after, first)), one.data(), first);
    }
    goAcross(step, one.data(),
             [&](int first, Vector weights) HWY_ATTR { store(weights, other.data(), first); });
    if (step.looseEnd) {
        placeLooseEnd(step, false, other.data(), one.data());
    }
    const StateBlock* ahead = step.looseEnd ? one.data() : other.data();
    for (int first = 0; first < states; first += lanes()) {
        store(hn::Max(load(before, first), hn::Add(load(ahead, first), hn::Set(tag, gain))), before,
              first);
    }
}

} // namespace
} // namespace tansaku::maze::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tansaku::maze::fast {

HWY_EXPORT(heaviest);
HWY_EXPORT(forwards);
HWY_EXPORT(backwards);

void startEven(StateBlock* states, int blocks) {
    std::for_each_n(states, blocks, [](StateBlock& block) { block.weights.fill(closed); });
    states->weights[0] = 0;
}

std::int32_t heaviestJoin(const BitMaze& maze, const JoinProblem& problem) {
    return HWY_DYNAMIC_DISPATCH(heaviest)(maze, problem);
}

std::int32_t stepForwards(const JoinStep& step, const StateBlock* before, StateBlock* after,
                          const StateBlock* ahead) {
    return HWY_DYNAMIC_DISPATCH(forwards)(step, before, after, ahead);
}

void stepBackwards(const JoinStep& step, std::int32_t gain, const StateBlock* after,
                   StateBlock* before) {
    HWY_DYNAMIC_DISPATCH(backwards)(step, gain, after, before);
}

} // namespace tansaku::maze::fast
#endif
