#include "engine/maze/methods/fast/sweep.h"

#include <algorithm>
#include <bit>
#include <numeric>

// Highway compiles the rest of this file once for each instruction set. A processor that has only
// SSSE3 runs the portable copy, which saves compiling one more.
#define HWY_DISABLED_TARGETS HWY_SSSE3
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/maze/methods/fast/sweep.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tansaku::maze::fast::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::int32_t, laneCount>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;

/// One entry for each way to flip the face on the left (4), the one above (2) and this one (1).
using Table = std::array<Lanes, 8>;

constexpr std::int32_t lowest = std::numeric_limits<std::int32_t>::min();
constexpr Lanes laneBits{
    {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768}};

/// 65,536 divided by each number of lanes, rounded down.
constexpr auto shares = [] {
    std::array<std::int32_t, laneCount + 1> table{};
    for (int lanes = 1; lanes <= laneCount; ++lanes) {
        table[lanes] = 65536 / lanes;
    }
    return table;
}();

HWY_INLINE Vector load(const Lanes& lanes, int first) {
    return hn::Load(tag, lanes.values.data() + first);
}
HWY_INLINE void store(Vector vector, Lanes& lanes, int first) {
    hn::Store(vector, tag, lanes.values.data() + first);
}
HWY_INLINE auto maskOf(unsigned bits, int first) {
    return hn::TestBit(hn::Set(tag, static_cast<std::int32_t>(bits)), load(laneBits, first));
}
HWY_INLINE int step() {
    return static_cast<int>(hn::Lanes(tag));
}

/// The entries of a table in which a side's road is flipped, as bits.
HWY_INLINE unsigned flipsOf(Face::Side side) {
    constexpr std::array flips{0b10101010U, 0b01100110U, 0b01011010U};
    return flips[static_cast<int>(side.beyond)];
}

class Pass {
public:
    Pass(Sweep& sweep, std::int64_t needed) : sweep_(sweep), needed_(needed) {
        for (const RoadPrices& road : sweep.roads) {
            takings_ += road.takings;
        }
    }

    /// `through`, if it is given, gets each lane's total with its loose end at each junction.
    std::optional<std::int64_t> run(bool repricing, Lanes* through) {
        const int count = static_cast<int>(sweep_.faces.size());
        const bool forwards = sweep_.forwards;
        begin(layer(forwards ? 0 : count));
        for (int done = 0; done < count; ++done) {
            const int index = forwards ? done : count - 1 - done;
            const Face& face = sweep_.faces[index];
            const Lanes* from = layer(forwards ? index : index + 1);
            Lanes* to = layer(forwards ? index + 1 : index);
            if (!face.junctions.empty()) {
                measureEnds(face, layer(index), layer(index + 1), through);
                placeEnds(face, from, to);
                continue;
            }
            own_ = {};
            for (const Face::Side side : face.sides) {
                addPrice(side, sweep_.roads[side.road].prices, own_);
            }
            if (repricing && !repriceFace(face, layer(index), layer(index + 1))) {
                return std::nullopt;
            }
            advance(face.column, from, to);
        }
        sweep_.forwards = !forwards;
        return bound_;
    }

private:
    /// A constant where one vector holds every lane, so that the loops over vectors fall away.
    [[nodiscard]] HWY_INLINE int used() const {
        return step() == laneCount ? laneCount : sweep_.lanesUsed;
    }
    Lanes* layer(int index) { return &sweep_.layers[std::size_t{1} * index * sweep_.states]; }

    void begin(Lanes* states) const {
        if (sweep_.loose == 0) {
            std::fill_n(states, sweep_.states, Lanes{});
            return;
        }
        Lanes none;
        none.values.fill(unreachable);
        std::fill_n(states, sweep_.states, none);
        for (int lane = 0; lane < laneCount; ++lane) {
            states[sweep_.forwards ? 0 : sweep_.loose >> lane & 1U].values[lane] = 0;
        }
    }

    /// Placing a loose end flips the further column, and every face up to the junction.
    HWY_INLINE static int flipsUpTo(std::size_t column) { return (2 << column) - 1; }

