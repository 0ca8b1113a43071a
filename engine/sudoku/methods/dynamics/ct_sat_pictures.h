#pragma once

#include "engine/search/picture.h"
#include "engine/sudoku/methods/dynamics/ct_sat.h"

#include <deque>

namespace tansaku::sudoku {

class Sheet;

/// Follows one broken clause until the flow has satisfied it, and then takes up the next.
class ClauseStory {
public:
    ClauseStory(const ExactCover& cover, const Clauses& clauses, const ClauseFlow& flow)
        : cover_(cover), clauses_(clauses), flow_(flow) {}

    /// Adds a moment to the story. There must be a clause.
    void observe(double time, const ClauseFlow::State& state);

    /// The clause in view, and whether the latest moment satisfies it.
    [[nodiscard]] int clause() const { return clause_; }
    [[nodiscard]] bool mended() const { return mended_; }

    /// The recent paths of its spins, above that of its weight.
    [[nodiscard]] Graph paths(bool stressWeight) const;
    [[nodiscard]] Graph heaviest(const ClauseFlow::State& state) const;

private:
    struct Moment {
        double time = 0;
        std::vector<float> state;
    };

    [[nodiscard]] double xOf(const Moment& moment) const;
    void addSpins(Sheet& sheet) const;
    void addWeight(Sheet& sheet, bool stressed) const;

    const ExactCover& cover_;
    const Clauses& clauses_;
    const ClauseFlow& flow_;
    std::deque<Moment> history_;
    int clause_ = 0;
    bool mended_ = true;
};

} // namespace tansaku::sudoku
