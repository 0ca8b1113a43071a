#pragma once

#include "engine/maze/methods/fast/coordinator.h"
#include "engine/maze/methods/fast/sweep.h"

namespace tansaku::maze::fast {

/// Bounds a staging by Lagrangian relaxation, which keeps the parity of each stage at each junction
/// and drops the need for it to be connected. All of it is in integers, rounded upwards.
class Relaxation {
public:
    Relaxation(const Puzzle& puzzle, Coordinator& coordinator);

    /// Starts afresh, with no prices. No domain may be empty.
    void load(const Staging& staging, Domains domains);
    /// Goes back to roads that were copied since the last `load`.
    void restore(const std::vector<RoadPrices>& roads);
    [[nodiscard]] std::vector<RoadPrices>& roads() { return sweep_.roads; }

    /// Sweeps for as long as that promises to bring the bound below what the coordinator needs,
    /// within `patience` more sweeps at the present rate. Returns the bound, which is at most
    /// `known`; nothing once it is below.
    std::optional<std::int64_t> tighten(std::int64_t known, int patience);
    /// After `tighten`, the same for each junction as the loose start, or failing that, the loose
    /// end.
    std::vector<std::optional<std::int64_t>> boundsOfLooseEnd(std::int64_t known);

    /// The work done since the last call, in estimated nanoseconds.
    double takeEffort() { return std::exchange(effort_, 0); }
    /// What one point of the score is worth in a margin.
    [[nodiscard]] double pointWorth() const { return 1.0 * up_ / down_; }

private:
    void chooseLanes(const Staging& staging);
    void fixJoins(const Staging& staging);
    void layOut();
    void scaleGains(const Staging& staging, const Domains& domains);
    [[nodiscard]] std::optional<std::int64_t> scoreOf(std::int64_t bound, std::int64_t known) const;

    const Puzzle& puzzle_;
    Coordinator& coordinator_;
    std::vector<Face> faces_;
    std::vector<Face> looseFaces_;
    Sweep sweep_;
    std::uint16_t startLanes_ = 0;
    std::uint16_t endLanes_ = 0;
    /// A score is `offset_` plus a sweep's number times `down_` / `up_`.
    std::int64_t offset_ = 0;
    std::int64_t up_ = 1;
    std::int64_t down_ = 1;
    /// No staging scores less, in a sweep's numbers.
    std::int64_t floor_ = 0;
    double effort_ = 0;
};

} // namespace tansaku::maze::fast
