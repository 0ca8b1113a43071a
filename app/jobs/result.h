#pragma once

#include "app/jobs/job.h"

namespace tansaku::jobs {

/// What a worker leaves of one part.
struct Result {
    enum class State : std::uint8_t { Finished, Unfinished, Missing, Damaged, Foreign };

    State state = State::Missing;
    /// Of this part alone, and without its words.
    Outcome outcome = {};
    /// The value from other parts that it was pruned against.
    std::optional<std::int64_t> rival = {};
};

/// The puzzle's own checker, which shares no code with any engine. It refers to the job.
Judge judgeOf(const Job& job);

/// Checks every solution in it again: one that fails makes the part `Damaged`.
Result loadResult(const Job& job, int part);
void saveResult(const Job& job, int part, const Result& result);
/// What one listed solution adds to that.
double secondsToSave(const Solution& solution);

} // namespace tansaku::jobs
