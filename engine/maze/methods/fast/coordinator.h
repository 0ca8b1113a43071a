#pragma once

#include "engine/maze/puzzle.h"
#include "engine/search/search.h"

#include <atomic>
#include <mutex>

namespace tansaku::maze::fast {

/// The lines of the engine's pseudo-code.
enum Line : std::uint8_t { anneal, loop, weigh, split, solve, walkOn, keep, countTies, sweepRow };

/// What the threads of one run share, and their one door to the `Search` and the trace.
///
/// A run first looks for a better score. Only when that is settled does it look for ties.
class Coordinator {
public:
    Coordinator(const Puzzle& puzzle, Search& search);

    /// Calls `work` on each of the request's threads, this one among them, and waits for all.
    void run(const std::function<void(Random&)>& work,
             int mostThreads = std::numeric_limits<int>::max());

    [[nodiscard]] Part part() const { return search_.request().part; }
    /// Not for use inside `run`.
    [[nodiscard]] std::uint64_t drawSeed() { return search_.random().next(); }
    /// The most threads that `run` uses.
    [[nodiscard]] int threads() const;

    /// Counts nodes, and says whether to return now. Call it about once a millisecond or sooner.
    bool poll(std::uint64_t nodes = 0);
    [[nodiscard]] bool halted() const { return halted_.load(std::memory_order_relaxed); }
    void giveUp(Message reason);

    /// The lowest score that is still of interest.
    [[nodiscard]] std::int64_t needed() const { return needed_.load(std::memory_order_relaxed); }
    [[nodiscard]] bool countingTies() const { return countingTies_; }
    /// Whether a search for the ties will follow.
    [[nodiscard]] bool tiesToCome() const { return search_.wantsTies() && !countingTies_; }
    /// Turns to the ties. False when none are wanted.
    bool beginTies();

    /// Hands in a route if it is still of interest. Among ties, each must come exactly once.
    void offer(const Solution& route, std::int64_t score, Line line = keep);
    /// Whether ties of this score must still be offered one by one.
    [[nodiscard]] bool wantsEachTie(std::int64_t score);
    /// Counts ties that were not offered.
    void addTies(Count count, std::int64_t score);

    /// No route that is still to be looked at scores more than this.
    void lowerBound(std::int64_t bound);
    /// Starts the estimate again. With `round`, it speaks only of the search for that score.
    void beginPhase(std::optional<std::int64_t> round = {});
    /// Says what share of the phase seems to be done.
    void estimate(double share);
    /// After a whole search for the best: in the verdict's step, the bound has met the record.
    void showEnd();
    /// Adds a step to the trace, with some roads marked. It does nothing in a silent run.
    void tell(Line line, const Message& message, const std::vector<int>& roads = {});
    [[nodiscard]] bool watched() const { return search_.recorder() != nullptr; }

private:
    void refresh();

    const Puzzle& puzzle_;
    Search& search_;
    std::mutex mutex_;

    /// On a cache line apart from the mutex, which changes hands all the time.
    alignas(64) std::atomic<bool> halted_ = false;
    std::atomic<std::int64_t> needed_ = 0;
    bool countingTies_ = false;
    /// The best route, which the search has counted before the ties come round to it again.
    Solution record_;
    bool recordCountedAhead_ = false;
    std::optional<std::int64_t> bound_;
    /// Whether the estimate speaks of all that is left, and not of one round.
    bool wholeRun_ = true;
};

} // namespace tansaku::maze::fast
