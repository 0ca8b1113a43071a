#pragma once

#include "engine/sudoku/encodings/exact_cover.h"
#include "engine/sudoku/methods/shared/glpk_guard.h"
#include "engine/sudoku/methods/shared/iteration.h"
#include "engine/sudoku/methods/shared/weights.h"

#include <glpk.h>

#include <cmath>
#include <memory>

namespace tansaku::sudoku {

/// The puzzle in GLPK: a binary for each cell and digit, and an equality for each group, 729 and
/// 324 on a 9×9. The givens and their direct clashes are bounds. There is no objective.
class LinearProgram {
public:
    enum class State : std::uint8_t { Unfinished, Feasible, Infeasible, Failed };

    explicit LinearProgram(const Puzzle& puzzle);

    /// Whether GLPK was built to keep a state for each thread.
    static bool reentrant();

    /// Carries the simplex method on for at most so many pivots.
    State pivot(int most);
    [[nodiscard]] int pivots() const;
    /// The value of each option in the current basic solution.
    [[nodiscard]] std::vector<double> values() const;
    /// How far those values lie outside their bounds and equalities, summed.
    [[nodiscard]] double infeasibility() const;

    /// Of the empty grid. Option i is GLPK's column i + 1.
    [[nodiscard]] const ExactCover& cover() const { return cover_; }
    [[nodiscard]] glp_prob* problem() const { return problem_.get(); }
    /// Adds "these options do not all hold".
    void forbid(const std::vector<int>& options);

private:
    /// The sum of those options, without bounds. Returns its number.
    int addRow(const std::vector<int>& options);

    ExactCover cover_;
    std::unique_ptr<glp_prob, void (*)(glp_prob*)> problem_;
};

/// Wider than GLPK's own margin, so that GLPK never takes for whole what is fractional here.
constexpr double wholeMargin = 1e-4;

constexpr bool isFractional(double value) {
    return value > wholeMargin && value < 1 - wholeMargin;
}

/// The values in order of size, without the zeros, which would crowd out the rest.
Bars fractionBars(const std::vector<double>& values);

/// What `lp` and `ilp` both show of a basic solution.
enum RelaxationPanel : std::uint8_t { fractionPanel, valuePanel };
enum RelaxationSeries : std::uint8_t { fractionSeries, infeasibilitySeries };

template <class Observer>
void showRelaxation(Observer& observer, const Puzzle& puzzle, const LinearProgram& program) {
    if constexpr (Observer::watching) {
        const std::vector<double> values = program.values();
        showWeights(observer, valuePanel, puzzle, program.cover(), values);
        observer.draw(fractionPanel, [&] { return fractionBars(values); });
        observer.measure(fractionSeries, std::ranges::count_if(values, isFractional));
    }
}

/// Solves the relaxation a few pivots at a time, each few a step on that line of pseudo-code.
/// It stays unfinished only when the search is done.
template <class Observer>
LinearProgram::State relax(Observer& observer, Search& search, int line, const Puzzle& puzzle,
                           LinearProgram& program, bool pivotsAreNodes) {
    using State = LinearProgram::State;
    // Each call factorises the basis anew, so larger programs take longer strides.
    const int stride = std::max(puzzle.cellCount() / 8, 2);
    State state = State::Unfinished;
    while (state == State::Unfinished && !doneByTheClock(search)) {
        const int before = program.pivots();
        state = program.pivot(stride);
        search.countNodes(pivotsAreNodes ? program.pivots() - before : 0);
        if constexpr (Observer::watching) {
            showRelaxation(observer, puzzle, program);
            observer.measure(infeasibilitySeries, program.infeasibility());
            observer.step(line,
                          TANSAKU_TR("By pivot %1 of the simplex method, the values "
                                     "miss the equalities and bounds by %2 in all."),
                          program.pivots(), program.infeasibility());
        }
    }
    if (state == State::Failed) {
        search.giveUp({TANSAKU_TR("GLPK ran into numerical trouble.")});
    }
    return state;
}

} // namespace tansaku::sudoku
