#pragma once

#include "engine/maze/methods/fast/heads/candidate.h"
#include "engine/maze/methods/fast/heads/round_progress.h"
#include "engine/maze/methods/fast/heads/tail_search.h"

namespace tansaku::maze::fast {

/// Whether the maze is small enough for heads.
bool suitsHeads(const Puzzle& puzzle);

/// The best route of a small maze, however many multipliers it has: each good set of roads before
/// the first multiplier, and then the tails that it leaves.
class HeadSearch {
public:
    /// Makes one thread's companion.
    using Accompany = std::function<Companion(Random&)>;

    HeadSearch(const Puzzle& puzzle, const std::vector<Opening>& openings, Owns owns,
               Coordinator& coordinator);

    /// False if a companion settled the maze first.
    bool findBest(const Accompany& accompany);
    void findTies();

private:
    struct Worker {
        Worker(HeadSearch& search, std::size_t memoryBytes);

        Random random{0};
        Pace pace;
        HeadFinder heads;
        TailSearch tails;
        /// The effort at which it may next look for a route below the round's aim.
        std::int64_t nextScouting = 0;
    };

    /// Calls `work` with each index below `count`, shared among the threads.
    void share(std::size_t count, const std::function<void(Worker&, std::size_t)>& work);
    /// Finds every route that reaches the aim, and returns the effort.
    std::int64_t searchRound(std::int64_t aim);
    /// Prices the candidates that could reach the aim, and returns those that still can.
    std::vector<Candidate*> candidatesFor(std::int64_t aim);
    void refineApproaches();
    SliceWork search(Worker& worker, const Candidate& candidate, HeadFinder::Slice slice,
                     std::int64_t aim);
    [[nodiscard]] std::int64_t highestBound() const;
    [[nodiscard]] bool ended() const { return overtaken_ || coordinator_.halted(); }

    BitMaze maze_;
    Products products_;
    Owns owns_;
    Coordinator& coordinator_;
    std::deque<Worker> workers_;
    std::vector<Candidate> candidates_;
    std::int64_t lastEffort_ = 0;
    std::atomic<bool> overtaken_ = false;
};

} // namespace tansaku::maze::fast
