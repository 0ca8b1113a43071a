// Best-first search over plans, shared among the threads through one queue.

#include "engine/maze/methods/fast/annealer.h"
#include "engine/maze/methods/fast/plan_solver.h"
#include "engine/maze/methods/fast/searches.h"

#include <algorithm>
#include <set>
#include <thread>

namespace tansaku::maze::fast {
namespace {

/// A sweep of the largest such maze takes a few milliseconds and 42 MB.
constexpr int widestForPlans = 12;
/// Past this, new subproblems are done depth first, which needs next to no memory.
constexpr std::size_t mostQueueBytes = std::size_t{200} << 20U;

/// All threads' sweeps together stay within this.
constexpr std::int64_t mostSweepBytes = std::int64_t{400} << 20U;
constexpr double annealerShare = 0.1;
/// Best-first search alone may take long to reach any complete plan, and so any route.
constexpr int subproblemsPerDive = 128;

class SubproblemQueue {
public:
    /// Files what is left of a subproblem. With `dive`, its best part is next, whatever its bound.
    void put(std::vector<Subproblem> subproblems, std::optional<std::int64_t> finished, bool dive) {
        std::ranges::stable_sort(subproblems, {}, &Subproblem::bound);
        const std::scoped_lock lock(mutex_);
        for (Subproblem& subproblem : subproblems) {
            if (bytes_ > mostQueueBytes || (dive && &subproblem == &subproblems.back())) {
                outside_.insert(subproblem.bound);
                stack_.push_back(std::move(subproblem));
            } else {
                bytes_ += bytesOf(subproblem);
                heap_.emplace_back(++filed_, std::move(subproblem));
                std::ranges::push_heap(heap_, {}, rank);
            }
        }
        if (finished) {
            outside_.erase(outside_.find(*finished));
        }
    }

    /// The subproblem stays in the bound until it is `put` back.
    std::optional<Subproblem> take(std::int64_t needed, bool& diving) {
        const std::scoped_lock lock(mutex_);
        std::optional<Subproblem> subproblem;
        diving = !stack_.empty();
        if (diving) {
            subproblem = std::move(stack_.back());
            stack_.pop_back();
        } else if (!heap_.empty() && heap_.front().second.bound >= needed) {
            std::ranges::pop_heap(heap_, {}, rank);
            subproblem = std::move(heap_.back().second);
            heap_.pop_back();
            bytes_ -= bytesOf(*subproblem);
            outside_.insert(subproblem->bound);
        }
        return subproblem;
    }

    /// The highest bound of any subproblem, waiting or in hand.
    std::int64_t bound() {
        const std::scoped_lock lock(mutex_);
        constexpr std::int64_t nothing = -largestScore - 1;
        return std::max(heap_.empty() ? nothing : heap_.front().second.bound,
                        outside_.empty() ? nothing : *outside_.rbegin());
    }

private:
    /// With the order of filing, so that equal bounds come out newest first with any library.
    using Entry = std::pair<std::uint64_t, Subproblem>;

    static constexpr auto rank = [](const Entry& entry) {
        return std::pair(entry.second.bound, entry.first);
    };
    static std::size_t bytesOf(const Subproblem& subproblem) {
        return sizeof(Entry) + (subproblem.domains.size() * sizeof(Domain));
    }

    std::mutex mutex_;
    std::vector<Entry> heap_;
    std::vector<Subproblem> stack_;
    /// The bounds of the subproblems on the stack and in hand.
    std::multiset<std::int64_t> outside_;
    std::size_t bytes_ = 0;
    std::uint64_t filed_ = 0;
};

void tellOf(const Subproblem& subproblem, Coordinator& coordinator) {
    std::vector<int> roads;
    for (const Passage taken : std::span(subproblem.plan.order).first(subproblem.plan.ordered)) {
        roads.push_back(taken / 2);
    }
    if (roads.empty()) {
        return;
    }
    coordinator.tell(subproblem.plan.complete() ? solve : split,
                     {subproblem.plan.complete()
                          ? TANSAKU_TR("Solve a plan whose first multiplier is %1. It could "
                                       "score up to %2.")
                          : TANSAKU_TR("Extend a plan whose first multiplier is %1. It could "
                                       "score up to %2."),
                      {Variable{roads.front()}, subproblem.bound}},
                     roads);
}

void work(const Planner& planner, SubproblemQueue& queue, Coordinator& coordinator,
          Random& random) {
    PlanSolver solver(planner, coordinator);
    Annealer annealer(
        planner.puzzle(), coordinator, random,
        [&](const Solution& route) { return planner.owns(route); }, annealerShare);
    std::uint64_t nextTold = 0;
    for (std::uint64_t done = 0; !coordinator.poll();) {
        annealer.keepUp(solver.takeEffort());
        const std::int64_t bound = queue.bound();
        if (bound < coordinator.needed()) {
            return;
        }
        coordinator.lowerBound(bound);
        bool diving = false;
        const std::optional<Subproblem> subproblem = queue.take(coordinator.needed(), diving);
        if (!subproblem) {
            std::this_thread::sleep_for(std::chrono::microseconds(50));
            continue;
        }
        if (coordinator.watched() && done >= nextTold) {
            nextTold = done + 1 + (done / 16);
            tellOf(*subproblem, coordinator);
        }
        std::vector<Subproblem> rest;
        if (subproblem->bound >= coordinator.needed()) {
            rest = solver.advance(*subproblem);
        }
        // A subproblem that was cut short must stay in the bound.
        if (!coordinator.halted()) {
            const bool dive =
                !subproblem->plan.complete() && (diving || done % subproblemsPerDive == 0);
            queue.put(std::move(rest), subproblem->bound, dive);
        }
        ++done;
    }
}

} // namespace

bool suitsPlans(const Puzzle& puzzle) {
    const int across = std::min(puzzle.width, puzzle.height);
    const int multipliers = Planner(puzzle, {}).multiplierCount();
    const auto loops =
        std::ranges::count_if(puzzle.roads, &Road::exists) - puzzle.junctionCount() + 1;
    // With many multipliers and few loops, there are fewer routes than plans.
    return across >= 2 && across <= widestForPlans && multipliers <= mostMultipliers &&
           (multipliers <= 6 || loops > multipliers + 6);
}

void searchPlans(const Puzzle& puzzle, Part part, Coordinator& coordinator) {
    const Planner planner(puzzle, part);
    const std::int64_t sweepBytes = (std::int64_t{sizeof(Lanes)} * puzzle.junctionCount())
                                    << (std::min(puzzle.width, puzzle.height) - 1);
    do {
        std::vector<Subproblem> roots;
        for (unsigned chosen = 0; chosen < 1U << planner.multiplierCount(); ++chosen) {
            const Plan plan = planner.root(chosen);
            roots.push_back({planner.ceiling(plan), plan});
        }
        SubproblemQueue queue;
        queue.put(std::move(roots), std::nullopt, false);
        coordinator.lowerBound(queue.bound());
        coordinator.run([&](Random& random) { work(planner, queue, coordinator, random); },
                        static_cast<int>(mostSweepBytes / sweepBytes));
    } while (!coordinator.countingTies() && coordinator.beginTies());
}

} // namespace tansaku::maze::fast
