#pragma once

#include "app/jobs/result.h"

#include <QStringList>

namespace tansaku::jobs {

struct Merged {
    Outcome outcome;
    /// The parts in each state but `Finished`, ascending.
    std::map<Result::State, std::vector<int>> wanting;
    /// Sentences that name those parts.
    QStringList remarks;
    /// The share of parts that are finished, and what the rest would take one worker at their pace.
    Estimate estimate;
};

/// The verdict on the whole puzzle, which is proven only when every part is in.
Merged merge(const Job& job);

} // namespace tansaku::jobs
