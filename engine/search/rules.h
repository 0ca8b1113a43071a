#pragma once

#include "engine/search/engine.h"

#include <string_view>
#include <vector>

namespace tansaku {

struct GoalInfo {
    Goal goal = Goal::First;
    Text label;
};

/// All that the rest of the program needs of one kind of puzzle. Each puzzle has one, in its
/// `rules.cpp`.
template <class Puzzle> struct Rules {
    /// The default first.
    std::vector<GoalInfo> goals;
    std::vector<Engine<Puzzle>> engines;
    /// The fastest complete engine.
    std::string_view fastest;

    /// Each variable's value before the search starts.
    std::vector<int> (*startingBoard)(const Puzzle&) = nullptr;
    /// Each variable's value in a solution.
    std::vector<int> (*solvedBoard)(const Puzzle&, const Solution&) = nullptr;
    /// One sentence for each way in which the givens already break a rule.
    std::vector<Message> (*contradictions)(const Puzzle&) = nullptr;
    /// The result may refer to the puzzle, which must outlive it.
    Judge (*judge)(const Puzzle&, Goal) = nullptr;
    std::string (*name)(const Puzzle&, const Argument&, const Translate&) = nullptr;
    /// A goal under which the rule that `contradictions` speaks of does not hold.
    std::optional<Goal> excusedUnder = {};
};

} // namespace tansaku
