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

    /// A line round some variables that act as one.
    struct Outline {
        enum class Kind : std::uint8_t { Set, Base, Cover };

        Kind kind = Kind::Set;
        /// Of a set, from 0. Sentences call the sets A, B and so on.
        int number = 0;
        std::vector<int> variables = {};

        bool operator==(const Outline&) const = default;
    };
    /// A line of the legend.
    struct Meaning {
        enum class Sign : std::uint8_t {
            Candidate,
            Variable,
            StrongLink,
            WeakLink,
            Outline,
            Group
        };

        Text text;
        Sign sign = Sign::Candidate;
        Role role = Role::Focus;
        Outline::Kind outline = Outline::Kind::Set;

        bool operator==(const Meaning&) const = default;
    };

    std::vector<Spot> spots = {};
    std::vector<Link> links = {};
    std::vector<Outline> outlines = {};
    /// Candidates that make one claim together: that one of them is true.
    std::vector<std::vector<Choice>> groups = {};
    std::vector<Meaning> legend = {};
    /// Whether the links are read one way, as a chain's are.
    bool arrows = true;

    bool operator==(const Highlight&) const = default;
};

/// What one sentence of a proof adds to the picture.
struct Inference {
    enum class Kind : std::uint8_t { Remark, Supposition, Placement, Removal, Contradiction };

    Highlight drawn = {};
    /// How many suppositions deep it lies, beyond the first. It holds until a shallower one comes.
    int depth = 0;
    /// In a forcing chain: what the sentence does, and to which candidates.
    Kind kind = Kind::Remark;
    std::vector<Choice> subjects = {};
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
    /// None, or one for each sentence of `proof`.
    std::vector<Inference> inferences = {};
};

} // namespace tansaku
