#include "engine/maze/methods/fast/heads/remainder.h"

namespace tansaku::maze::fast {

bool Remainder::survey(const BitMaze& maze, int here, Roads open, Junctions ends) {
    const Roads plain = open & ~maze.multipliers();
    reached_ = 0;
    zoneCount_ = 0;
    Junctions junctions = junctionBit(here);
    for (Junctions before = 0; junctions != before;) {
        before = maze.flood(junctions, zoneCount_ + 1 < mostZones ? plain : open);
        const Roads roads = maze.touching(before, open);
        zones_[zoneCount_++] = roads & ~reached_ & maze.additions();
        reached_ = roads;
        junctions = before | maze.touched(roads);
    }
    additions_ = 0;
    forEachRoad(reached_ & maze.additions(), [&](int road) { additions_ += maze.addition(road); });
    return (junctions & ends) != 0;
}

void Remainder::weigh(const BitMaze& maze, const Products& products, Prospect& prospect,
                      JoinProblem& problem) const {
    problem.weights.fill(closed);
    std::int32_t sum = 0;
    int rank = 0;
    forEachRoad(reached_ & ~maze.additions(), [&](int road) {
        problem.weights[road] = 0;
        rank += products.rank(road);
    });
    const Scale scale = prospect.scale;
    for (int zone = 0; zone < zoneCount_; ++zone) {
        forEachRoad(zones_[zone], [&](int road) {
            const auto weight =
                static_cast<std::int32_t>(-(-scale.weightOf(maze.addition(road)) >> zone));
            problem.weights[road] = weight;
            sum += weight;
        });
    }
    prospect.highestSum = sum;
    prospect.highestRank = rank;
}

void Remainder::price(const BitMaze& maze, const Products& products, std::int32_t price,
                      JoinProblem& problem) const {
    forEachRoad(reached_ & maze.multipliers(),
                [&](int road) { problem.weights[road] = price * products.rank(road); });
}

} // namespace tansaku::maze::fast
