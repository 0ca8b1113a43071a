#pragma once

#include "engine/maze/methods/fast/coordinator.h"

#include <algorithm>

namespace tansaku::maze::fast {

/// Another search on the same thread. It hears of the effort since its last turn, in estimated
/// nanoseconds, takes its share, and returns true if it has settled the maze.
using Companion = std::function<bool(double effort)>;

/// What one thread is looking for and how long it may look. It counts effort in steps of a join,
/// and polls often enough for a search whose nodes are cheap.
class Pace {
public:
    static constexpr std::int64_t unlimited = std::int64_t{1} << 62;

    explicit Pace(Coordinator& coordinator) : coordinator_(coordinator) {}

    void accompany(Companion companion) {
        companion_ = std::move(companion);
        overtaken_ = false;
    }
    /// From now on, lower scores are of no interest, and the search stops after this much effort.
    void aimAt(std::int64_t score, std::int64_t effort = unlimited) {
        aim_ = score;
        mostEffort_ = effort_ + effort;
    }
    [[nodiscard]] std::int64_t needed() const { return std::max(aim_, coordinator_.needed()); }
    [[nodiscard]] std::int64_t effort() const { return effort_; }
    [[nodiscard]] bool overtaken() const { return overtaken_; }
    [[nodiscard]] bool stopped() const {
        return effort_ > mostEffort_ || overtaken_ || coordinator_.halted();
    }

    /// Counts a node, and says whether to return now.
    bool count(int effort) {
        ++nodes_;
        effort_ += effort;
        if (effort_ >= polledAt_ + effortPerPoll) {
            poll();
        }
        return stopped();
    }
    void poll() {
        const auto effort = static_cast<double>(effort_ - std::exchange(polledAt_, effort_));
        if (!coordinator_.poll(std::exchange(nodes_, 0)) && companion_) {
            overtaken_ = companion_(effort * nanosecondsPerStep);
        }
    }

private:
    static constexpr int effortPerPoll = 8192;
    static constexpr double nanosecondsPerStep = 12;

    Coordinator& coordinator_;
    Companion companion_;
    bool overtaken_ = false;
    std::int64_t aim_ = -largestScore;
    std::uint64_t nodes_ = 0;
    std::int64_t effort_ = 0;
    std::int64_t mostEffort_ = unlimited;
    std::int64_t polledAt_ = 0;
};

} // namespace tansaku::maze::fast
