// MaxSAT asks for a board that keeps every rule and as many givens as it can. On a solvable puzzle
// that is all of them; on an impossible one, the cores show where the trouble lies.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/methods/shared/iteration.h"
#include "engine/sudoku/methods/solver/maxsat/maxsat_cores.h"

#include <algorithm>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { encode, loop, shrink, relax, name, report, forbid };
enum Panel : std::uint8_t { formulaPanel, blamePanel };

template <class Observer> class MaxSat {
public:
    MaxSat(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search),
          cores_(puzzle, [&search] { return doneByTheClock(search); }), blame_(puzzle.cellCount()) {
    }

    void run() {
        tellEncoding();
        CoreSearch::Answer answer = solve();
        for (; answer == CoreSearch::Answer::Core; answer = solve()) {
            // One core proves that there is no solution, even if the rest is cut short.
            search_.exhaust();
            payForCore();
        }
        if (answer == CoreSearch::Answer::Hopeless) {
            const Message hopeless{
                TANSAKU_TR("The blanks' candidates leave no solution, whichever givens go.")};
            observer_.step(name, hopeless);
            search_.note(hopeless);
            search_.exhaust();
        } else if (cores_.cost() == 0) {
            listSolutions(answer);
        } else if (answer == CoreSearch::Answer::Model) {
            nameGivens(cores_.repair());
        } else {
            search_.note({TANSAKU_TR("The search for the givens to remove was cut "
                                     "short. At least %1 must go."),
                          {cores_.cost()}});
        }
    }

private:
    CoreSearch::Answer solve() {
        observer_.flush();
        const CoreSearch::Answer answer = cores_.solve();
        search_.countNodes();
        return answer;
    }

    void tellEncoding() {
        if constexpr (Observer::watching) {
            const ExactCover& cover = cores_.cover();
            formula_.lines.push_back({"hard  Σ x = 1  ×" + std::to_string(cover.groups.size()),
                                      Tone::Plain, TANSAKU_TR("the rules")});
            for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
                if (puzzle_.givens[cell] != 0) {
                    formula_.lines.push_back(
                        {"soft  " + labelOf(cell), Tone::Faint, TANSAKU_TR("a given")});
                    observer_.mark(Role::Option, cell);
                }
            }
            observer_.draw(formulaPanel, [&] { return formula_; });
            observer_.measure(0, 0);
            observer_.step(encode,
                           TANSAKU_TR("The rules are hard clauses. The givens, %1 in "
                                      "all, are soft: each may be broken at a cost of 1."),
                           formula_.lines.size() - 1);
        }
    }

    [[nodiscard]] std::string labelOf(int given) const {
        return cores_.cover().optionLabel(cores_.cover().optionAt(given, puzzle_.givens[given]));
    }

    std::vector<int> markCore(Role role) {
        std::vector<int> cells = cores_.coreCells();
        for (const int cell : cells) {
            observer_.mark(role, cell);
        }
        return cells;
    }

    void payForCore() {
        observer_.step(loop,
                       TANSAKU_TR("The assumptions cannot all hold. The solver blames "
                                  "a core that involves %1 of the givens."),
                       markCore(Role::Cause).size());
        observer_.flush();
        cores_.shrinkCore();
        observer_.step(shrink,
                       TANSAKU_TR("Without the members that it does not need, the core "
                                  "involves %1 of the givens."),
                       markCore(Role::Conflict).size());
        const std::vector<int> cells = markCore(Role::Conflict);
        cores_.relaxCore();
        if constexpr (Observer::watching) {
            std::string line = "core ";
            for (const int cell : cells) {
                blame_[cell] = (1 + blame_[cell]) / 2;
                line += ' ' + labelOf(cell);
            }
            formula_.lines.insert(formula_.lines.begin(), {line, Tone::Bad});
            observer_.draw(formulaPanel, [&] { return formula_; });
            observer_.draw(blamePanel, [&] { return Overlay{Overlay::Kind::Heat, blame_}; });
        }
        observer_.measure(0, cores_.cost());
        observer_.step(relax,
                       TANSAKU_TR("Let one member of the core fail, but no more. The "
                                  "number of givens to remove is now at least %1."),
                       cores_.cost());
    }

    void nameGivens(const Repair& repair) {
        const Message summary =
            repair.cells.size() == 1
                ? Message{TANSAKU_TR("Removing one given makes it solvable.")}
                : Message{TANSAKU_TR("Removing %1 givens makes it solvable, and no "
                                     "fewer will do."),
                          {repair.cells.size()}};
        search_.note(summary);
        std::vector<float> chosen(puzzle_.cellCount());
        for (const int cell : repair.cells) {
            search_.note({TANSAKU_TR("Remove the %1 in %2."),
                          {Value{puzzle_.givens[cell]}, Variable{cell}}});
            observer_.mark(Role::Conflict, cell);
            chosen[cell] = 1;
        }
        observer_.draw(blamePanel, [&] { return Overlay{Overlay::Kind::Heat, chosen}; });
        observer_.step(name, summary);
    }

    void listSolutions(CoreSearch::Answer answer) {
        for (; answer == CoreSearch::Answer::Model; answer = solve()) {
            const Solution board = cores_.repair().solution;
            observer_.setAll(board);
            observer_.submit(rootNode, board);
            observer_.step(report, TANSAKU_TR("The solver finds a board that keeps "
                                              "every given: a solution of cost 0."));
            if (search_.done()) {
                return;
            }
            cores_.forbid(board);
            observer_.setAll(puzzle_.givens);
            observer_.step(forbid, TANSAKU_TR("Forbid that board with one more hard "
                                              "clause, and ask for another of cost 0."));
        }
        if (answer != CoreSearch::Answer::Abandoned) {
            search_.exhaust();
        }
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    CoreSearch cores_;
    Listing formula_;
    std::vector<float> blame_;
};

} // namespace

Engine<Puzzle> maxsatEngine() {
    return {
        {
            .id = "maxsat",
            .name = TANSAKU_TR("MaxSAT with cores"),
            .family = Family::Solver,
            .summary = TANSAKU_TR("Keeps every rule and as many givens as it can, so it "
                                  "can say which givens spoil an impossible grid."),
            .card = {TANSAKU_TR("A truth value for each cell and digit."),
                     TANSAKU_TR("Hard clauses for the rules, soft ones for the givens."),
                     TANSAKU_TR("A board that breaks the fewest givens."),
                     TANSAKU_TR("No solution, and the fewest givens to remove.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .coarse = true,
            .showcase = "sudoku-impossible",
            .code = {{encode, 0, TANSAKU_TR("rules hard; assume the givens")},
                     {loop, 0, TANSAKU_TR("while SAT fails with a core:")},
                     {shrink, 1, TANSAKU_TR("shrink the core; cost ← cost + 1")},
                     {relax, 1, TANSAKU_TR("assume instead: Σ failures ≤ 1")},
                     {name, 0, TANSAKU_TR("if cost > 0: name the broken givens")},
                     {report, 0, TANSAKU_TR("else report the model,")},
                     {forbid, 1, TANSAKU_TR("forbid it, and solve again")}},
            .series = {{TANSAKU_TR("Givens to drop")}},
            .pictures = {TANSAKU_TR("Cores and clauses"), TANSAKU_TR("Givens in cores")},
        },
        runObserved<MaxSat>,
    };
}

} // namespace tansaku::sudoku
