#pragma once

#include "engine/catalogue/catalogue.h"

namespace tansaku {

/// What a race is measured in.
enum class RaceClock : std::uint8_t { Time, Nodes };

/// A silent run as a stopwatch saw it. Seconds are the processor time of the searching thread, or
/// of someone's own program, so neither drawing nor a busy core changes them.
struct Timing {
    struct Split {
        double seconds = 0;
        std::uint64_t nodes = 0;
        /// Set where the first solution or a record arrived. It is 0 for a goal without values.
        std::optional<std::int64_t> record = {};

        [[nodiscard]] double on(RaceClock clock) const {
            return clock == RaceClock::Time ? seconds : static_cast<double>(nodes);
        }
    };

    /// From the start to the finish, in order.
    std::vector<Split> splits{Split{}};
    Outcome outcome;
    bool outOfTime = false;

    [[nodiscard]] const Split& finish() const { return splits.back(); }
    /// The nodes tried by that reading of the clock. Between two splits it is an estimate.
    [[nodiscard]] std::uint64_t nodesAt(RaceClock clock, double reading) const;
    /// The latest record by that reading, or null.
    [[nodiscard]] const Split* recordAt(RaceClock clock, double reading) const;
};

/// Runs an engine on the calling thread for at most `limit` seconds of its time. A very short run
/// is repeated and the quickest kept, since the first pays for cold caches.
Timing timeRun(const Puzzle& puzzle, std::string_view engineId, const Request& request,
               double limit);

} // namespace tansaku
