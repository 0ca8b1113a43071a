#pragma once

// What a program has said, once it is known to be safe: every node is open, and every index is in
// range.

#include "app/programs/dialect.h"

namespace tansaku::programs {

constexpr int noLine = -1;

/// A step of the run, and the line of the program's source that took it.
struct Place {
    StepNumber step = 0;
    int line = noLine;
};

/// A node of the program's tree. It lasts while it is open or has a descendant that lasts.
struct Branch {
    static constexpr Node undrawn = -1;

    std::shared_ptr<Branch> parent = {};
    Choice choice = {};
    int depth = 0;
    /// Whether it was put in a frontier, and not entered.
    bool waits = false;
    /// The program's estimate of the best value of any solution below it.
    std::optional<double> bound = {};
    /// Step 0 stands for not yet.
    Place opened = {};
    Place pruned = {};
    Place closed = {};
    std::optional<Choice> lastChild = {};
    /// Each branch has a share in it, so its use count says how many there are.
    std::shared_ptr<const char> census = {};

    /// The narrator's.
    Node handle = undrawn;
    /// The bug finder's: the missed solutions that it leads to.
    std::vector<int> held = {};

    [[nodiscard]] std::vector<Choice> path() const {
        std::vector<Choice> choices(depth);
        for (const Branch* branch = this; branch->depth > 0; branch = branch->parent.get()) {
            choices[branch->depth - 1] = branch->choice;
        }
        return choices;
    }
};

struct Statement {
    enum class Kind : std::uint8_t {
        // Each of these is a step.
        Open,
        Visit,
        Prune,
        Close,
        Answer,
        Move,
        Say,
        Print,
        // These are not.
        /// Another line of the last `Print`.
        PrintMore,
        Set,
        Candidates,
        Measure,
        Progress,
        Done,
    };

    Kind kind = Kind::Say;
    /// Its own step, or else the last one.
    Place place = {};
    /// The node that it names, or else the current one. Never null.
    std::shared_ptr<Branch> branch = {};
    /// The program's own words.
    QString text = {};
    /// Of an answer or a move.
    Solution draft = {};
    /// Why an answer has no draft.
    Message unfit = {};
    /// Of `Set` and `Candidates`, whose value is a mask.
    Choice setting = {};
    /// A measurement, or the cost after a move, and its series.
    std::optional<double> number = {};
    int series = 0;
    /// The program's own count so far.
    std::optional<std::uint64_t> nodes = {};
    /// Of `Done`.
    bool exhausted = false;
    std::optional<Count> count = {};
    std::optional<std::int64_t> value = {};
    /// Of a print: whether it came on standard error.
    bool errors = false;

    [[nodiscard]] bool isStep() const { return kind <= Kind::Print; }
};

} // namespace tansaku::programs
