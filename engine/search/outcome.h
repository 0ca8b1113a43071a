#pragma once

#include "engine/search/basis.h"
#include "engine/search/text.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tansaku {

/// What the numbers mean is said in each puzzle's `checker.h`.
using Solution = std::vector<int>;

/// Wide enough for the routes across a 10×10 grid. Sums are checked, never wrapped.
using Count = __uint128_t;

std::string toDecimal(Count count);
/// A count past 63 bits is shown rounded; the command line prints all of its digits.
Argument countArgument(Count count);

enum class Status : std::uint8_t { Solved, Unsat, Unknown };

/// What became of an outside program's answer when it was tested.
enum class Claim : std::uint8_t { Confirmed, Wrong, Unchecked };

/// The word that the command line uses.
std::string_view claimId(Claim claim);

/// A verdict, as `Search::conclude` or `refuted` makes it. No engine writes one.
struct Outcome {
    Status status = Status::Unknown;
    /// The goal is settled: uniqueness decided, the optimum proved or the count exact.
    bool proven = false;
    /// Accepted by the puzzle's checker: the first solution, or the best.
    std::optional<Solution> solution;
    /// When a list was asked for: the solutions, or those as good as the best.
    std::vector<Solution> solutions;
    std::optional<std::int64_t> value;
    std::optional<std::int64_t> bound;
    /// When the goal counts. Unless `proven`, it is only the number seen so far.
    std::optional<Count> count;
    std::optional<Count> classes;
    /// Why the run ended unproven, or why there is no solution.
    Message reason;
    /// Further findings, one sentence each.
    std::vector<Message> notes;
    std::uint64_t nodes = 0;
    double seconds = 0;
    /// What the proof rests on, when `proven`.
    Basis basis = Basis::Exact;
    /// In a search of a state space: the nodes whose children were generated.
    std::optional<std::uint64_t> expanded = {};
    /// Only for an engine whose word is not taken on trust.
    std::optional<Claim> claim = {};
};

} // namespace tansaku
