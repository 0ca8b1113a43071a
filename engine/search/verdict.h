#pragma once

#include "engine/search/goal.h"
#include "engine/search/outcome.h"

namespace tansaku {

/// An outcome in words, the same in the window and on the command line.
struct Verdict {
    /// Two or three words.
    Text title;
    /// What was shown, and what was not.
    Message claim;
    /// What weakens a proof. Empty for an exact one.
    Text proviso = {};
};

Verdict verdictOf(Goal goal, const Outcome& outcome);

} // namespace tansaku
