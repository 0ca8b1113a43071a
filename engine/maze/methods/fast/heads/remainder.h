#pragma once

#include "engine/maze/methods/fast/heads/gateway.h"
#include "engine/maze/methods/fast/heads/joins.h"
#include "engine/maze/methods/fast/heads/products.h"

namespace tansaku::maze::fast {

/// What a tail could still gain, judged by the roads that it can reach.
class Remainder {
public:
    /// False when no end is within reach.
    bool survey(const BitMaze& maze, int here, Roads open, Junctions ends);

    [[nodiscard]] Roads reached() const { return reached_; }
    /// The sum of the additions within reach.
    [[nodiscard]] std::int64_t additions() const { return additions_; }

    /// Gives the roads within reach their additions as weights, and closes all others. An addition
    /// is halved for each multiplier that must come before it. Sets the prospect's highest sum and
    /// rank.
    void weigh(const BitMaze& maze, const Products& products, Prospect& prospect,
               JoinProblem& problem) const;
    /// Gives the multipliers within reach their weights at this price.
    void price(const BitMaze& maze, const Products& products, std::int32_t price,
               JoinProblem& problem) const;

private:
    /// The last holds all that are further off.
    static constexpr int mostZones = 12;

    /// The additions that lie behind no multiplier, behind one, and so on.
    std::array<Roads, mostZones> zones_;
    int zoneCount_ = 0;
    Roads reached_ = 0;
    std::int64_t additions_ = 0;
};

} // namespace tansaku::maze::fast
