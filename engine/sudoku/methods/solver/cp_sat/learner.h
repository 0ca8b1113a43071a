#pragma once

// The SAT half of lazy clause generation: a trail with reasons, and learning from conflicts. It
// starts with no clauses. Propagators tell it what follows, and why.

#include <cstdint>
#include <span>
#include <vector>

namespace tansaku::sudoku::lazy {

/// Twice a variable, plus 1 when it is negated.
using Literal = int;

constexpr Literal negation(Literal literal) {
    return literal ^ 1;
}
constexpr int variableOf(Literal literal) {
    return literal / 2;
}
constexpr bool isPositive(Literal literal) {
    return literal % 2 == 0;
}

struct LearnedClause {
    /// The first is the negation of the first unique implication point.
    std::vector<Literal> literals;
    /// Where the clause has only that literal left.
    int level = 0;
    /// The true literals between the clause and the conflict, latest first.
    std::vector<Literal> resolved;
};

class Learner {
public:
    explicit Learner(int variables);

    [[nodiscard]] bool holds(Literal literal) const { return holds_[literal] != 0; }
    [[nodiscard]] int level() const { return static_cast<int>(decisions_.size()); }
    [[nodiscard]] const std::vector<Literal>& decisions() const { return decisions_; }
    [[nodiscard]] const std::vector<Literal>& trail() const { return trail_; }
    /// The true literals that forced this one. Those of level 0 always hold, and are left out.
    [[nodiscard]] const std::vector<Literal>& reasonOf(Literal literal) const {
        return reasons_[variableOf(literal)];
    }
    /// True literals that cannot all hold, likewise. With none, there is no (further) solution.
    [[nodiscard]] const std::vector<Literal>& conflict() const { return conflict_; }
    /// How often the variable was met in recent conflicts.
    [[nodiscard]] std::int64_t activity(int variable) const { return activities_[variable]; }
    [[nodiscard]] double bytes() const { return bytes_; }

    void decide(Literal literal);
    /// Makes the literal true because these are. False, with a conflict, if it is false already.
    bool imply(Literal literal, std::span<const Literal> because);
    void fail(std::span<const Literal> because);

    /// The oldest literal of the trail that has not been handed out yet, or -1.
    Literal nextToPropagate();
    /// Propagates the learned clauses that watch this literal's negation. False at a conflict.
    bool propagateLearned(Literal literal);

    /// The conflict must not be empty.
    [[nodiscard]] LearnedClause analyse() const;
    /// Jumps back to the clause's level, keeps it, and asserts its first literal.
    void learn(const LearnedClause& learned);

private:
    void keepUnsettled(std::span<const Literal> literals, std::vector<Literal>& kept) const;
    bool assertFirst(const std::vector<Literal>& clause);

    std::vector<std::uint8_t> holds_;
    std::vector<int> levels_;
    std::vector<std::vector<Literal>> reasons_;
    std::vector<Literal> trail_;
    std::size_t propagated_ = 0;
    std::vector<Literal> decisions_;
    std::vector<Literal> conflict_;
    std::vector<std::int64_t> activities_;
    /// Each is watched at its first two literals.
    std::vector<std::vector<Literal>> clauses_;
    std::vector<std::vector<int>> watchers_;
    std::int64_t learnedCount_ = 0;
    double bytes_ = 0;
};

} // namespace tansaku::sudoku::lazy
