#pragma once

#include "engine/search/observer.h"
#include "engine/sudoku/encodings/clauses.h"
#include "engine/sudoku/methods/solver/sat/replay.h"

#include <deque>

namespace tansaku::sudoku {

class Sheet;

/// Shows each clause with its cause. Every call draws for the step that is about to end.
class ClausePictures {
public:
    ClausePictures(const ExactCover& cover, Clauses clauses, Search& search);

    /// A few of the encoding's clauses, each with the rule that it states.
    void showEncoding();
    /// The digits that the clauses force without a guess, if there are any.
    void showFacts();
    void showLearned(std::span<const int> clause);
    void showBlocking(std::span<const int> clause);
    /// The conflict that needs no supposition.
    void showRefutation() { showCause({}); }

private:
    enum Panel : std::uint8_t { causePanel, listPanel };
    /// A clause that was added to those of the encoding.
    struct Addition {
        bool blocks = false;
        /// From 1, among the learned clauses or among the solutions.
        std::int64_t number = 0;
    };

    /// Whether it says only that a digit rules out a rival, which goes without saying.
    [[nodiscard]] bool isPair(int clause) const;
    [[nodiscard]] Message whyForced(int clause) const;
    [[nodiscard]] Message whyBroken(int clause) const;
    [[nodiscard]] Graph causeGraph(std::span<const int> clause,
                                   const std::optional<Replay::Cause>& cause) const;
    void addDeductions(Sheet& sheet, const std::vector<Replay::Deduction>& deductions) const;
    std::optional<Replay::Cause> showCause(std::span<const int> clause);
    void markCause(std::span<const int> clause, const std::optional<Replay::Cause>& cause);
    void remember(std::span<const int> clause, Addition addition, Message cause);

    const ExactCover& cover_;
    Clauses clauses_;
    Observer<true> observer_;
    Replay replay_;
    std::vector<Addition> additions_;
    std::int64_t learned_ = 0;
    std::int64_t blocked_ = 0;
    std::size_t literalsKept_ = 0;
    /// Newest first.
    std::deque<Listing::Line> latest_;
};

} // namespace tansaku::sudoku
