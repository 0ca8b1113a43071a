#include "engine/maze/methods/fast/plan.h"

#include "engine/maze/methods/fast/late_starts.h"
#include "engine/search/random.h"

#include <algorithm>

namespace tansaku::maze::fast {
namespace {

/// How many of a plan's multipliers decide its part: enough to spread the work evenly, and few
/// enough that the parts repeat little of it.
constexpr int partDepth = 3;
/// A sweep with a loose end costs about as much as three without.
constexpr std::size_t fewestLoose = 5;

Passage passage(int road, bool downwards) {
    return static_cast<Passage>((2 * road) + (downwards ? 1 : 0));
}

} // namespace

Planner::Planner(const Puzzle& puzzle, Part part)
    : walk_(puzzle), part_(part),
      looseStart_(!walk_.started() && puzzle.starts.size() >= fewestLoose),
      looseEnd_(puzzle.ends.size() >= fewestLoose), additions_(puzzle.roadCount()) {
    for (int index = 0; index < puzzle.roadCount(); ++index) {
        const Road& road = puzzle.roads[index];
        if (!road.exists() || walk_.used(index)) {
            continue;
        }
        additions_[index] = road.apply(0);
        allAdditions_ += std::max<std::int64_t>(additions_[index], 0);
        if (road.operation == Operation::Multiply && road.operand != 1) {
            (road.operand == 0 ? zeros_ : multipliers_).push_back(index);
        }
    }
}

Plan Planner::root(unsigned chosen) const {
    Plan plan{.chosen = static_cast<std::uint16_t>(chosen)};
    if (puzzle().ends.size() == 1) {
        plan.end = static_cast<std::int16_t>(puzzle().ends[0]);
    }
    return plan;
}

std::int64_t Planner::productOf(unsigned multipliers) const {
    std::int64_t product = 1;
    for (; multipliers != 0; multipliers &= multipliers - 1) {
        product *= puzzle().roads[multipliers_[std::countr_zero(multipliers)]].operand;
    }
    return product;
}

unsigned Planner::unordered(const Plan& plan) const {
    unsigned left = plan.chosen;
    for (const Passage taken : std::span(plan.order).first(plan.ordered)) {
        left &= ~(1U << (std::ranges::find(multipliers_, taken / 2) - multipliers_.begin()));
    }
    return left;
}

std::int64_t Planner::ceiling(const Plan& plan) const {
    const std::int64_t sum =
        (zeros_.empty() ? score() : std::max<std::int64_t>(score(), 0)) + allAdditions_;
    return sum < 0 ? sum : sum * productOf(plan.chosen);
}

std::vector<int> Planner::startsFor(const Plan& plan, bool ties) const {
    if (plan.start != Plan::undecided) {
        return {};
    }
    if (!ties && part_.count == 1 && plan.reset >= 0) {
        const auto [low, high] = puzzle().endsOf(plan.reset / 2);
        if (std::vector<int> late = lateStarts(walk_, plan.reset % 2 == 0 ? low : high);
            !late.empty()) {
            return late;
        }
    }
    if (looseStart_ && !plan.inOrder()) {
        return {};
    }
    return walk_.started() ? std::vector{walk_.here()} : puzzle().starts;
}

std::vector<Plan> Planner::children(const Plan& plan, bool ties) const {
    std::vector<Plan> children;
    const auto mayJoin = [&](int start, int end) {
        return walk_.started() ? end < 0 || walk_.mayEndAt(end) : start < 0 || start != end;
    };
    const auto add = [&](std::int16_t Plan::* field, int value) {
        Plan child = plan;
        child.*field = static_cast<std::int16_t>(value);
        if (mayJoin(child.start, child.end)) {
            children.push_back(child);
        }
    };
    if (const std::vector<int> starts = startsFor(plan, ties); !starts.empty()) {
        for (const int start : starts) {
            add(&Plan::start, start);
        }
    } else if (!plan.begun()) {
        add(&Plan::reset, Plan::none);
        for (const int road : zeros_) {
            add(&Plan::reset, passage(road, false));
            add(&Plan::reset, passage(road, true));
        }
    } else if (unsigned left = unordered(plan); left != 0) {
        for (; left != 0; left &= left - 1) {
            for (const bool downwards : {false, true}) {
                Plan& child = children.emplace_back(plan);
                child.order[child.ordered++] =
                    passage(multipliers_[std::countr_zero(left)], downwards);
            }
        }
    } else {
        for (const int end : puzzle().ends) {
            add(&Plan::end, end);
        }
    }
    std::erase_if(children, [&](const Plan& child) { return !mayOwn(child); });
    return children;
}

bool Planner::mayOwn(const Plan& plan) const {
    const bool deep = plan.ordered >= partDepth;
    if (part_.count == 1 || plan.start == Plan::undecided || !(deep || plan.complete())) {
        return true;
    }
    std::uint64_t hash = 0;
    const auto mix = [&](int number) { hash = Random(hash + number).next(); };
    mix(plan.chosen);
    mix(plan.start);
    mix(plan.reset);
    mix(deep ? 0 : plan.end);
    std::ranges::for_each(std::span(plan.order).first(deep ? partDepth : plan.ordered), mix);
    return std::cmp_equal(hash % part_.count, part_.index);
}

bool Planner::owns(const Solution& route) const {
    const int first = walk_.started() ? static_cast<int>(walk_.junctions().size()) - 1 : 0;
    Plan plan{.start = static_cast<std::int16_t>(route[first]),
              .reset = Plan::none,
              .end = static_cast<std::int16_t>(route.back())};
    for (int place = first + 1; place < std::ssize(route); ++place) {
        const int road = puzzle().roadBetween(route[place - 1], route[place]);
        const Passage taken = passage(road, route[place] < route[place - 1]);
        if (std::ranges::binary_search(zeros_, road)) {
            plan = {.start = plan.start, .reset = taken, .end = plan.end};
        } else if (const auto found = std::ranges::find(multipliers_, road);
                   found != multipliers_.end()) {
            plan.chosen |= 1U << (found - multipliers_.begin());
            plan.order[plan.ordered++] = taken;
        }
    }
    return mayOwn(plan);
}

Staging Planner::stagingOf(const Plan& plan) const {
    Staging staging{{}, 0, additions_};
    std::int64_t weight = productOf(plan.chosen);
    int here = std::max<int>(plan.start, Stage::loose);
    const auto addStage = [&](Passage exit, std::int64_t stageWeight) {
        auto [entry, beyond] = puzzle().endsOf(exit / 2);
        if (exit % 2 != 0) {
            std::swap(entry, beyond);
        }
        staging.stages.push_back({std::exchange(here, beyond), entry, stageWeight, exit / 2});
    };
    if (plan.reset == Plan::none) {
        staging.constant = score() * weight;
    } else {
        addStage(plan.reset, 0);
    }
    for (const Passage taken : std::span(plan.order).first(plan.ordered)) {
        addStage(taken, weight);
        weight /= puzzle().roads[taken / 2].operand;
    }
    const bool loose = looseEnd_ && (looseStart_ || plan.inOrder());
    staging.stages.push_back(
        {here, std::max<int>(plan.end, loose ? Stage::loose : Stage::unknown), weight});
    return staging;
}

Domains Planner::domainsOf(const Plan& plan) const {
    const bool resets = plan.reset != Plan::none;
    const int last = plan.ordered + (resets ? 1 : 0);
    Domains domains(puzzle().roadCount(), only(noStage));
    for (int road = 0; road < puzzle().roadCount(); ++road) {
        if (puzzle().roads[road].exists() && !walk_.used(road)) {
            domains[road] |= only(last + 1) - 1;
        }
    }
    const Domain outsidePlan = only(noStage) | (resets ? only(0) : 0);
    for (const int road : zeros_) {
        domains[road] = resets && road == plan.reset / 2 ? only(noStage) : outsidePlan;
    }
    const unsigned left = unordered(plan);
    for (int index = 0; index < multiplierCount(); ++index) {
        const Domain inPlan = only((left >> index & 1U) != 0 ? last : noStage);
        domains[multipliers_[index]] = (plan.chosen >> index & 1U) != 0 ? inPlan : outsidePlan;
    }
    return domains;
}

} // namespace tansaku::maze::fast
