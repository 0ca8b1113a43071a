// Best-first search over plans, shared among the threads through one queue.

#include "engine/maze/methods/fast/plan_solver.h"
#include "engine/maze/methods/fast/scout.h"
#include "engine/maze/methods/fast/searches.h"

#include <algorithm>
#include <set>
#include <thread>

namespace tansaku::maze::fast {
namespace {

/// A sweep of the largest such maze takes a few milliseconds and 42 MB.
constexpr int widestForPlans = 12;
/// Past this, new tasks are done depth first, which needs next to no memory.
constexpr std::size_t mostQueueBytes = std::size_t{200} << 20U;

/// All threads' sweeps together stay within this.
constexpr std::int64_t mostSweepBytes = std::int64_t{400} << 20U;
constexpr double scoutShare = 0.1;
/// Best-first search alone may take long to reach any complete plan, and so any route.
constexpr int tasksPerDive = 128;

class TaskQueue {
public:
    /// Files what is left of a task. With `dive`, the best of it is taken next, whatever its bound.
    void put(std::vector<Task> tasks, std::optional<std::int64_t> finished, bool dive) {
        std::ranges::stable_sort(tasks, {}, &Task::bound);
        const std::scoped_lock lock(mutex_);
        for (Task& task : tasks) {
            if (bytes_ > mostQueueBytes || (dive && &task == &tasks.back())) {
                outside_.insert(task.bound);
                stack_.push_back(std::move(task));
            } else {
                bytes_ += bytesOf(task);
                heap_.emplace_back(++filed_, std::move(task));
                std::ranges::push_heap(heap_, {}, rank);
            }
        }
        if (finished) {
            outside_.erase(outside_.find(*finished));
        }
    }

    /// The task stays in the bound until it is `put` back.
    std::optional<Task> take(std::int64_t needed, bool& diving) {
        const std::scoped_lock lock(mutex_);
        std::optional<Task> task;
        diving = !stack_.empty();
        if (diving) {
            task = std::move(stack_.back());
            stack_.pop_back();
        } else if (!heap_.empty() && heap_.front().second.bound >= needed) {
            std::ranges::pop_heap(heap_, {}, rank);
            task = std::move(heap_.back().second);
            heap_.pop_back();
            bytes_ -= bytesOf(*task);
            outside_.insert(task->bound);
        }
        return task;
    }

    /// The highest bound of any task, waiting or in hand.
    std::int64_t bound() {
        const std::scoped_lock lock(mutex_);
        constexpr std::int64_t nothing = -largestScore - 1;
        return std::max(heap_.empty() ? nothing : heap_.front().second.bound,
                        outside_.empty() ? nothing : *outside_.rbegin());
    }

private:
    /// With the order of filing, so that equal bounds come out newest first with any library.
    using Entry = std::pair<std::uint64_t, Task>;

    static constexpr auto rank = [](const Entry& entry) {
        return std::pair(entry.second.bound, entry.first);
    };
    static std::size_t bytesOf(const Task& task) {
        return sizeof(Entry) + (task.domains.size() * sizeof(Domain));
    }

    std::mutex mutex_;
    std::vector<Entry> heap_;
    std::vector<Task> stack_;
    /// The bounds of the tasks on the stack and in hand.
    std::multiset<std::int64_t> outside_;
    std::size_t bytes_ = 0;
    std::uint64_t filed_ = 0;
};

void tellOf(const Task& task, Team& team) {
    std::vector<int> roads;
    for (const Passage taken : std::span(task.plan.order).first(task.plan.ordered)) {
        roads.push_back(taken / 2);
    }
    if (roads.empty()) {
        return;
    }
    team.tell(task.plan.complete() ? solve : split,
              {task.plan.complete()
                   ? TANSAKU_TR("Solve a plan whose first multiplier is %1. It could "
                                "score up to %2.")
                   : TANSAKU_TR("Extend a plan whose first multiplier is %1. It could "
                                "score up to %2."),
               {Variable{roads.front()}, task.bound}},
              roads);
}

void work(const Planner& planner, TaskQueue& queue, Team& team, Random& random) {
    PlanSolver solver(planner, team);
    Scout annealer(
        planner.puzzle(), team, random, [&](const Solution& route) { return planner.owns(route); },
        scoutShare);
    std::uint64_t nextTold = 0;
    for (std::uint64_t done = 0; !team.poll();) {
        annealer.keepUp(solver.takeEffort());
        const std::int64_t bound = queue.bound();
        if (bound < team.needed()) {
            return;
        }
        team.lowerBound(bound);
        bool diving = false;
        const std::optional<Task> task = queue.take(team.needed(), diving);
        if (!task) {
            std::this_thread::sleep_for(std::chrono::microseconds(50));
            continue;
        }
        if (team.watched() && done >= nextTold) {
            nextTold = done + 1 + (done / 16);
            tellOf(*task, team);
        }
        std::vector<Task> rest;
        if (task->bound >= team.needed()) {
            rest = solver.advance(*task);
        }
        // A task that was cut short must stay in the bound.
        if (!team.halted()) {
            const bool dive = !task->plan.complete() && (diving || done % tasksPerDive == 0);
            queue.put(std::move(rest), task->bound, dive);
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

void searchPlans(const Puzzle& puzzle, Part part, Team& team) {
    const Planner planner(puzzle, part);
    const std::int64_t sweepBytes = (std::int64_t{sizeof(Lanes)} * puzzle.junctionCount())
                                    << (std::min(puzzle.width, puzzle.height) - 1);
    do {
        std::vector<Task> roots;
        for (unsigned chosen = 0; chosen < 1U << planner.multiplierCount(); ++chosen) {
            const Plan plan = planner.root(chosen);
            roots.push_back({planner.ceiling(plan), plan});
        }
        TaskQueue queue;
        queue.put(std::move(roots), std::nullopt, false);
        team.lowerBound(queue.bound());
        team.run([&](Random& random) { work(planner, queue, team, random); },
                 static_cast<int>(mostSweepBytes / sweepBytes));
    } while (!team.countingTies() && team.beginTies());
}

} // namespace tansaku::maze::fast
