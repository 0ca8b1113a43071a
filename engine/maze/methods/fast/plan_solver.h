#pragma once

#include "engine/maze/methods/fast/relaxation.h"

namespace tansaku::maze::fast {

/// A set of routes that waits to be searched.
struct Subproblem {
    std::int64_t bound = 0;
    Plan plan;
    /// Empty, or what branching has left of a complete plan's domains.
    Domains domains = {};
};

/// One thread's tools for bounding plans and solving them.
class PlanSolver {
public:
    PlanSolver(const Planner& planner, Coordinator& coordinator);

    /// Does some of a subproblem, and returns what is left of it as smaller ones.
    std::vector<Subproblem> advance(const Subproblem& subproblem);
    double takeEffort() { return relaxation_.takeEffort(); }

private:
    /// The two halves of a road's domain, the more promising first.
    struct Branch {
        int road = -1;
        Domain first = 0;
    };

    std::vector<Subproblem> split(const Subproblem& subproblem);
    std::vector<Subproblem> solve(const Subproblem& subproblem);
    std::vector<Subproblem> placeEnd(const Subproblem& subproblem);
    std::optional<std::int64_t> probe(const Subproblem& subproblem);
    std::optional<std::int64_t> tightenAfter(int road, std::int64_t bound);
    bool load(const Plan& plan, const Domains& domains);
    bool keepConnected();
    std::optional<Branch> examine();
    [[nodiscard]] bool favouritesHaveParity() const;
    [[nodiscard]] std::optional<Branch> branchOnCut(int stray) const;
    [[nodiscard]] std::optional<Branch> branchOnDoubt() const;
    template <class DomainOf> void spread(const DomainOf& domainOf);

    const Planner& planner_;
    Coordinator& coordinator_;
    Relaxation relaxation_;
    std::vector<RoadPrices>& roads_;
    std::vector<std::pair<int, int>> ends_;
    /// For each road, the share of the gap that branching on it has lately closed.
    std::vector<double> yields_;
    Staging staging_;
    /// For each junction, the stages that can get to it, as `spread` found them.
    Domains reached_;
    std::vector<int> queue_;
};

} // namespace tansaku::maze::fast
