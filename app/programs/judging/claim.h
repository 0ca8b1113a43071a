#pragma once

// What a program says that it has proved, held against Tansaku's own engine.

#include "engine/catalogue/catalogue.h"

namespace tansaku::programs {

/// The answer of the fastest complete engine to the same question.
Outcome referenceFor(const Puzzle& puzzle, const Request& request);

/// The whole of a program's answer. With neither a count nor a value, it says whether there is a
/// solution.
struct Assertion {
    bool solvable = false;
    std::optional<Count> count = {};
    std::optional<std::int64_t> value = {};
};

struct Ruling {
    Claim claim = Claim::Unchecked;
    Message reason = {};
    /// Whether there is a solution that it should have handed in.
    bool missed = false;
};

Ruling test(const Assertion& assertion, Goal goal, const Outcome& reference);

} // namespace tansaku::programs
