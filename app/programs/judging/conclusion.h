#pragma once

#include "app/programs/judging/claim.h"
#include "app/programs/judging/examiner.h"
#include "app/programs/take.h"

namespace tansaku::programs {

/// Works out what the program's "done" asserts, and tests that. The examiner must have heard one.
/// A confirmed answer that was only a number is made whole in the search.
Ruling testConclusion(const Puzzle& puzzle, bool plain, Search& search, Examiner& examiner,
                      Take& take);

} // namespace tansaku::programs
