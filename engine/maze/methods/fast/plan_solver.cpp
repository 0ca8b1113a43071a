#include "engine/maze/methods/fast/plan_solver.h"

#include "engine/maze/methods/fast/staged_routes.h"

#include <algorithm>
#include <cmath>

namespace tansaku::maze::fast {
namespace {

// For `Relaxation::tighten`. A branch starts from its parent's prices, so it settles sooner.
constexpr int planPatience = 10;
constexpr int branchPatience = 6;
/// A probe ends at this many branches that rule nothing out.
constexpr int mostMisses = 2;
/// After this many, what is left of a plan goes back to the queue, for a better bound to go first.
constexpr int deadEndsPerTask = 20;

Domains domainsOf(const std::vector<RoadPrices>& roads) {
    Domains domains(roads.size());
    std::ranges::transform(roads, domains.begin(), &RoadPrices::domain);
    return domains;
}

} // namespace

PlanSolver::PlanSolver(const Planner& planner, Coordinator& coordinator)
    : planner_(planner), coordinator_(coordinator), relaxation_(planner.puzzle(), coordinator),
      roads_(relaxation_.roads()), yields_(planner.puzzle().roadCount(), 0.5) {
    for (int road = 0; road < planner.puzzle().roadCount(); ++road) {
        ends_.push_back(planner.puzzle().endsOf(road));
    }
}

std::vector<Subproblem> PlanSolver::advance(const Subproblem& subproblem) {
    return subproblem.plan.complete() ? solve(subproblem) : split(subproblem);
}

std::vector<Subproblem> PlanSolver::split(const Subproblem& subproblem) {
    if (subproblem.plan.inOrder()) {
        return placeEnd(subproblem);
    }
    const bool probing = subproblem.plan.ordered > 0 &&
                         subproblem.plan.ordered + 2 <= std::popcount(subproblem.plan.chosen);
    const std::optional<std::int64_t> known = probing ? probe(subproblem) : subproblem.bound;
    if (!known) {
        return {};
    }
    std::vector<Subproblem> subproblems;
    for (const Plan& plan : planner_.children(subproblem.plan, coordinator_.countingTies())) {
        std::optional<std::int64_t> bound = known;
        if (plan.begun() && !coordinator_.poll()) {
            bound = load(plan, planner_.domainsOf(plan)) ? relaxation_.tighten(*known, planPatience)
                                                         : std::nullopt;
        }
        if (bound) {
            subproblems.push_back({*bound, plan});
        }
    }
    return subproblems;
}

// One sweep bounds every start, or end, so each waits for a bound of its own until its turn comes.
std::vector<Subproblem> PlanSolver::placeEnd(const Subproblem& subproblem) {
    const std::optional<std::int64_t> bound = probe(subproblem);
    if (!bound || coordinator_.halted()) {
        return {};
    }
    const std::vector<std::optional<std::int64_t>> bounds = relaxation_.boundsOfLooseEnd(*bound);
    std::vector<Subproblem> subproblems;
    for (const Plan& plan : planner_.children(subproblem.plan, coordinator_.countingTies())) {
        if (const auto own =
                bounds[subproblem.plan.start == Plan::undecided ? plan.start : plan.end]) {
            subproblems.push_back({*own, plan});
        }
    }
    return subproblems;
}

// One awkward junction can spoil every plan below this one in a way that the relaxation misses.
// Trying both halves of a few roads finds that once, and not in each of those plans.
std::optional<std::int64_t> PlanSolver::probe(const Subproblem& subproblem) {
    std::optional<std::int64_t> bound = load(subproblem.plan, planner_.domainsOf(subproblem.plan))
                                            ? relaxation_.tighten(subproblem.bound, planPatience)
                                            : std::nullopt;
    for (int misses = 0; bound && misses < mostMisses && !coordinator_.halted();) {
        const std::optional<Branch> branch = branchOnDoubt();
        if (!branch) {
            break;
        }
        std::vector<RoadPrices> saved = roads_;
        roads_[branch->road].domain &= branch->first;
        const std::optional<std::int64_t> first = tightenAfter(branch->road, *bound);
        if (!first) {
            saved[branch->road].domain &= ~branch->first;
            relaxation_.restore(saved);
            bound = tightenAfter(branch->road, *bound);
        } else if (++misses < mostMisses || subproblem.plan.inOrder()) {
            relaxation_.restore(saved);
        }
    }
    return bound;
}

/// Bounds what is left after a branch on a road, and learns how much the branch helped.
std::optional<std::int64_t> PlanSolver::tightenAfter(int road, std::int64_t bound) {
    const std::optional<std::int64_t> tighter =
        keepConnected() ? relaxation_.tighten(bound, branchPatience) : std::nullopt;
    if (road >= 0) {
        const auto top = static_cast<double>(bound);
        const double gap = std::max(top - static_cast<double>(coordinator_.needed()) + 1, 1.0);
        const double closed = tighter ? (top - static_cast<double>(*tighter)) / gap : 1;
        yields_[road] += (closed - yields_[road]) * 0.25;
    }
    return tighter;
}

bool PlanSolver::load(const Plan& plan, const Domains& domains) {
    staging_ = planner_.stagingOf(plan);
    relaxation_.load(staging_, domains);
    return keepConnected();
}

// Depth first for a while, with the prices carried from node to node.
std::vector<Subproblem> PlanSolver::solve(const Subproblem& subproblem) {
    struct Waiting {
        std::int64_t bound;
        int road;
        std::vector<RoadPrices> roads;
    };
    std::vector<Waiting> stack;
    std::optional<std::int64_t> bound = subproblem.bound;
    if (!load(subproblem.plan, subproblem.domains.empty() ? planner_.domainsOf(subproblem.plan)
                                                          : subproblem.domains)) {
        return {};
    }
    int road = -1;
    for (int deadEnds = 0; !coordinator_.halted();) {
        bound = tightenAfter(road, *bound);
        const auto branch = bound && !coordinator_.halted() ? examine() : std::nullopt;
        if (branch && *bound >= coordinator_.needed()) {
            road = branch->road;
            stack.push_back({*bound, road, roads_});
            stack.back().roads[branch->road].domain &= ~branch->first;
            roads_[branch->road].domain &= branch->first;
            continue;
        }
        std::erase_if(
            stack, [&](const Waiting& waiting) { return waiting.bound < coordinator_.needed(); });
        if (stack.empty() || ++deadEnds == deadEndsPerTask) {
            break;
        }
        bound = stack.back().bound;
        road = stack.back().road;
        relaxation_.restore(stack.back().roads);
        stack.pop_back();
    }
    std::vector<Subproblem> subproblems;
    subproblems.reserve(stack.size());
    for (const Waiting& waiting : stack) {
        subproblems.push_back({waiting.bound, subproblem.plan, domainsOf(waiting.roads)});
    }
    return subproblems;
}

/// Floods all stages at once, each from its first junction, over the roads that allow it.
template <class DomainOf> void PlanSolver::spread(const DomainOf& domainOf) {
    reached_.assign(planner_.puzzle().junctionCount(), 0);
    queue_.clear();
    for (int stage = 0; stage < std::ssize(staging_.stages); ++stage) {
        const int& from = staging_.stages[stage].from;
        for (const int junction :
             from == Stage::loose ? std::span(planner_.puzzle().starts) : std::span(&from, 1)) {
            reached_[junction] |= only(stage);
            queue_.push_back(junction);
        }
    }
    for (std::size_t next = 0; next < queue_.size(); ++next) {
        const int junction = queue_[next];
        for (const auto [road, neighbour] : planner_.opening().exits(junction)) {
            const Domain news = reached_[junction] & domainOf(roads_[road]) & ~reached_[neighbour];
            if (news != 0) {
                reached_[neighbour] |= news;
                queue_.push_back(neighbour);
            }
        }
    }
}

/// Takes from each road the stages that cannot get to it. False when that leaves no route.
bool PlanSolver::keepConnected() {
    spread([](const RoadPrices& road) { return road.domain; });
    for (std::size_t road = 0; road < roads_.size(); ++road) {
        roads_[road].domain &= reached_[ends_[road].first] | only(noStage);
        if (roads_[road].domain == 0) {
            return false;
        }
    }
    for (int stage = 0; stage < std::ssize(staging_.stages); ++stage) {
        const int to = staging_.stages[stage].to;
        if (to >= 0 && (reached_[to] & only(stage)) == 0) {
            return false;
        }
    }
    return true;
}

bool PlanSolver::favouritesHaveParity() const {
    Domains odd(planner_.puzzle().junctionCount());
    for (int stage = 0; stage < std::ssize(staging_.stages); ++stage) {
        odd[staging_.stages[stage].from] ^= only(stage);
        odd[staging_.stages[stage].to] ^= only(stage);
    }
    for (std::size_t road = 0; road < roads_.size(); ++road) {
        odd[ends_[road].first] ^= only(roads_[road].favourite);
        odd[ends_[road].second] ^= only(roads_[road].favourite);
    }
    return std::ranges::all_of(odd, [](Domain stages) { return (stages & ~only(noStage)) == 0; });
}

/// Hands in the route that the favourites make, if they make one, and chooses a branch. Nothing
/// when every road's stage is settled.
std::optional<PlanSolver::Branch> PlanSolver::examine() {
    if (!favouritesHaveParity()) {
        return branchOnDoubt();
    }
    // Loops that their stage cannot get to are dropped, which leaves a route.
    spread([](const RoadPrices& road) { return only(road.favourite); });
    std::vector<int> stageOf(roads_.size(), noStage);
    std::int64_t score = staging_.constant;
    int stray = -1;
    for (int road = 0; road < std::ssize(roads_); ++road) {
        const int stage = roads_[road].favourite;
        if ((reached_[ends_[road].first] & only(stage)) != 0) {
            stageOf[road] = stage;
            score += staging_.gain(road, stage);
        } else if (stage != noStage &&
                   (stray < 0 ||
                    staging_.gain(road, stage) > staging_.gain(stray, roads_[stray].favourite))) {
            stray = road;
        }
    }
    std::optional<Branch> branch = stray >= 0 ? branchOnCut(stray) : std::nullopt;
    if (!branch) {
        branch = branchOnDoubt();
    }
    // A tie is counted only where branching has left nothing else, so that it is counted once.
    if (score >= coordinator_.needed() &&
        (!coordinator_.countingTies() || (!branch && stray < 0))) {
        offerRoutes(planner_.opening(), staging_, stageOf, score, coordinator_);
    }
    return branch;
}

/// A road that could join a stray loop to the rest of its stage.
std::optional<PlanSolver::Branch> PlanSolver::branchOnCut(int stray) const {
    const int stage = roads_[stray].favourite;
    std::vector<std::uint8_t> inside(reached_.size());
    std::vector<int> loop{ends_[stray].first};
    inside[loop[0]] = 1;
    for (std::size_t next = 0; next < loop.size(); ++next) {
        for (const auto [road, neighbour] : planner_.opening().exits(loop[next])) {
            if (roads_[road].favourite == stage && std::exchange(inside[neighbour], 1) == 0) {
                loop.push_back(neighbour);
            }
        }
    }
    std::optional<Branch> branch;
    for (const int junction : loop) {
        for (const auto [road, neighbour] : planner_.opening().exits(junction)) {
            if (inside[neighbour] == 0 && (roads_[road].domain & only(stage)) != 0 &&
                (!branch || roads_[road].margin < roads_[branch->road].margin)) {
                branch = {road, only(stage)};
            }
        }
    }
    return branch;
}

/// The road whose two best stages are closest, weighted by how much the choice matters and by how
/// well branching on it has paid.
std::optional<PlanSolver::Branch> PlanSolver::branchOnDoubt() const {
    const auto weightOf = [&](int stage) {
        return stage == noStage ? 0.0 : static_cast<double>(staging_.stages[stage].weight);
    };
    const double nearTie = 0.15 * std::max(weightOf(0), 1.0);
    std::optional<Branch> branch;
    double highest = -1;
    for (int index = 0; index < std::ssize(roads_); ++index) {
        const RoadPrices& road = roads_[index];
        if (std::has_single_bit(road.domain)) {
            continue;
        }
        const double stake = std::abs(weightOf(road.favourite) - weightOf(road.runnerUp)) *
                             (1 + std::abs(static_cast<double>(staging_.additions[index])));
        const double lead = static_cast<double>(road.margin) / relaxation_.pointWorth();
        const double yield = yields_[index] + 0.01;
        const double doubt = yield * yield * stake / (lead + nearTie);
        if (doubt > highest) {
            highest = doubt;
            const Domain early = only(std::min(road.favourite, road.runnerUp) + 1) - 1;
            branch = {index, road.favourite < road.runnerUp ? early : static_cast<Domain>(~early)};
        }
    }
    return branch;
}

} // namespace tansaku::maze::fast
