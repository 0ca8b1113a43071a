#pragma once

#include "app/programs/take.h"

namespace tansaku::programs {

/// Where the finished, recorded take first went wrong: the step that broke a rule or repeated a
/// solution, or the first that lost one. It replays the tape, so it takes as long as the run did.
/// Nothing for a take with no such fault, or after `request.stop`.
std::optional<Mistake> findMistake(const Puzzle& puzzle, const Request& request, bool plain,
                                   const Take& take);

} // namespace tansaku::programs
