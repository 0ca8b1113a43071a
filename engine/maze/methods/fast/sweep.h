#pragma once

// The inner loop of the relaxation, in vector lanes.
//
// The roads of any set of stages have odd degree at known junctions: they are a T-join. Any T-join
// is one fixed T-join with the borders of some faces of the grid flipped, so the heaviest is found
// by going through the faces with one bit of state for each column. Each lane does this for one set
// of stages, with its own price on each road. A road gets its gain less what the lanes pay for it,
// so whatever the prices, the lanes' and the roads' best takings add up to a bound.
//
// A lane may have one *loose end*, which is any of many junctions. Its fixed T-join then ends in
// the bottom left corner, and the state has a further column on the left, which flips once the end
// is placed. That adds the way from the end along its row and down the edge to the corner.

#include "engine/maze/methods/fast/plan.h"

namespace tansaku::maze::fast {

constexpr int laneCount = 16;

/// The weight of a state that cannot be reached, where there are loose ends. No lane's sum may then
/// come to half of it.
constexpr std::int32_t unreachable = -(1 << 29) - 1;

struct alignas(64) Lanes {
    std::array<std::int32_t, laneCount> values = {};
};

struct Face {
    /// A road is flipped when just one of this face and the face beyond the road is.
    enum class Beyond : std::uint8_t { Outside, Above, Left };
    struct Side {
        int road = 0;
        Beyond beyond = Beyond::Outside;
    };

    int column = 0;
    /// Each road is a side of one face only: the later of the two that it borders.
    std::vector<Side> sides;
    /// In place of a face: a row of junctions, at which loose ends are placed.
    std::vector<int> junctions = {};
};

/// What a sweep leaves on a road, and the next sweep goes on from.
struct RoadPrices {
    Lanes prices;
    /// The most that the road takes in any of its stages, after paying the prices.
    std::int32_t takings = 0;
    Domain domain = 0;
    /// The domain for which the prices were last set.
    Domain pricedFor = 0;
    /// The stage with the highest bound, the second, and how far that one is behind.
    std::uint8_t favourite = noStage;
    std::uint8_t runnerUp = noStage;
    std::int64_t margin = 0;
};

struct Sweep {
    std::span<const Face> faces;
    int states = 0;
    int lanesUsed = 0;
    /// No price is further from zero, so no sum in a lane can overflow.
    std::int32_t priceLimit = 0;
    /// For each stage, the lanes that include it, as bits.
    std::array<std::uint16_t, noStage + 1> lanesOf = {};
    /// For each road, the lanes whose fixed T-join has it, and its gain in each stage.
    std::vector<std::uint16_t> joins;
    std::vector<std::array<std::int32_t, noStage + 1>> gains;
    /// The lanes with a loose end, and for each junction, those that may place it there.
    std::uint16_t loose = 0;
    std::vector<std::uint16_t> looseAt;

    std::vector<RoadPrices> roads;
    /// For each gap between faces and each state, the best that the faces on one side can add: the
    /// side that the last sweep came from.
    std::vector<Lanes> layers;
    bool forwards = true;
};

/// Goes through the faces once, in the other direction from last time. At each road it finds the
/// bound for each stage, rules out the stages below `needed`, and resets the prices to lower the
/// bound. Returns the bound, or nothing when a road has no stage left.
std::optional<std::int64_t> reprice(Sweep& sweep, std::int64_t needed);

/// Makes the layers fit the prices, which must be done after these are changed from outside.
void refill(Sweep& sweep);

/// For each junction, the bound if these lanes all have their loose end there.
std::vector<std::int64_t> boundsOfEnds(Sweep& sweep, std::uint16_t lanes);

} // namespace tansaku::maze::fast
