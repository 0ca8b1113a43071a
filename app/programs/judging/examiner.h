#pragma once

#include "app/programs/judging/mistake.h"

#include <unordered_map>

namespace tansaku::programs {

/// What became of one solution that a program handed in.
struct Judgement {
    std::optional<Breach> breach = {};
    /// The step at which it was first handed in.
    std::optional<StepNumber> repeats = {};
    bool record = false;
    std::int64_t value = 0;
};

/// The same for equal solutions.
std::size_t fingerprintOf(const Solution& solution);

/// Passes a program's nodes and checked solutions on to the search, and remembers what it claimed.
class Examiner {
public:
    /// All three must outlive it.
    Examiner(const Puzzle& puzzle, const Dialect& dialect, Search& search);

    Judgement take(const Statement& statement);

    /// Whether it has handed in all the solutions that the goal takes.
    [[nodiscard]] bool satisfied() const;
    /// Whether nothing that it could still say would matter.
    [[nodiscard]] bool hasHeardEnough() const;
    /// Its "done" event.
    [[nodiscard]] const std::optional<Statement>& conclusion() const { return conclusion_; }
    /// The rule that its first rejected solution breaks.
    [[nodiscard]] const Message& brokenRule() const { return brokenRule_; }
    /// That solution, or else the first that it counted twice.
    [[nodiscard]] const std::optional<Mistake>& mistake() const { return mistake_; }
    [[nodiscard]] bool reportsNodes() const { return reportsNodes_; }
    /// The step of each solution that counts, by its fingerprint.
    [[nodiscard]] const std::unordered_map<std::size_t, StepNumber>& found() const {
        return found_;
    }
    /// Makes up the solutions that a confirmed claim has and the program did not hand in.
    void complete(const Outcome& reference);

private:
    void countNodes(const Statement& statement);
    Judgement judge(const Statement& statement);
    Judgement accept(const Solution& solution, std::int64_t value, Place place);
    [[nodiscard]] Mistake blame(const Statement& statement, const Breach& breach) const;

    const Dialect& dialect_;
    Search& search_;
    Judge judge_;
    std::optional<Statement> conclusion_;
    Message brokenRule_;
    std::optional<Mistake> mistake_;
    std::unordered_map<std::size_t, StepNumber> found_;
    Count classes_ = 0;
    std::uint64_t nodesSeen_ = 0;
    bool reportsNodes_ = false;
    int rejections_ = 0;
    /// Since it was satisfied.
    int furtherSteps_ = 0;
    bool furtherSolution_ = false;
};

} // namespace tansaku::programs
