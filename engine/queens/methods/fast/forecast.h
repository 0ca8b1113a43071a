#pragma once

#include "engine/queens/methods/fast/top.h"

#include <atomic>
#include <mutex>

namespace tansaku::queens::fast {

/// Estimates the work that is left in a round. Counting finished branches would not do, since the
/// first are thousands of times the size of the last. So a little of the effort goes to `Probe`s,
/// each filed under the stretch of the tree where it went down. Any thread may call it.
class Forecast {
public:
    /// `inBulk` says that full boards are only counted. A probe asks `goesOn` now and then.
    Forecast(const Top& top, bool inBulk, std::function<bool()> goesOn);

    /// Says that a stretch has been searched.
    void close(Stretch stretch);
    /// Takes the search's work since the last call. Now and then it returns what seems to be left,
    /// in all parts together.
    std::optional<double> advance(std::uint64_t work);
    /// The same, after spending about that much on probes.
    double probeFor(std::uint64_t work);

private:
    static constexpr int bins = 4096;
    /// A round that is over sooner needs no forecast.
    static constexpr std::uint64_t quietStart = 500'000'000;

    /// Follows the branches that lie at `place`, as far as a part's own, and then goes by lot.
    void walk(double place, Probe& probe);

    const Top& top_;
    bool inBulk_;
    std::function<bool()> goesOn_;
    std::atomic<std::uint64_t> searched_ = 0;

    std::mutex closedMutex_;
    /// For each of equally wide stretches, how much of it has been searched.
    std::vector<double> closed_ = std::vector<double>(bins);

    std::mutex probeMutex_;
    /// For each of them, the sum of its probes' estimates.
    std::vector<double> found_;
    std::uint64_t probes_ = 0;
    std::uint64_t spent_ = 0;
    std::uint64_t nextForecast_ = quietStart;
};

} // namespace tansaku::queens::fast
