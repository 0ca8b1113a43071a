#pragma once

#include "engine/maze/methods/fast/annealer.h"
#include "engine/maze/methods/fast/subproblem_queue.h"

namespace tansaku::maze::fast {

/// Whether the maze is narrow enough, with few enough multipliers, for plans. It also decides how a
/// job is cut, so job folders depend on it.
bool suitsPlans(const Puzzle& puzzle);

/// Best-first search over plans, shared among the threads through one queue. Effort is estimated in
/// nanoseconds from counts.
class PlanSearch {
public:
    /// The effort that is left if the record stands, and if the best route is a third of the way
    /// from it to the bound.
    using Sample = std::array<double, 2>;

    /// One thread's share of the work.
    class Hand {
    public:
        Hand(PlanSearch& search, Random& random);

        /// Advances one subproblem. False if none waits.
        bool step();
        /// Follows random subproblems down to a dead end. That is work which has to be done, and a
        /// fair sample of the rest.
        std::optional<Sample> sample();
        [[nodiscard]] double effort() const { return effort_; }

    private:
        std::vector<Subproblem> advance(const Subproblem& subproblem);

        PlanSearch& search_;
        Random& random_;
        PlanSolver solver_;
        Annealer annealer_;
        double effort_ = 0;
        /// The effort that the annealer has had its share of.
        double shared_ = 0;
        std::uint64_t done_ = 0;
        std::uint64_t nextTold_ = 0;
    };

    PlanSearch(const Planner& planner, Coordinator& coordinator);

    /// Searches on all threads until it is finished, and estimates the share that is done.
    void finish();
    /// The same, until it is finished or a thread has spent this effort.
    void searchFor(double effort);
    [[nodiscard]] bool finished() { return queue_.bound() < coordinator_.needed(); }
    /// Starts again from the first plans, for the ties.
    void restart();

private:
    void work(Random& random, double mostEffort);
    void estimate(double effort, std::optional<Sample> left);

    const Planner& planner_;
    Coordinator& coordinator_;
    SubproblemQueue queue_;

    std::mutex mutex_;
    /// Of all threads.
    double effort_ = 0;
    /// What each sample made of the whole effort.
    std::vector<Sample> totals_;
    bool estimated_ = false;
};

} // namespace tansaku::maze::fast
