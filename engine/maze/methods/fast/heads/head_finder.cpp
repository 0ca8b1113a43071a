#include "engine/maze/methods/fast/heads/head_finder.h"

namespace tansaku::maze::fast {
namespace {

constexpr std::int32_t unknown = -1;
constexpr std::int32_t impossible = -2;
/// A heavier loss is counted as this one, so that a join stays in range.
constexpr std::int32_t heaviestLoss = 1 << 19;
/// The roads of this many junctions decide a head's slice. Every slice goes through them again.
constexpr int slicingJunctions = 22;
constexpr std::int64_t nothing = -largestScore - 1;

} // namespace

HeadFinder::HeadFinder(const BitMaze& maze, const Products& products, Pace& pace)
    : maze_(maze), products_(products), pace_(pace), blocks_(blocksFor(maze.columns())),
      places_((maze.junctionCount() + 1) << maze.columns()),
      // Only half of the states have the right parity.
      table_(places_.size() / 2 * blocks_), behind_(maze.junctionCount() + 1) {}

std::int64_t HeadFinder::open(const Gateway& gateway) {
    pace_.count(8 * maze_.junctionCount());
    hopeless_ = true;
    start_ = gateway.headStart();
    odd_ = junctionBit(start_) ^ junctionBit(gateway.headEnd);
    const Roads open = gateway.open(maze_);
    const Roads plain = open & ~maze_.multipliers() & ~maze_.zeros();
    allowed_ = maze_.between(start_, gateway.headEnd, plain);
    if (!remainder_.survey(maze_, gateway.tailStart(), gateway.exit ? open & ~maze_.zeros() : 0,
                           gateway.ends)) {
        return nothing;
    }

    const std::int64_t factor = gateway.exit ? maze_.factor(gateway.exit->road) : 1;
    std::int64_t additions = 0;
    forEachRoad((allowed_ | remainder_.reached()) & maze_.additions(),
                [&](int road) { additions += maze_.addition(road); });
    // Where there is little to add, the subtractions are what must be told apart.
    prospect_ = {gateway.scoreBefore() * factor,
                 Scale(std::max<std::int64_t>(additions * factor, 64))};
    remainder_.weigh(maze_, products_, prospect_, rest_);
    Junctions from = junctionBit(gateway.tailStart());
    if (gateway.reset) {
        from ^= junctionBit(gateway.origin.here) ^ junctionBit(gateway.reset->from);
        forEachRoad(open & ~remainder_.reached(), [&](int road) { rest_.weights[road] = 0; });
    }
    rest_.join(from, gateway.ends);
    forEachRoad(allowed_, [&](int road) {
        gains_[road] = prospect_.scale.weightOf(maze_.addition(road) * factor, -heaviestLoss);
        prospect_.lowestSum += std::min(gains_[road], 0);
        prospect_.highestSum += std::max(gains_[road] - std::max(rest_.weights[road], 0), 0);
    });

    JoinProblem ranks = rest_;
    for (std::int32_t& weight : ranks.weights) {
        weight = std::min(weight, 0);
    }
    remainder_.price(maze_, products_, 1, ranks);
    const std::int32_t rank = heaviestJoin(maze_, ranks);
    if (!isReached(rank)) {
        return nothing;
    }
    hopeless_ = false;
    prospect_.highestRank = rank;
    return products_.ceiling(prospect_, prospect_.highestSum);
}

std::int32_t HeadFinder::priceFor(double score) const {
    const auto product = static_cast<double>(products_.highestAt(prospect_.highestRank));
    return Products::fairPrice(prospect_.scale, score / product);
}

std::int64_t HeadFinder::weigh(std::int32_t price) {
    if (hopeless_) {
        return nothing;
    }
    prospect_.price = price;
    remainder_.price(maze_, products_, price, rest_);
    for (int junction = 0; junction < maze_.junctionCount(); ++junction) {
        steps_[junction] = stepOf(rest_, junction, junction % maze_.columns(), blocks_);
    }
    std::ranges::fill(places_, unknown);
    startEven(table_.data(), blocks_);
    places_[maze_.junctionCount() << maze_.columns()] = 0;
    filled_ = blocks_;
    const StateBlock* whole = ahead(0, 0);
    pace_.count(2 * filled_ / blocks_);
    return whole == nullptr ? nothing : products_.ceiling(prospect_, whole->weights[0]);
}

template <class Take>
void HeadFinder::forEachMove(int junction, unsigned state, const Take& take) const {
    const int column = steps_[junction].column;
    state ^= (odd_ >> junction & 1U) << column;
    const unsigned mayGoAcross = acrossOf(allowed_) >> junction & 1U;
    const unsigned mayGoDown = downOf(allowed_) >> junction & 1U;
    for (unsigned across = 0; across <= mayGoAcross; ++across) {
        Move move{state ^ (across * 3 << column), 0, 0, steps_[junction]};
        const unsigned down = move.state >> column & 1U;
        if (down > mayGoDown) {
            continue;
        }
        move.roads = roadsOf(Junctions{across} << junction, Junctions{down} << junction);
        if (across != 0) {
            move.gain += gains_[junction];
            move.step.across = closed;
        }
        if (down != 0) {
            move.gain += gains_[roadBelow(junction)];
            move.step.down = closed;
        }
        take(move);
    }
}

/// The most that is still to gain, for each state of the rest. Null if the head cannot be finished.
const StateBlock* HeadFinder::ahead(int junction, unsigned state) {
    std::int32_t& place = places_[(junction << maze_.columns()) + state];
    if (place == unknown) {
        place = impossible;
        forEachMove(junction, state, [&](const Move& move) {
            const StateBlock* after = ahead(junction + 1, move.state);
            if (after == nullptr) {
                return;
            }
            if (place == impossible) {
                place = std::exchange(filled_, filled_ + blocks_);
                std::for_each_n(&table_[place], blocks_,
                                [](StateBlock& block) { block.weights.fill(closed); });
            }
            stepBackwards(move.step, move.gain, after, &table_[place]);
        });
    }
    return place == impossible ? nullptr : &table_[place];
}

void HeadFinder::list(Slice slice, const Use& use) {
    aim_ = nothing;
    raiseThreshold();
    slice_ = slice;
    use_ = &use;
    startEven(behind_[0].data(), blocks_);
    extend(0, {});
}

void HeadFinder::raiseThreshold() {
    if (const std::int64_t needed = pace_.needed(); needed > aim_) {
        aim_ = needed;
        threshold_ = products_.lightestFor(prospect_, needed);
    }
}

void HeadFinder::extend(int junction, const Head& head) {
    if (junction == std::min(slicingJunctions, maze_.junctionCount())) {
        const std::uint64_t hash =
            Random(Random(acrossOf(head.roads)).next() + downOf(head.roads)).next();
        if (std::cmp_not_equal(hash % slice_.count, slice_.index)) {
            return;
        }
    }
    if (junction == maze_.junctionCount()) {
        (*use_)(head.roads);
        raiseThreshold();
        return;
    }
    if (pace_.count(2)) {
        return;
    }
    forEachMove(junction, head.state, [&](const Move& move) {
        const std::int32_t place = places_[((junction + 1) << maze_.columns()) + move.state];
        if (place < 0 || (head.whole && move.roads != 0)) {
            return;
        }
        Head next{move.state, head.roads | move.roads, head.gain + move.gain, head.whole};
        const std::int32_t rest = stepForwards(move.step, behind_[junction].data(),
                                               behind_[junction + 1].data(), &table_[place]);
        if (next.gain + rest >= threshold_ &&
            (move.roads != 0 || staysInOnePiece(junction, next))) {
            extend(junction + 1, next);
        }
    });
}

/// For a junction from which the head goes no further.
bool HeadFinder::staysInOnePiece(int junction, Head& head) const {
    if ((head.roads & maze_.roadsAt(junction)) == 0) {
        head.whole = head.whole || junction == start_;
        return junction != start_ || head.roads == 0;
    }
    const Junctions piece = maze_.flood(junctionBit(junction), head.roads);
    head.whole = piece >> junction == 1;
    return !head.whole || (piece == maze_.touched(head.roads) && (piece >> start_ & 1U) != 0);
}

} // namespace tansaku::maze::fast