    void placeEnds(const Face& row, const Lanes* HWY_RESTRICT from, Lanes* HWY_RESTRICT to) const {
        const int changing = sweep_.forwards ? 1 : 0;
        const Vector none = hn::Set(tag, unreachable);
        for (int first = 0; first < used(); first += step()) {
            std::array<Lanes, laneCount> gates;
            for (std::size_t column = 0; column < row.junctions.size(); ++column) {
                const auto allowed = maskOf(sweep_.looseAt[row.junctions[column]], first);
                store(hn::IfThenZeroElse(allowed, none), gates[column], first);
            }
            for (int state = changing; state < sweep_.states; state += 2) {
                Vector best = load(from[state], first);
                for (std::size_t column = 0; column < row.junctions.size(); ++column) {
                    best = hn::Max(best, hn::Add(load(from[state ^ flipsUpTo(column)], first),
                                                 load(gates[column], first)));
                }
                store(best, to[state], first);
                store(load(from[state ^ 1], first), to[state ^ 1], first);
            }
        }
    }

    void measureEnds(const Face& row, const Lanes* before, const Lanes* after,
                     Lanes* through) const {
        for (std::size_t column = 0; through != nullptr && column < row.junctions.size();
             ++column) {
            for (int first = 0; first < used(); first += step()) {
                Vector best = hn::Set(tag, lowest);
                for (int state = 0; state < sweep_.states; state += 2) {
                    best = hn::Max(best, hn::Add(load(before[state], first),
                                                 load(after[state ^ flipsUpTo(column)], first)));
                }
                store(best, through[row.junctions[column]], first);
            }
        }
    }

    /// Calls `use(state)` for each state in which a column's face is not flipped, and the face on
    /// its left is or is not.
    template <class Use> HWY_INLINE void forStates(int column, int left, const Use& use) const {
        const int bit = 1 << column;
        if (column == 0 && left == 1) {
            return;
        }
        const int skipped = bit | (bit >> 1);
        const int leftBit = left * (bit >> 1);
        const int states = sweep_.states;
        for (int state = 0; state < states; state = ((state | skipped) + 1) & ~skipped) {
            use(state | leftBit);
        }
    }

    HWY_INLINE void addPrice(Face::Side side, const Lanes& prices, Table& table) const {
        const unsigned flips = flipsOf(side);
        for (int first = 0; first < used(); first += step()) {
            const auto joined = maskOf(sweep_.joins[side.road], first);
            const Vector unflipped = hn::IfThenElseZero(joined, load(prices, first));
            const Vector flipped = hn::IfThenZeroElse(joined, load(prices, first));
#pragma GCC unroll 8
            for (int entry = 0; entry < 8; ++entry) {
                const Vector price = (flips >> entry & 1U) != 0 ? flipped : unflipped;
                store(hn::Add(load(table[entry], first), price), table[entry], first);
            }
        }
    }

    void advance(int column, const Lanes* HWY_RESTRICT from, Lanes* HWY_RESTRICT to) const {
        const int bit = 1 << column;
        for (int first = 0; first < used(); first += step()) {
            for (int left = 0; left < 2; ++left) {
                const Vector stayOff = load(own_[4 * left], first);
                const Vector turnOn = load(own_[(4 * left) + (sweep_.forwards ? 1 : 2)], first);
                const Vector turnOff = load(own_[(4 * left) + (sweep_.forwards ? 2 : 1)], first);
                const Vector stayOn = load(own_[(4 * left) + 3], first);
                forStates(column, left, [&](int state) HWY_ATTR {
                    const Vector off = load(from[state], first);
                    const Vector on = load(from[state + bit], first);
                    store(hn::Max(hn::Add(off, stayOff), hn::Add(on, turnOff)), to[state], first);
                    store(hn::Max(hn::Add(off, turnOn), hn::Add(on, stayOn)), to[state + bit],
                          first);
                });
            }
        }
    }

