// Fills a function's table so that every ground clause holds, in the manner of Mace4: select a
// cell, assign it, and propagate the clauses that have one literal left.

#include "engine/sudoku/methods/discrete/finite_model/finite_model.h"

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/methods/discrete/finite_model/finite_model_pictures.h"
#include "engine/sudoku/methods/shared/domains.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace tansaku::sudoku {
namespace {

using namespace logic;

enum Line : std::uint8_t {
    grounding,
    facts,
    header,
    loop,
    infer,
    cross,
    fail,
    report,
    assign,
    undo
};
enum Panel : std::uint8_t { clausePanel, tablePanel, axiomsPanel };

template <class Observer> class ModelSearch {
public:
    ModelSearch(const Theory& theory, Search& search)
        : theory_(theory), search_(search), observer_(search),
          values_(theory.cellCount(), (1U << theory.domainSize) - 1), uses_(values_.size()) {}

    void run() {
        if (groundAxioms() && assertFacts()) {
            extend(rootNode);
        }
        search_.exhaust();
    }

private:
    bool groundAxioms() {
        for (int axiom = 0; axiom < std::ssize(theory_.axioms) && !search_.done(); ++axiom) {
            const std::vector<GroundClause> instances = ground(theory_, axiom);
            for (const GroundClause& clause : instances) {
                index(clause);
            }
            if (!theory_.axioms[axiom].universal.empty()) {
                observer_.draw(axiomsPanel, [&] { return axiomListing(theory_, axiom); });
                if (!instances.empty()) {
                    observer_.draw(clausePanel,
                                   [&] { return listingOf(instances.front(), Tone::Faint); });
                }
                observer_.step(grounding,
                               TANSAKU_TR("Put every element in for the variables of "
                                          "axiom %1. Ground clauses made: %2."),
                               axiom + 1, instances.size());
            }
        }
        return !search_.done();
    }

    void index(const GroundClause& clause) {
        for (const GroundLiteral& literal : clause.literals) {
            uses_[literal.cell].push_back(std::ssize(clauses_));
            if (literal.againstCell) {
                uses_[literal.other].push_back(std::ssize(clauses_));
            }
        }
        clauses_.push_back(clause);
    }

    /// Applies the clauses that are about one cell alone, all in one step.
    bool assertFacts() {
        for (const GroundClause& clause : clauses_) {
            if (clause.literals.size() == 1 && !clause.literals[0].againstCell &&
                permitted(clause.literals[0], true) != 0) {
                narrow(clause.literals[0].cell, permitted(clause.literals[0], true));
            }
        }
        showTable(-1);
        observer_.step(facts, TANSAKU_TR("The facts, such as the givens, are unit "
                                         "clauses. They go straight into the table."));
        return std::ranges::all_of(
            clauses_, [&](const GroundClause& clause) { return revise(rootNode, clause); });
    }

    void extend(Node node) {
        if (!propagate(node)) {
            return;
        }
        const int cell = smallestOpenDomain(values_);
        if (cell < 0) {
            Solution model(values_.size());
            std::ranges::transform(values_, model.begin(), lowestDigit);
            observer_.submit(node, model);
            observer_.step(report, TANSAKU_TR("The table is full and every clause "
                                              "holds: a model of the axioms."));
            return;
        }
        const std::vector<Digits> before = values_;
        observer_.announce(node, std::popcount(before[cell]));
        for (const int value : DigitsIn{before[cell]}) {
            const Node child = observer_.open(node, {cell, value});
            narrow(cell, digitBit(value));
            showTable(cell);
            observer_.step(assign, TANSAKU_TR("No clause is unit, so try %1 for %2."), Value{value},
                           Variable{cell});
            extend(child);
            if (search_.done()) {
                return;
            }
            values_ = before;
            changed_.clear();
            observer_.backtrack(child);
            showTable(cell);
            observer_.step(undo, TANSAKU_TR("Erase %1, and all that followed from it."),
                           Choice{cell, value});
        }
    }

    bool propagate(Node node) {
        for (; !changed_.empty() && !search_.done(); changed_.pop_front()) {
            for (const int clause : uses_[changed_.front()]) {
                if (!revise(node, clauses_[clause])) {
                    return false;
                }
            }
        }
        return !search_.done();
    }

    /// Acts on the clause if at most one of its literals can still hold. False when none can.
    bool revise(Node node, const GroundClause& clause) {
        const GroundLiteral* last = nullptr;
        for (const GroundLiteral& literal : clause.literals) {
            if (permitted(literal, true) != 0 && std::exchange(last, &literal) != nullptr) {
                return true;
            }
        }
        if (last == nullptr) {
            observer_.prune(node);
            showClause(clause, Role::Conflict);
            observer_.step(fail, TANSAKU_TR("Every literal of this clause is false, so "
                                            "the table cannot become a model."));
            return false;
        }
        enforce(clause, last->cell, permitted(*last, true), last->equal);
        if (last->againstCell) {
            enforce(clause, last->other, permitted(*last, false), last->equal);
        }
        return true;
    }

    /// The values of the literal's left or right cell with which the literal can still hold.
    [[nodiscard]] Digits permitted(const GroundLiteral& literal, bool onTheLeft) const {
        const Digits right = literal.againstCell ? values_[literal.other] : 1U << literal.other;
        const Digits own = onTheLeft ? values_[literal.cell] : right;
        const Digits opposite = onTheLeft ? right : values_[literal.cell];
        if (literal.equal) {
            return own & opposite;
        }
        return std::has_single_bit(opposite) ? own & ~opposite : own;
    }

    void enforce(const GroundClause& clause, int cell, Digits left, bool equal) {
        const Digits lost = values_[cell] & ~left;
        if (lost == 0) {
            return;
        }
        showClause(clause, Role::Cause);
        narrow(cell, left);
        showTable(cell);
        if (!std::has_single_bit(left)) {
            observer_.mark(Role::Removed, cell, lowestDigit(lost));
            observer_.step(cross, TANSAKU_TR("This unit clause crosses off %1 for %2."),
                           Value{lowestDigit(lost)}, Variable{cell});
        } else if (equal) {
            observer_.step(infer, TANSAKU_TR("One literal of this clause is left, so %1 is %2."),
                           Variable{cell}, Value{lowestDigit(left)});
        } else {
            observer_.step(cross,
                           TANSAKU_TR("This unit clause crosses off %1 for %2, which leaves %3."),
                           Value{lowestDigit(lost)}, Variable{cell}, Value{lowestDigit(left)});
        }
    }

    void narrow(int cell, Digits left) {
        values_[cell] = left;
        changed_.push_back(cell);
    }

    void showClause(const GroundClause& clause, Role role) {
        if constexpr (Observer::watching) {
            for (const GroundLiteral& literal : clause.literals) {
                observer_.mark(role, literal.cell);
                if (literal.againstCell) {
                    observer_.mark(role, literal.other);
                }
            }
            observer_.draw(clausePanel, [&] {
                return listingOf(clause, role == Role::Conflict ? Tone::Bad : Tone::Faint);
            });
            observer_.draw(axiomsPanel, [&] { return axiomListing(theory_, clause.axiom); });
        }
    }

    [[nodiscard]] Listing listingOf(const GroundClause& clause, Tone dead) const {
        return clauseListing(theory_, clause, dead, [&](const GroundLiteral& literal) {
            return permitted(literal, true) != 0;
        });
    }

    void showTable(int focus) {
        if constexpr (Observer::watching) {
            std::vector<int> table(values_.size());
            for (int cell = 0; cell < std::ssize(values_); ++cell) {
                table[cell] = std::has_single_bit(values_[cell]) ? lowestDigit(values_[cell]) : 0;
                observer_.setCandidates(cell, table[cell] == 0 ? values_[cell] : 0);
            }
            observer_.setAll(table);
            if (focus >= 0) {
                observer_.mark(Role::Focus, focus);
            }
            observer_.draw(tablePanel, [&] { return tableListing(theory_, table, focus); });
        }
    }

    const Theory& theory_;
    Search& search_;
    Observer observer_;
    std::vector<GroundClause> clauses_;
    /// The elements that each cell may still take. Never none.
    std::vector<Digits> values_;
    /// The clauses that mention each cell.
    std::vector<std::vector<int>> uses_;
    std::deque<int> changed_;
};

} // namespace

