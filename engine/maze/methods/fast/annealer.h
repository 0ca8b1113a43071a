#pragma once

#include "engine/maze/editable_route.h"
#include "engine/maze/methods/fast/coordinator.h"

namespace tansaku::maze::fast {

/// Anneals beside the exact search, to give it a good score to beat and the user a good route
/// early. Effort is estimated in nanoseconds from counts, never timed, so that a run repeats.
class Annealer {
public:
    using Owns = std::function<bool(const Solution&)>;

    /// Gets `share` times the effort of the exact search. Offers only routes that this part owns.
    Annealer(const Puzzle& puzzle, Coordinator& coordinator, Random& random, Owns owns,
             double share);

    /// Takes its turn, if the exact search has now earned it one.
    void keepUp(double effort);

private:
    void cool();

    const Puzzle& puzzle_;
    Coordinator& coordinator_;
    Random& random_;
    Owns owns_;
    double share_;
    double credit_ = 0;
    int sweeps_ = 1;
    Edit edit_;
};

} // namespace tansaku::maze::fast
