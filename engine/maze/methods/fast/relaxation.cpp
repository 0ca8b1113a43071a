#include "engine/maze/methods/fast/relaxation.h"

#include "engine/maze/methods/fast/narrow_grid.h"

namespace tansaku::maze::fast {
namespace {

std::vector<Face> facesOf(const NarrowGrid& grid) {
    using enum Face::Beyond;
    std::vector<Face> faces;
    for (int row = 0; row + 1 < grid.rows(); ++row) {
        for (int column = 0; column + 1 < grid.columns(); ++column) {
            Face face{column,
                      {{grid.across(row, column), row > 0 ? Above : Outside},
                       {grid.down(row, column), column > 0 ? Left : Outside}}};
            if (column + 2 == grid.columns()) {
                face.sides.push_back({grid.down(row, column + 1), Outside});
            }
            if (row + 2 == grid.rows()) {
                face.sides.push_back({grid.across(row + 1, column), Outside});
            }
            faces.push_back(face);
        }
    }
    return faces;
}

/// With a further column of states on the left, and a row of junctions above each row of faces. The
/// last row of faces lies outside the maze, and is never flipped.
std::vector<Face> looseFacesOf(const NarrowGrid& grid) {
    using enum Face::Beyond;
    std::vector<Face> faces;
    for (int row = 0; row < grid.rows(); ++row) {
        std::vector<int>& junctions = faces.emplace_back().junctions;
        for (int column = 0; column < grid.columns(); ++column) {
            junctions.push_back(grid.junction(row, column));
        }
        for (int column = 0; column + 1 < grid.columns(); ++column) {
            Face face{column + 1, {{grid.across(row, column), Above}}};
            if (row + 1 < grid.rows()) {
                face.sides.push_back({grid.down(row, column), Left});
            }
            if (row + 1 < grid.rows() && column + 2 == grid.columns()) {
                face.sides.push_back({grid.down(row, column + 1), Outside});
            }
            faces.push_back(face);
        }
    }
    return faces;
}

/// The least and the most that a road can gain in the stages of a domain.
std::pair<std::int64_t, std::int64_t> gainRange(const Staging& staging, int road, Domain domain) {
    std::pair range{largestScore, -largestScore};
    for (unsigned left = domain; left != 0; left &= left - 1) {
        const std::int64_t gain = staging.gain(road, std::countr_zero(left));
        range = {std::min(range.first, gain), std::max(range.second, gain)};
    }
    return range;
}

/// Rules out each stage that loses too much even if every other road gains its most. One ruinous
/// subtraction would otherwise set the scale, and round all the small numbers away.
void dropRuinous(const Staging& staging, std::int64_t needed, Domains& domains) {
    __int128_t spare = __int128_t{staging.constant} - needed;
    for (int road = 0; road < std::ssize(domains); ++road) {
        spare += gainRange(staging, road, domains[road]).second;
    }
    for (int road = 0; road < std::ssize(domains); ++road) {
        const std::int64_t most = gainRange(staging, road, domains[road]).second;
        for (unsigned left = domains[road]; left != 0; left &= left - 1) {
            const int stage = std::countr_zero(left);
            if (most - staging.gain(road, stage) > std::max<__int128_t>(spare, 0)) {
                domains[road] ^= only(stage);
            }
        }
    }
}

} // namespace

Relaxation::Relaxation(const Puzzle& puzzle, Coordinator& coordinator)
    : puzzle_(puzzle), coordinator_(coordinator), faces_(facesOf(NarrowGrid(puzzle))) {
    sweep_.gains.resize(puzzle.roadCount());
}

void Relaxation::layOut() {
    const NarrowGrid grid(puzzle_);
    const bool loose = sweep_.loose != 0;
    if (loose && looseFaces_.empty()) {
        looseFaces_ = looseFacesOf(grid);
    }
    sweep_.faces = loose ? looseFaces_ : faces_;
    sweep_.states = 1 << (grid.columns() - (loose ? 0 : 1));
    sweep_.layers.assign((sweep_.faces.size() + 1) * sweep_.states, Lanes{});
    // A lane sums a price for each road, and a stage sums three prices for each lane.
    sweep_.priceLimit = (1 << (loose ? 28 : 30)) / std::max(puzzle_.roadCount(), 64);
    sweep_.forwards = true;
}

void Relaxation::load(const Staging& staging, Domains domains) {
    dropRuinous(staging, coordinator_.needed(), domains);
    chooseLanes(staging);
    fixJoins(staging);
    layOut();
    scaleGains(staging, domains);
    sweep_.roads.assign(domains.size(), {});
    for (std::size_t road = 0; road < domains.size(); ++road) {
        sweep_.roads[road].domain = domains[road];
    }
}

void Relaxation::restore(const std::vector<RoadPrices>& roads) {
    sweep_.roads = roads;
    refill(sweep_);
}

void Relaxation::chooseLanes(const Staging& staging) {
    const int stages = static_cast<int>(staging.stages.size());
    const bool looseStart = staging.stages.front().from == Stage::loose;
    const int end = staging.stages.back().to;
    // A stage with no end has no known parity.
    const int count = stages - (end == Stage::unknown ? 1 : 0);
    sweep_.lanesOf = {};
    sweep_.lanesUsed = 0;
    const auto addLane = [&](int first, int last) {
        const bool bothLoose =
            first == 0 && looseStart && last + 1 == stages && end == Stage::loose;
        if (sweep_.lanesUsed < laneCount && !bothLoose) {
            for (int stage = first; stage <= last; ++stage) {
                sweep_.lanesOf[stage] |= 1U << sweep_.lanesUsed;
            }
            ++sweep_.lanesUsed;
        }
    };
    // The beginnings of the route carry its score, and its single stages the cost of getting about.
    for (int stage = 0; stage < count; ++stage) {
        addLane(0, stage);
    }
    for (int stage = 1; stage < count; ++stage) {
        addLane(stage, stage);
    }

    startLanes_ = looseStart ? sweep_.lanesOf[0] : 0;
    endLanes_ = end == Stage::loose ? sweep_.lanesOf[stages - 1] : 0;
    sweep_.loose = startLanes_ | endLanes_;
    sweep_.looseAt.assign(puzzle_.junctionCount(), 0);
    for (const int junction : puzzle_.starts) {
        sweep_.looseAt[junction] |= startLanes_;
    }
    for (const int junction : puzzle_.ends) {
        sweep_.looseAt[junction] |= endLanes_;
    }
}

void Relaxation::fixJoins(const Staging& staging) {
    const NarrowGrid grid(puzzle_);
    const auto fixed = [&](int end) { return end < 0 ? grid.junction(grid.rows() - 1, 0) : end; };
    sweep_.joins.assign(puzzle_.roadCount(), 0);
    for (int stage = 0; stage < std::ssize(staging.stages); ++stage) {
        const int to = fixed(staging.stages[stage].to);
        for (int here = fixed(staging.stages[stage].from); here != to;) {
            const int sideways = (to % puzzle_.width) - (here % puzzle_.width);
            const int next = here + (sideways != 0 ? std::clamp(sideways, -1, 1)
                                                   : std::clamp(to - here, -1, 1) * puzzle_.width);
            sweep_.joins[puzzle_.roadBetween(here, next)] ^= sweep_.lanesOf[stage];
            here = next;
        }
    }
}

// Each gain is counted from the road's highest, so a huge road stops costing precision once its
// stage is settled.
void Relaxation::scaleGains(const Staging& staging, const Domains& domains) {
    std::int64_t widest = 1;
    for (int road = 0; road < puzzle_.roadCount(); ++road) {
        const auto [low, high] = gainRange(staging, road, domains[road]);
        widest = std::max(widest, high - low);
    }
    // Prices need room above the gains to stand for a road that must or must not be used.
    const std::int64_t room = sweep_.priceLimit / 24;
    up_ = std::max<std::int64_t>(room / widest, 1);
    down_ = (widest + room - 1) / room;
    offset_ = staging.constant;
    floor_ = 0;
    for (int road = 0; road < puzzle_.roadCount(); ++road) {
        const auto [low, high] = gainRange(staging, road, domains[road]);
        // Dividing a negative number rounds it upwards.
        const auto scaled = [&, top = high](std::int64_t gain) {
            return static_cast<std::int32_t>(down_ == 1 ? (gain - top) * up_
                                                        : (gain - top) / down_);
        };
        for (unsigned left = domains[road]; left != 0; left &= left - 1) {
            const int stage = std::countr_zero(left);
            sweep_.gains[road][stage] = scaled(staging.gain(road, stage));
        }
        offset_ += high;
        floor_ += scaled(low);
    }
}

std::optional<std::int64_t> Relaxation::tighten(std::int64_t known, int patience) {
    const double sweepEffort = (2.0 * sweep_.layers.size()) + (70.0 * puzzle_.roadCount());
    // With no prices at all, the bound is 0.
    std::int64_t bound = 0;
    std::int64_t earlier = 0;
    for (int sweeps = 0; !coordinator_.poll(sweeps == 0 ? 1 : 0); ++sweeps) {
        const auto needed = static_cast<std::int64_t>(std::clamp<__int128_t>(
            (__int128_t{coordinator_.needed()} - offset_) * up_ / down_, floor_, 1));
        effort_ += sweepEffort;
        const std::optional<std::int64_t> swept = reprice(sweep_, needed);
        // Another thread's record may have passed the bound, and a sweep over settled roads would
        // never notice.
        if (!swept || bound < needed) {
            return std::nullopt;
        }
        const std::int64_t before = std::exchange(earlier, bound);
        bound = std::min(bound, *swept);
        if (sweeps >= 2 && (before - bound) * patience <= 2 * (bound - needed)) {
            break;
        }
    }
    return scoreOf(bound, known);
}

std::optional<std::int64_t> Relaxation::scoreOf(std::int64_t bound, std::int64_t known) const {
    const __int128_t loss = -std::min<std::int64_t>(bound, 0);
    const __int128_t score = offset_ - (((loss * down_) + up_ - 1) / up_);
    if (std::min<__int128_t>(score, known) < coordinator_.needed()) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(std::min<__int128_t>(score, known));
}

std::vector<std::optional<std::int64_t>> Relaxation::boundsOfLooseEnd(std::int64_t known) {
    std::vector<std::optional<std::int64_t>> scores;
    if (sweep_.loose == 0) {
        scores.assign(puzzle_.junctionCount(), known);
        return scores;
    }
    for (const std::int64_t bound :
         boundsOfEnds(sweep_, startLanes_ != 0 ? startLanes_ : endLanes_)) {
        scores.push_back(scoreOf(bound, known));
    }
    return scores;
}

} // namespace tansaku::maze::fast
