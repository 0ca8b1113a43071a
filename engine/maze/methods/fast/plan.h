#pragma once

#include "engine/maze/walk.h"
#include "engine/search/request.h"

#include <array>
#include <bit>

namespace tansaku::maze::fast {

constexpr int mostMultipliers = 12;

/// A road taken one way: twice its index, plus 1 when it is taken towards the lower junction.
using Passage = std::int16_t;

/// Which multipliers a route uses, in what order and direction. The fields are decided in the
/// order in which they stand, but that one of many starts is chosen just before the end. ×1 counts
/// as +0, and nothing before the last ×0 counts at all.
struct Plan {
    static constexpr std::int16_t undecided = -2;
    static constexpr std::int16_t none = -1;

    /// The multipliers after the last ×0, as bits.
    std::uint16_t chosen = 0;
    std::int16_t start = undecided;
    /// The last ×0.
    Passage reset = undecided;
    std::int16_t ordered = 0;
    std::array<Passage, mostMultipliers> order = {};
    /// Decided from the outset when the maze has only one.
    std::int16_t end = undecided;

    [[nodiscard]] bool begun() const { return reset != undecided; }
    [[nodiscard]] bool inOrder() const { return begun() && ordered == std::popcount(chosen); }
    [[nodiscard]] bool complete() const {
        return inOrder() && start != undecided && end != undecided;
    }
};

/// The part of a route between one multiplier of its plan and the next.
struct Stage {
    /// For a start or end that the plan has not decided: any of the maze's, or left out of account.
    static constexpr int loose = -1;
    static constexpr int unknown = -2;

    int from = 0;
    int to = -1;
    /// The product of the multipliers still to come.
    std::int64_t weight = 1;
    /// The road that leads on to the next stage, or -1.
    int exit = -1;
};

/// Bit s says that a road may belong to stage s.
using Domain = std::uint16_t;
using Domains = std::vector<Domain>;
/// The stage of a road that is in none: it is unused, or it lies between two stages.
constexpr int noStage = 15;

constexpr Domain only(int stage) {
    return static_cast<Domain>(1U << stage);
}

/// A plan as a problem of its own: give each road a stage, so that each stage is one trail.
/// In an unfinished plan, the last stage stands for all the rest of the route.
struct Staging {
    std::vector<Stage> stages;
    /// What the score before the first stage grows to.
    std::int64_t constant = 0;
    /// What each road adds: negative for a subtraction, and 0 for a multiplier.
    std::span<const std::int64_t> additions;

    /// What a road brings to the final score in a stage; for the rest of a route, at most.
    [[nodiscard]] std::int64_t gain(int road, int stage) const {
        if (stage == noStage) {
            return 0;
        }
        const bool lateLoss = additions[road] < 0 && stage + 1 == std::ssize(stages);
        return additions[road] * (lateLoss ? 1 : stages[stage].weight);
    }
};

/// The plans of one maze. Every route has exactly one complete plan.
class Planner {
public:
    Planner(const Puzzle& puzzle, Part part);

    [[nodiscard]] const Puzzle& puzzle() const { return walk_.puzzle(); }
    [[nodiscard]] const Walk& opening() const { return walk_; }
    [[nodiscard]] int multiplierCount() const { return static_cast<int>(multipliers_.size()); }
    [[nodiscard]] bool hasLooseEnds() const { return looseStart_ || looseEnd_; }

    /// The plan that has decided only which multipliers to use.
    [[nodiscard]] Plan root(unsigned chosen) const;
    /// Every addition, then every chosen multiplier.
    [[nodiscard]] std::int64_t ceiling(const Plan& plan) const;
    /// Each way to make the next decision, less those that belong to other parts. Without `ties`,
    /// also less some that can only equal another.
    [[nodiscard]] std::vector<Plan> children(const Plan& plan, bool ties) const;
    /// Whether a route's plan belongs to this part.
    [[nodiscard]] bool owns(const Solution& route) const;

    /// For a plan that has begun.
    [[nodiscard]] Staging stagingOf(const Plan& plan) const;
    [[nodiscard]] Domains domainsOf(const Plan& plan) const;

private:
    /// The starts to choose from now. Empty if it is not their turn.
    [[nodiscard]] std::vector<int> startsFor(const Plan& plan, bool ties) const;
    [[nodiscard]] bool mayOwn(const Plan& plan) const;
    [[nodiscard]] unsigned unordered(const Plan& plan) const;
    [[nodiscard]] std::int64_t productOf(unsigned multipliers) const;
    [[nodiscard]] std::int64_t score() const {
        return walk_.started() ? walk_.score() : startingScore;
    }

    Walk walk_;
    Part part_;
    /// Whether there are so many starts, or ends, that they are better bounded all at once.
    bool looseStart_;
    bool looseEnd_;
    /// Roads not yet walked: those that multiply by 2 or more, and by 0.
    std::vector<int> multipliers_;
    std::vector<int> zeros_;
    std::vector<std::int64_t> additions_;
    std::int64_t allAdditions_ = 0;
};

} // namespace tansaku::maze::fast
