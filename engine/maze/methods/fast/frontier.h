#pragma once

#include "engine/maze/puzzle.h"
#include "engine/search/outcome.h"

#include <functional>

namespace tansaku::maze::fast {

/// Stands for any count too large to hold.
constexpr Count overflowed = ~Count{0};

/// A family of routes on a maze's grid.
struct Trails {
    /// For each road, whether it may be used.
    std::vector<bool> roads;
    std::vector<int> starts;
    std::vector<int> ends;
    bool endsDiffer = false;
    /// Only routes that use every one of those roads.
    bool everyRoad = false;
    /// Only routes that repeat no junction.
    bool simple = false;
};

struct FrontierProgress {
    int row = 0;
    /// The states held, and those worked through since the last call.
    std::size_t states = 0;
    std::size_t done = 0;
    /// Of all the work. Missing while the states still grow too fast to tell.
    std::optional<double> share;
};

/// Called every few hundred states, by one thread at a time. True stops the count.
using FrontierPoll = std::function<bool(const FrontierProgress&)>;

/// Counts without walking. Nothing when stopped, or when the states would outgrow the memory limit.
std::optional<Count> countTrails(const Puzzle& puzzle, const Trails& trails,
                                 const FrontierPoll& poll, int threads = 1);

Count saturatingSum(Count one, Count other);
Count saturatingProduct(Count one, Count other);

/// Why a count that was not stopped came back empty.
Message tooWideToCount();

} // namespace tansaku::maze::fast
