#pragma once

#include "engine/maze/methods/fast/coordinator.h"

namespace tansaku::maze::fast {

/// What one slice of a gateway's heads took.
struct SliceWork {
    std::int64_t effort = 0;
    std::int64_t heads = 0;
};

/// Estimates the share of a round from the slices that are done. In random order they are a fair
/// sample, unless the work lies in the tails of a few heads. Then it makes no estimate.
class RoundProgress {
public:
    RoundProgress(std::size_t slices, bool randomOrder, Coordinator& coordinator)
        : slices_(slices), randomOrder_(randomOrder), coordinator_(coordinator) {}

    /// Also adds the effort to a tally that the threads share.
    void add(SliceWork work, std::int64_t& tally) {
        const std::scoped_lock lock(mutex_);
        tally += work.effort;
        total_ = {total_.effort + work.effort, total_.heads + work.heads};
        largest_ = std::max(largest_, work.effort);
        ++done_;
        if (randomOrder_ && total_.heads >= fewestHeads && total_.effort >= 4 * largest_) {
            coordinator_.estimate(1.0 * done_ / slices_);
        }
    }
    [[nodiscard]] std::int64_t effort() const { return total_.effort; }

private:
    static constexpr std::int64_t fewestHeads = 256;

    std::size_t slices_;
    bool randomOrder_;
    Coordinator& coordinator_;
    std::mutex mutex_;
    std::size_t done_ = 0;
    SliceWork total_;
    std::int64_t largest_ = 0;
};

} // namespace tansaku::maze::fast
