#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tansaku {

enum class Goal : std::uint8_t {
    First,
    Unique,
    Count,
    Fewest,
    Most,
    Classic,
    Best,
    Routes,
    Shortest,
    Cover
};

/// The word that the command line and saved files use.
std::string_view goalId(Goal goal);
std::optional<Goal> goalFromId(std::string_view id);

/// Whether solutions have a value, and the goal is the best of them.
constexpr bool optimises(Goal goal) {
    return goal == Goal::Fewest || goal == Goal::Most || goal == Goal::Best ||
           goal == Goal::Shortest || goal == Goal::Cover;
}

/// Whether a lower value is the better one.
constexpr bool minimises(Goal goal) {
    return goal == Goal::Fewest || goal == Goal::Shortest || goal == Goal::Cover;
}

constexpr bool isBetter(Goal goal, std::int64_t value, std::int64_t other) {
    return minimises(goal) ? value < other : value > other;
}

} // namespace tansaku
