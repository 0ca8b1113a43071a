#pragma once

#include "engine/maze/puzzle.h"

#include <array>
#include <bit>

namespace tansaku::maze::fast {

constexpr int mostBitJunctions = 64;

/// One bit for each junction, row by row on the `NarrowGrid`.
using Junctions = std::uint64_t;
/// Bit j is the road to the right of junction j, and bit 64 + j the road below it.
using Roads = __uint128_t;

template <class Value> using ForEachRoad = std::array<Value, 2 * mostBitJunctions>;

constexpr Junctions junctionBit(int junction) {
    return Junctions{1} << junction;
}
constexpr Roads roadBit(int road) {
    return Roads{1} << road;
}
constexpr int roadBelow(int junction) {
    return mostBitJunctions + junction;
}
constexpr Junctions acrossOf(Roads roads) {
    return static_cast<Junctions>(roads);
}
constexpr Junctions downOf(Roads roads) {
    return static_cast<Junctions>(roads >> mostBitJunctions);
}
constexpr Roads roadsOf(Junctions across, Junctions down) {
    return (Roads{down} << mostBitJunctions) | across;
}
constexpr int firstRoad(Roads roads) {
    return acrossOf(roads) != 0 ? std::countr_zero(acrossOf(roads))
                                : roadBelow(std::countr_zero(downOf(roads)));
}
constexpr int countOf(Roads roads) {
    return std::popcount(acrossOf(roads)) + std::popcount(downOf(roads));
}
template <class Use> void forEachJunction(Junctions junctions, const Use& use) {
    for (; junctions != 0; junctions &= junctions - 1) {
        use(std::countr_zero(junctions));
    }
}
template <class Use> void forEachRoad(Roads roads, const Use& use) {
    forEachJunction(acrossOf(roads), use);
    forEachJunction(downOf(roads), [&](int junction) { use(roadBelow(junction)); });
}

/// A maze of up to 64 junctions, in which a set of roads is two words. It numbers junctions and
/// roads by their bits.
class BitMaze {
public:
    explicit BitMaze(const Puzzle& puzzle);

    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int junctionCount() const { return puzzle_.junctionCount(); }
    [[nodiscard]] int fromPuzzle(int junction) const { return fromPuzzle_[junction]; }
    [[nodiscard]] int toPuzzle(int junction) const { return toPuzzle_[junction]; }
    [[nodiscard]] int puzzleRoad(int road) const { return puzzleRoads_[road]; }

    [[nodiscard]] Roads roads() const { return roads_; }
    /// Those that multiply by 2 or more, by 0, and those that add 1 or more.
    [[nodiscard]] Roads multipliers() const { return multipliers_; }
    [[nodiscard]] Roads zeros() const { return zeros_; }
    [[nodiscard]] Roads additions() const { return additions_; }
    /// A road turns a score s into factor × s + addition.
    [[nodiscard]] std::int64_t factor(int road) const { return factors_[road]; }
    [[nodiscard]] std::int64_t addition(int road) const { return numbers_[road]; }

    [[nodiscard]] Roads roadsAt(int junction) const { return roadsAt_[junction]; }
    [[nodiscard]] int beyond(int road, int junction) const { return endSums_[road] - junction; }

    /// The junctions at either end of some of these roads.
    [[nodiscard]] Junctions touched(Roads roads) const {
        return acrossOf(roads) | (acrossOf(roads) << 1U) | downOf(roads) |
               (downOf(roads) << columns_);
    }
    /// Those of the roads that have an end among the junctions.
    [[nodiscard]] Roads touching(Junctions junctions, Roads roads) const {
        return roads & roadsOf(junctions | (junctions >> 1U), junctions | (junctions >> columns_));
    }
    [[nodiscard]] Junctions flood(Junctions reached, Roads roads) const {
        const Junctions across = acrossOf(roads);
        const Junctions down = downOf(roads);
        for (Junctions before = 0; reached != before;) {
            before = reached;
            // A carry runs to the right along a whole stretch of roads.
            reached |= ((reached & across) + across) ^ across;
            reached |= ((reached >> 1U) & across) | ((reached & down) << columns_) |
                       ((reached >> columns_) & down);
        }
        return reached;
    }
    /// Without the blind alleys that lead to none of the junctions to `keep`.
    [[nodiscard]] Roads trimmed(Roads roads, Junctions keep) const {
        for (;;) {
            const Junctions right = acrossOf(roads);
            const Junctions left = right << 1U;
            const Junctions below = downOf(roads);
            const Junctions above = below << columns_;
            const Junctions passable =
                (right & left) | (below & above) | ((right | left) & (below | above));
            const Roads blind = touching(~(passable | keep), roads);
            if (blind == 0) {
                return roads;
            }
            roads ^= blind;
        }
    }
    /// Those of the roads that some trail between two junctions can take, if there is one.
    [[nodiscard]] Roads between(int from, int to, Roads roads) const;

private:
    void place(int road, int puzzleRoad, int from, int to);

    const Puzzle& puzzle_;
    int columns_;
    std::array<int, mostBitJunctions> fromPuzzle_ = {};
    std::array<int, mostBitJunctions> toPuzzle_ = {};
    std::array<Roads, mostBitJunctions> roadsAt_ = {};
    ForEachRoad<int> puzzleRoads_ = {};
    ForEachRoad<int> endSums_ = {};
    ForEachRoad<std::int64_t> factors_ = {};
    ForEachRoad<std::int64_t> numbers_ = {};
    Roads roads_ = 0;
    Roads multipliers_ = 0;
    Roads zeros_ = 0;
    Roads additions_ = 0;
};

} // namespace tansaku::maze::fast
