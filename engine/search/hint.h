#pragma once

#include "engine/search/event.h"

#include <optional>

namespace tansaku {

/// Whether a player can still reach the goal. It never gives the answer away.
struct Check {
    enum class Answer : std::uint8_t { Reachable, Lost, Unsettled };

    Answer answer = Answer::Unsettled;
    Message message;
    /// When lost, where the order of play is known: how many of the player's pieces, or of the
    /// places on their route, can stay.
    std::optional<int> goodPrefix = {};
};

/// What to draw on a board: the marks of a step, and links between candidates.
struct Highlight {
    struct Spot {
        Role role = Role::Focus;
        /// A variable, or with `Role::Region` a region.
        int variable = 0;
        /// One candidate of the variable, or 0 for the whole of it.
        int value = 0;

        bool operator==(const Spot&) const = default;
    };
    struct Link {
        Choice from;
        Choice to;
        bool strong = true;

        bool operator==(const Link&) const = default;
    };

    std::vector<Spot> spots = {};
    std::vector<Link> links = {};

    bool operator==(const Highlight&) const = default;
};

/// Advice in three stages, in the variables of the puzzle's trace.
struct Hint {
    enum class Kind : std::uint8_t {
        Move,
        /// The player has gone wrong. `idea` shows where, and there is no move.
        Mistake,
        /// Nothing to advise: finished, unsolvable, or not settled in time. `look` says which.
        Nothing,
    };
    struct Stage {
        Message message;
        Highlight highlight = {};
    };

    Kind kind = Kind::Nothing;
    /// The name of the technique or the idea.
    Text title = {};
    Stage look = {};
    Stage idea = {};
    Stage move = {};
    /// For an idea too long for one sentence, its reasoning link by link.
    std::vector<Message> proof = {};
    /// Variables and their values, as a trace of that puzzle would set them.
    std::vector<Choice> placements = {};
    /// Candidates to strike out: a cell and a digit.
    std::vector<Choice> eliminations = {};
    /// For a mistake, as in `Check`.
    std::optional<int> goodPrefix = {};
};

} // namespace tansaku
