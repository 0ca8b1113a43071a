#include "engine/maze/methods/fast/plan_search.h"

#include <algorithm>
#include <cmath>
#include <thread>

namespace tansaku::maze::fast {
namespace {

/// A sweep of the largest such maze takes a few milliseconds and 42 MB, or 95 MB with a loose end.
constexpr int widestForPlans = 12;
/// All threads' sweeps together stay within this.
constexpr std::int64_t mostSweepBytes = std::int64_t{400} << 20U;
constexpr double annealerShare = 0.1;
/// Best-first search alone may take long to reach any complete plan, and so any route.
constexpr int subproblemsPerDive = 128;

/// A search that ends sooner needs no estimate.
constexpr double effortBeforeSampling = 1e9;
constexpr double samplingShare = 0.1;
constexpr std::size_t fewestSamples = 12;
/// A lower share mostly comes of a poor record, and is then ten times too low or more.
constexpr double leastShare = 0.15;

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

PlanSearch::Hand::Hand(PlanSearch& search, Random& random)
    : search_(search), random_(random), solver_(search.planner_, search.coordinator_),
      annealer_(
          search.planner_.puzzle(), search.coordinator_, random,
          [&search](const Solution& route) { return search.planner_.owns(route); }, annealerShare) {
}

bool PlanSearch::Hand::step() {
    Coordinator& coordinator = search_.coordinator_;
    annealer_.keepUp(effort_ - std::exchange(shared_, effort_));
    const std::int64_t bound = search_.queue_.bound();
    if (bound < coordinator.needed()) {
        return false;
    }
    coordinator.lowerBound(bound);
    bool diving = false;
    const std::optional<Subproblem> subproblem = search_.queue_.take(coordinator.needed(), diving);
    if (!subproblem) {
        return false;
    }
    if (coordinator.watched() && done_ >= nextTold_) {
        nextTold_ = done_ + 1 + (done_ / 16);
        tellOf(*subproblem, coordinator);
    }
    std::vector<Subproblem> rest = advance(*subproblem);
    // A subproblem that was cut short must stay in the bound.
    if (!coordinator.halted()) {
        const bool dive =
            !subproblem->plan.complete() && (diving || done_ % subproblemsPerDive == 0);
        search_.queue_.put(std::move(rest), subproblem->bound, dive);
    }
    ++done_;
    return true;
}

std::vector<Subproblem> PlanSearch::Hand::advance(const Subproblem& subproblem) {
    if (subproblem.bound < search_.coordinator_.needed()) {
        return {};
    }
    std::vector<Subproblem> rest = solver_.advance(subproblem);
    effort_ += solver_.takeEffort();
    return rest;
}

// Knuth's estimate of the size of a tree.
std::optional<PlanSearch::Sample> PlanSearch::Hand::sample() {
    const Coordinator& coordinator = search_.coordinator_;
    auto drawn = search_.queue_.sample(coordinator.needed(), random_);
    if (!drawn) {
        return std::nullopt;
    }
    auto& [subproblem, standsFor] = *drawn;
    const std::int64_t hoped =
        coordinator.needed() + ((search_.queue_.bound() / 3) - (coordinator.needed() / 3));
    for (Sample left{};;) {
        const double before = effort_;
        std::vector<Subproblem> rest = advance(subproblem);
        if (coordinator.halted()) {
            return std::nullopt;
        }
        left[0] += standsFor * (effort_ - before);
        left[1] += subproblem.bound >= hoped ? standsFor * (effort_ - before) : 0;
        const std::int64_t finished = subproblem.bound;
        const auto next = drawByGap(
            rest.size(), [&](std::size_t index) { return rest[index].bound; }, coordinator.needed(),
            random_);
        if (next) {
            subproblem = std::move(rest[next->first]);
            standsFor *= next->second;
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(next->first));
            search_.queue_.hold(subproblem.bound);
        }
        search_.queue_.put(std::move(rest), finished, false);
        if (!next) {
            return left;
        }
    }
}

PlanSearch::PlanSearch(const Planner& planner, Coordinator& coordinator)
    : planner_(planner), coordinator_(coordinator) {
    restart();
}

void PlanSearch::restart() {
    std::vector<Subproblem> roots;
    for (unsigned chosen = 0; chosen < 1U << planner_.multiplierCount(); ++chosen) {
        const Plan plan = planner_.root(chosen);
        roots.push_back({planner_.ceiling(plan), plan});
    }
    queue_.clear();
    queue_.put(std::move(roots), std::nullopt, false);
    coordinator_.lowerBound(queue_.bound());
    effort_ = 0;
    totals_.clear();
    estimated_ = false;
}

void PlanSearch::finish() {
    coordinator_.beginPhase();
    searchFor(std::numeric_limits<double>::infinity());
}

void PlanSearch::searchFor(double effort) {
    const Puzzle& puzzle = planner_.puzzle();
    const std::int64_t sweepBytes =
        (std::int64_t{sizeof(Lanes)} * puzzle.junctionCount())
        << (std::min(puzzle.width, puzzle.height) - (planner_.hasLooseEnds() ? 0 : 1));
    coordinator_.run([&](Random& random) { work(random, effort); },
                     static_cast<int>(mostSweepBytes / sweepBytes));
}

void PlanSearch::work(Random& random, double mostEffort) {
    Hand hand(*this, random);
    double nextSample = std::isinf(mostEffort) ? effortBeforeSampling : mostEffort;
    while (!coordinator_.poll() && !finished() && hand.effort() < mostEffort) {
        const double before = hand.effort();
        const std::optional<Sample> left = before >= nextSample ? hand.sample() : std::nullopt;
        if (left) {
            nextSample += (hand.effort() - before) / samplingShare;
        } else if (!hand.step() && !finished()) {
            std::this_thread::sleep_for(std::chrono::microseconds(50));
        }
        estimate(hand.effort() - before, left);
    }
}

void PlanSearch::estimate(double effort, std::optional<Sample> left) {
    const std::scoped_lock lock(mutex_);
    if (left) {
        totals_.push_back({effort_ + (*left)[0], effort_ + (*left)[1]});
    }
    effort_ += effort;
    if (!left || totals_.size() < fewestSamples) {
        return;
    }
    // The older samples had a lower score to beat, and fewer of the large subproblems cut up.
    const std::span recent = std::span(totals_).last(totals_.size() / 2);
    Sample sum{};
    for (const Sample& total : recent) {
        sum = {sum[0] + total[0], sum[1] + total[1]};
    }
    const double total = std::sqrt(sum[0] * sum[1]) / static_cast<double>(recent.size());
    if (const double share = effort_ / std::max(total, effort_);
        share >= leastShare || estimated_) {
        estimated_ = true;
        coordinator_.estimate(share);
    }
}

} // namespace tansaku::maze::fast