    /// The best that all the other faces can add, for each entry.
    void meet(int column, const Lanes* before, const Lanes* after) {
        const int bit = 1 << column;
        for (int first = 0; first < used(); first += step()) {
            for (int left = 0; left < 2; ++left) {
                Vector offOff = hn::Set(tag, lowest);
                Vector offOn = offOff;
                Vector onOff = offOff;
                Vector onOn = offOff;
                forStates(column, column == 0 ? 0 : left, [&](int state) HWY_ATTR {
                    const Vector aboveOff = load(before[state], first);
                    const Vector aboveOn = load(before[state + bit], first);
                    const Vector off = load(after[state], first);
                    const Vector on = load(after[state + bit], first);
                    offOff = hn::Max(offOff, hn::Add(aboveOff, off));
                    offOn = hn::Max(offOn, hn::Add(aboveOff, on));
                    onOff = hn::Max(onOff, hn::Add(aboveOn, off));
                    onOn = hn::Max(onOn, hn::Add(aboveOn, on));
                });
                store(offOff, others_[4 * left], first);
                store(offOn, others_[(4 * left) + 1], first);
                store(onOff, others_[(4 * left) + 2], first);
                store(onOn, others_[(4 * left) + 3], first);
            }
        }
    }

    bool repriceFace(const Face& face, const Lanes* before, const Lanes* after) {
        bool met = false;
        for (const Face::Side side : face.sides) {
            RoadPrices& road = sweep_.roads[side.road];
            if (road.domain == road.pricedFor && std::has_single_bit(road.domain)) {
                continue;
            }
            if (!std::exchange(met, true)) {
                meet(face.column, before, after);
            }
            const std::int64_t without = weigh(side, road) + takings_ - road.takings;
            if (!rankStages(side.road, road, without)) {
                return false;
            }
            takings_ -= road.takings;
            setPrices(side, road);
            takings_ += road.takings;
        }
        return true;
    }

    /// Finds what each lane would gain by having the road for nothing, and returns the lanes' total
    /// without it.
    HWY_INLINE std::int64_t weigh(Face::Side side, const RoadPrices& road) {
        const unsigned flips = flipsOf(side);
        Lanes without;
        for (int first = 0; first < used(); first += step()) {
            Vector flipped = hn::Set(tag, lowest);
            Vector unflipped = flipped;
#pragma GCC unroll 8
            for (int entry = 0; entry < 8; ++entry) {
                const Vector total = hn::Add(load(others_[entry], first), load(own_[entry], first));
                if ((flips >> entry & 1U) != 0) {
                    flipped = hn::Max(flipped, total);
                } else {
                    unflipped = hn::Max(unflipped, total);
                }
            }
            const auto joined = maskOf(sweep_.joins[side.road], first);
            const Vector in = hn::IfThenElse(joined, unflipped, flipped);
            const Vector out = hn::IfThenElse(joined, flipped, unflipped);
            store(hn::Sub(hn::Sub(in, load(road.prices, first)), out), wishes_, first);
            store(out, without, first);
        }
        return std::accumulate(without.values.begin(), without.values.end(), std::int64_t{0});
    }

    [[nodiscard]] HWY_INLINE std::int32_t sumFor(int stage, const Lanes& lanes) const {
        Vector sum = hn::Zero(tag);
        for (int first = 0; first < used(); first += step()) {
            sum = hn::Add(
                sum, hn::IfThenElseZero(maskOf(sweep_.lanesOf[stage], first), load(lanes, first)));
        }
        return hn::GetLane(hn::SumOfLanes(tag, sum));
    }

    HWY_INLINE bool rankStages(int index, RoadPrices& road, std::int64_t without) {
        // A stage's merit with its number in the low bits. Of equals, no stage at all comes first.
        std::int64_t top = std::numeric_limits<std::int64_t>::min();
        std::int64_t second = top;
        unsigned domain = road.domain;
        for (unsigned left = domain; left != 0; left &= left - 1) {
            const int stage = std::countr_zero(left);
            merits_[stage] = sweep_.gains[index][stage] + sumFor(stage, wishes_);
            domain ^= (without + merits_[stage] < needed_ ? 1U : 0U) << stage;
            const std::int64_t ranked = (std::int64_t{merits_[stage]} * 16) + stage;
            second = std::max(second, std::min(top, ranked));
            top = std::max(top, ranked);
        }
        road.domain = road.pricedFor = static_cast<Domain>(domain);
        road.favourite = top & 15;
        road.runnerUp = second & 15;
        road.margin = (top >> 4) - (second >> 4);
        bound_ = std::min(bound_, without + (top >> 4));
        return domain != 0;
    }