void logic::findModels(const Theory& theory, Search& search) {
    runObserved<ModelSearch>(theory, search);
}

Engine<Puzzle> finiteModelEngine() {
    return {
        {
            .id = "finite-model",
            .name = TANSAKU_TR("Finite model finding"),
            .family = Family::Discrete,
            .summary = TANSAKU_TR("Grounds first-order axioms, and fills in the table "
                                  "of a function that satisfies them."),
            .card = {TANSAKU_TR("An entry in the table of the function value(r, c)."),
                     TANSAKU_TR("Six first-order axioms, and a fact for each given."),
                     TANSAKU_TR("A model: a table in which every axiom holds."),
                     TANSAKU_TR("The axioms have no model of this size: there is no "
                                "solution.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-tiny",
            .code = {{grounding, 0, TANSAKU_TR("ground each axiom over the domain")},
                     {facts, 0, TANSAKU_TR("enter the facts in the table")},
                     {header, 0, TANSAKU_TR("extend(table):"), noStep},
                     {loop, 1, TANSAKU_TR("for each clause with ≤ 1 literal left:"), noStep},
                     {infer, 2, TANSAKU_TR("cell = v: assign it")},
                     {cross, 2, TANSAKU_TR("cell ≠ v: cross v off")},
                     {fail, 2, TANSAKU_TR("none left: fail")},
                     {report, 1, TANSAKU_TR("if the table is full: report it")},
                     {assign, 1, TANSAKU_TR("try each value of the tightest cell:")},
                     {undo, 2, TANSAKU_TR("extend(table), then undo")}},
            .tree = true,
            .pictures = {TANSAKU_TR("The ground clause at work"), TANSAKU_TR("The table"),
                         TANSAKU_TR("Axioms")},
        },
        [](const Puzzle& puzzle, Search& search) { findModels(theoryOf(puzzle), search); },
    };
}

} // namespace tansaku::sudoku
