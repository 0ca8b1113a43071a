#pragma once

// GLPK aborts the process on any error, a lack of memory included, unless its error hook jumps
// out. After such a jump nothing of GLPK's may be used until `recoverGlpk`.

#include "engine/search/search.h"

#include <exception>
#include <functional>

namespace tansaku::sudoku {

struct GlpkFailure : std::exception {
    explicit GlpkFailure(Text cause) : reason(cause) {}

    Text reason;
};

/// Makes calls that may allocate, and throws `GlpkFailure` if one fails. The jump passes over
/// `calls`, which must therefore own nothing that has a destructor.
void guardGlpk(const std::function<void()>& calls);

/// Whether GLPK has failed on this thread.
bool glpkFailed();
/// For a callback that must not return into a GLPK that has failed: jumps to the guard round it.
[[noreturn]] void leaveGlpk();
/// Frees all that GLPK holds on this thread, so that it can start afresh.
void recoverGlpk();

/// Runs an engine, and ends its search without a proof if GLPK fails.
template <auto Run, class Puzzle> void runWithGlpk(const Puzzle& puzzle, Search& search) {
    try {
        Run(puzzle, search);
    } catch (const GlpkFailure& failure) {
        recoverGlpk();
        search.giveUp({failure.reason});
    }
}

} // namespace tansaku::sudoku