    /// Sets prices that make every lane agree with the favourite. Its lead over each other stage is
    /// shared among the lanes that tell the two apart, which pass it on to the roads around.
    HWY_INLINE void setPrices(Face::Side side, RoadPrices& road) {
        const unsigned favoured = sweep_.lanesOf[road.favourite];
        const Vector limit = hn::Set(tag, sweep_.priceLimit);
        Lanes change;
        bool clamped = false;
        for (int first = 0; first < used(); first += step()) {
            Vector lead = hn::Set(tag, 4 * sweep_.priceLimit);
            unsigned telling = 0;
            for (unsigned left = road.domain & ~only(road.favourite); left != 0; left &= left - 1) {
                const int stage = std::countr_zero(left);
                const unsigned apart = favoured ^ sweep_.lanesOf[stage];
                telling |= apart;
                const std::int64_t gap = std::int64_t{merits_[road.favourite]} - merits_[stage];
                const auto share =
                    static_cast<std::int32_t>(gap * shares[std::popcount(apart)] >> 16);
                lead =
                    hn::IfThenElse(maskOf(apart, first), hn::Min(lead, hn::Set(tag, share)), lead);
            }
            const Vector wanted = hn::Sub(
                hn::IfThenElse(maskOf(favoured, first), lead, hn::Neg(lead)), load(wishes_, first));
            const Vector price = hn::Min(hn::Max(wanted, hn::Neg(limit)), limit);
            clamped |=
                !hn::AllFalse(tag, hn::AndNot(hn::Eq(price, wanted), maskOf(telling, first)));
            store(hn::Sub(price, load(road.prices, first)), change, first);
            store(price, road.prices, first);
        }
        addPrice(side, change, own_);
        std::int32_t takings = lowest;
        // The favourite keeps the highest takings, unless a price that matters met the limit.
        for (unsigned left = clamped ? road.domain : only(road.favourite); left != 0;
             left &= left - 1) {
            const int stage = std::countr_zero(left);
            takings =
                std::max(takings, sweep_.gains[side.road][stage] - sumFor(stage, road.prices));
        }
        road.takings = takings;
    }

    /// What the face's own roads add, and the best that all the others can.
    Table own_;
    Table others_;
    Lanes wishes_;
    std::array<std::int32_t, noStage + 1> merits_ = {};
    Sweep& sweep_;
    std::int64_t needed_;
    std::int64_t takings_ = 0;
    std::int64_t bound_ = std::numeric_limits<std::int64_t>::max();
};

std::optional<std::int64_t> pass(Sweep& sweep, std::int64_t needed, bool repricing,
                                 Lanes* through) {
    return Pass(sweep, needed).run(repricing, through);
}

} // namespace
} // namespace tansaku::maze::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tansaku::maze::fast {

HWY_EXPORT(pass);

std::optional<std::int64_t> reprice(Sweep& sweep, std::int64_t needed) {
    return HWY_DYNAMIC_DISPATCH(pass)(sweep, needed, true, nullptr);
}

void refill(Sweep& sweep) {
    HWY_DYNAMIC_DISPATCH(pass)(sweep, 0, false, nullptr);
}

std::vector<std::int64_t> boundsOfEnds(Sweep& sweep, std::uint16_t lanes) {
    std::vector<Lanes> through(sweep.looseAt.size());
    HWY_DYNAMIC_DISPATCH(pass)(sweep, 0, false, through.data());
    std::int64_t others = 0;
    for (const RoadPrices& road : sweep.roads) {
        others += road.takings;
    }
    std::vector<std::int64_t> bounds(through.size());
    for (int lane = 0; lane < sweep.lanesUsed; ++lane) {
        if ((lanes >> lane & 1U) == 0) {
            const std::size_t last =
                (sweep.faces.size() * sweep.states) + (sweep.loose >> lane & 1U);
            others += sweep.layers[sweep.forwards ? 0 : last].values[lane];
            continue;
        }
        for (std::size_t junction = 0; junction < bounds.size(); ++junction) {
            bounds[junction] += through[junction].values[lane];
        }
    }
    for (std::int64_t& bound : bounds) {
        bound += others;
    }
    return bounds;
}

} // namespace tansaku::maze::fast
#endif
