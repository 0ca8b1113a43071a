// The linear relaxation: the integer program without "integer". Every solution is a corner of its
// polytope, but a hard puzzle has fractional corners too, and the simplex method may stop at one.

#include "engine/search/engine.h"
#include "engine/sudoku/checker.h"
#include "engine/sudoku/methods/shared/linear_program.h"

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { encode, simplex, infeasible, rounding, report, fail };

template <class Observer> class Relaxation {
public:
    Relaxation(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), program_(puzzle) {}

    void run() {
        const ExactCover& cover = program_.cover();
        observer_.setAllCandidates(directCandidates(puzzle_));
        observer_.step(encode,
                       TANSAKU_TR("%1 variables may each take any value from 0 to 1, "
                                  "and each of %2 groups must add up to 1."),
                       cover.options.size(), cover.groups.size());
        const LinearProgram::State state =
            relax(observer_, search_, simplex, puzzle_, program_, true);
        if (state == LinearProgram::State::Infeasible) {
            stop(infeasible, {TANSAKU_TR("The relaxation is infeasible. That suggests "
                                         "no solution, but floating point is no proof.")});
        }
        if (state != LinearProgram::State::Feasible) {
            return;
        }

        const std::vector<double> values = program_.values();
        const auto fractions = std::ranges::count_if(values, isFractional);
        const std::vector<int> chosen = roundWeights(cover, values);
        observer_.setAll(cover.board(chosen));
        observer_.step(rounding,
                       TANSAKU_TR("Give each cell its digit of largest value. "
                                  "Variables that were fractional: %1."),
                       fractions);
        if (coversExactly(cover, chosen)) {
            submitOptions(observer_, cover, chosen);
            observer_.step(report, TANSAKU_TR("The rounded board breaks no rule: a solution."));
            return;
        }
        for (const Clash& clash : findClashes(puzzle_, cover.board(chosen))) {
            observer_.mark(Role::Conflict, clash.first);
            observer_.mark(Role::Conflict, clash.second);
        }
        stop(fail, {TANSAKU_TR("The relaxation has a corner with %1 fractional values, "
                               "and rounding them breaks a rule."),
                    {fractions}});
    }

private:
    void stop(Line line, const Message& reason) {
        observer_.step(line, reason);
        search_.giveUp(reason);
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    LinearProgram program_;
};

} // namespace

Engine<Puzzle> lpEngine() {
    return {
        {
            .id = "lp",
            .name = TANSAKU_TR("Linear relaxation"),
            .family = Family::Relaxation,
            .summary = TANSAKU_TR("Lets a cell hold fractions of digits, solves the "
                                  "linear program, and rounds."),
            .card = {TANSAKU_TR("A number from 0 to 1 for each cell and digit."),
                     TANSAKU_TR("Linear equalities: each group adds up to 1."),
                     TANSAKU_TR("A corner of the polytope, rounded."),
                     TANSAKU_TR("A fractional corner, or none. Nothing is proved.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .coarse = true,
            .reentrant = LinearProgram::reentrant(),
            .showcase = "sudoku-gentle",
            .code = {{encode, 0, TANSAKU_TR("0 ≤ x ≤ 1; Σ x = 1 in each group")},
                     {simplex, 0, TANSAKU_TR("pivot until x is feasible")},
                     {infeasible, 0, TANSAKU_TR("if no x is: give up")},
                     {rounding, 0, TANSAKU_TR("round each cell to its largest x")},
                     {report, 0, TANSAKU_TR("if no rule is broken: report it")},
                     {fail, 0, TANSAKU_TR("else give up")}},
            .series = {{TANSAKU_TR("Fractions"), 0}, {TANSAKU_TR("Infeasibility"), 0}},
            .pictures = {TANSAKU_TR("The relaxation's values"), TANSAKU_TR("Values")},
        },
        runWithGlpk<runObserved<Relaxation, Puzzle>>,
    };
}

} // namespace tansaku::sudoku
