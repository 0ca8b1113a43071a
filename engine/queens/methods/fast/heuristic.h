#pragma once

#include "engine/queens/methods/fast/graph.h"

#include <memory>

namespace tansaku::queens::fast {

/// Constructs a placement, and improves it by local search in the pauses of the proof, so that a
/// good one is in hand early and keeps improving where the proof is out of reach.
class Heuristic {
public:
    enum class Origin : std::uint8_t { Formula, Greedy, LocalSearch };

    virtual ~Heuristic() = default;

    /// Spends about that much work, or less if it finds a better placement than any before. The
    /// first call always finds one.
    virtual std::optional<Solution> advance(std::uint64_t work) = 0;
    /// Where the latest placement came from.
    [[nodiscard]] Origin origin() const { return origin_; }

protected:
    void setOrigin(Origin origin) { origin_ = origin; }

private:
    Origin origin_ = Origin::Greedy;
};

std::unique_ptr<Heuristic> makeHeuristic(const Graph& graph, Goal goal, std::uint64_t seed);

} // namespace tansaku::queens::fast
