// Lazy clause generation: the propagators explain what they deduce, and each conflict is traced
// back through those explanations to a new clause and a backjump.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/methods/shared/memory_budget.h"
#include "engine/sudoku/methods/solver/cp_sat/cp_sat_pictures.h"
#include "engine/sudoku/methods/solver/cp_sat/propagators.h"

namespace tansaku::sudoku {
namespace {

using namespace lazy;

enum Line : std::uint8_t {
    start,
    loop,
    propagate,
    decide,
    report,
    conflict,
    finish,
    learn,
    backjump
};
enum Panel : std::uint8_t { graphPanel, clausePanel };
enum Series : std::uint8_t { decisionLevel, clauseLength };

template <class Observer> class LazyClauseGeneration {
public:
    LazyClauseGeneration(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), budget_(search),
          propagators_(puzzle, search.flag("hall-sets")), learner_(propagators_.learner()),
          pictures_(puzzle.size(), propagators_) {}

    void run() {
        showBoard();
        observer_.step(start, TANSAKU_TR("There are no clauses yet: only the domains, "
                                         "and propagators that can explain themselves."));
        while (!search_.done() && budget_.fits(learner_.bytes())) {
            if (!propagators_.propagate([&](const Deduction& deduction) { narrate(deduction); })) {
                showConflict();
            } else if (const std::optional<Choice> choice = propagators_.choose()) {
                guess(*choice);
                continue;
            } else if (!reportAndForbid()) {
                return;
            }
            if (learner_.conflict().empty()) {
                closeAbove(0);
                observer_.step(finish, TANSAKU_TR("No decision is left to blame, so "
                                                  "every possibility is covered."));
                search_.exhaust();
                return;
            }
            learnAndJump();
        }
    }

private:
    void guess(Choice choice) {
        path_.push_back(observer_.open(path_.back(), choice));
        learner_.decide(propagators_.literalOf(choice));
        showBoard();
        observer_.mark(Role::Focus, choice.variable);
        observer_.step(decide, TANSAKU_TR("Nothing more follows. Decide %1, at level %2."), choice,
                       learner_.level());
    }

    /// Returns whether more solutions are wanted.
    bool reportAndForbid() {
        Solution solution(puzzle_.cellCount());
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            solution[cell] = propagators_.digitAt(cell);
        }
        observer_.submit(path_.back(), solution);
        observer_.step(report, TANSAKU_TR("Every cell has a digit: a solution. Any other "
                                          "must differ in one of these decisions."));
        learner_.fail(learner_.decisions());
        return !search_.done();
    }

    void learnAndJump() {
        const LearnedClause learned = learner_.analyse();
        for (const Literal literal : learned.literals) {
            mark(Role::Cause, literal);
        }
        observer_.draw(graphPanel, [&] { return pictures_.conflictGraph(learned); });
        observer_.draw(clausePanel, [&] { return pictures_.clauseListing(learned.literals); });
        observer_.measure(clauseLength, std::ssize(learned.literals));
        observer_.step(learn,
                       TANSAKU_TR("At this level, it all goes through %1. Learn a clause "
                                  "of length %2 that forbids it."),
                       propagators_.choiceOf(negation(learned.literals[0])),
                       learned.literals.size());

        const int from = learner_.level();
        learner_.learn(learned);
        closeAbove(learned.level);
        showBoard();
        mark(Role::Focus, learned.literals[0]);
        observer_.step(backjump,
                       TANSAKU_TR("Jump from level %1 back to level %2, where the new "
                                  "clause forces %3."),
                       from, learned.level, propagators_.choiceOf(learned.literals[0]));
    }

    void closeAbove(int level) {
        for (; std::ssize(path_) > level + 1; path_.pop_back()) {
            observer_.backtrack(path_.back());
        }
    }

    void narrate(const Deduction& deduction) {
        if constexpr (Observer::watching) {
            const std::span implied = std::span(learner_.trail()).subspan(deduction.from);
            std::vector<Literal> clause{implied.front()};
            for (const Literal cause : learner_.reasonOf(implied.front())) {
                clause.push_back(negation(cause));
                mark(Role::Cause, cause);
            }
            for (const Literal literal : implied) {
                mark(isPositive(literal) ? Role::Focus : Role::Removed, literal);
            }
            if (deduction.house >= 0) {
                observer_.mark(Role::Region, deduction.house);
            }
            showBoard();
            observer_.draw(clausePanel, [&] { return pictures_.clauseListing(clause); });
            observer_.draw(graphPanel, [&] { return pictures_.deductionGraph(deduction); });
            observer_.step(propagate, sentence(deduction, propagators_.choiceOf(implied.front())));
        }
    }

    static Message sentence(const Deduction& deduction, Choice first) {
        switch (deduction.kind) {
        case Deduction::Kind::Placed:
            return {TANSAKU_TR("%1 rules out its rivals, starting with %2."),
                    {deduction.cause, Choice{first.variable, -first.value}}};
        case Deduction::Kind::LastDigit:
            return {TANSAKU_TR("%1, because the cell has lost every other digit."), {first}};
        case Deduction::Kind::LastPlace:
            return {TANSAKU_TR("%1, because the rest of %2 has lost that digit."),
                    {first, Region{deduction.house}}};
        case Deduction::Kind::HallSet:
            return {TANSAKU_TR("%1, because a Hall set of %2 needs that digit."),
                    {first, Region{deduction.house}}};
        case Deduction::Kind::Learned:
            break;
        }
        return {TANSAKU_TR("%1, because it is all that is left of a learned clause."), {first}};
    }

    void showConflict() {
        observer_.prune(path_.back());
        for (const Literal literal : learner_.conflict()) {
            mark(Role::Conflict, literal);
        }
        observer_.step(conflict, learner_.conflict().empty()
                                     ? TANSAKU_TR("A conflict, though nothing is decided.")
                                     : TANSAKU_TR("A conflict: what is known of the marked cells "
                                                  "cannot all hold."));
    }

    void showBoard() {
        for (int cell = 0; Observer::watching && cell < puzzle_.cellCount(); ++cell) {
            const int digit = propagators_.digitAt(cell);
            observer_.set(cell, digit);
            observer_.setCandidates(cell, digit == 0 ? propagators_.domain(cell) : 0);
        }
        observer_.measure(decisionLevel, learner_.level());
    }

    void mark(Role role, Literal literal) {
        if constexpr (Observer::watching) {
            const Choice choice = propagators_.choiceOf(literal);
            observer_.mark(role, choice.variable, std::abs(choice.value));
        }
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    MemoryBudget budget_;
    Propagators propagators_;
    Learner& learner_;
    Pictures pictures_;
    /// The node of each level.
    std::vector<Node> path_{rootNode};
};

} // namespace

Engine<Puzzle> cpSatEngine() {
    return {
        {
            .id = "cp-sat",
            .name = TANSAKU_TR("Lazy clause generation"),
            .family = Family::Solver,
            .summary = TANSAKU_TR("Propagators explain themselves in clauses, so each "
                                  "conflict teaches a new one."),
            .card = {TANSAKU_TR("Each cell, with a literal for each of its digits."),
                     TANSAKU_TR("Propagators that give a clause for each deduction."),
                     TANSAKU_TR("An assignment without a conflict."),
                     TANSAKU_TR("A conflict with no decision behind it: there is no "
                                "solution.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-tough",
            .options = {{.id = "hall-sets",
                         .type = Option::Type::Flag,
                         .standard = 1,
                         .label = TANSAKU_TR("Hall sets"),
                         .help = TANSAKU_TR("Also filter each house by matching. Without "
                                            "it, there are more conflicts to learn from.")},
                        memoryOption()},
            .code = {{start, 0, TANSAKU_TR("post the propagators")},
                     {loop, 0, TANSAKU_TR("repeat:"), noStep},
                     {propagate, 1, TANSAKU_TR("propagate, with explanations")},
                     {decide, 1, TANSAKU_TR("if at rest: decide a literal")},
                     {report, 1, TANSAKU_TR("if full: report it, and forbid it")},
                     {conflict, 1, TANSAKU_TR("on a conflict:")},
                     {finish, 2, TANSAKU_TR("if at level 0: stop")},
                     {learn, 2, TANSAKU_TR("learn the first-UIP clause")},
                     {backjump, 2, TANSAKU_TR("jump back, and assert it")}},
            .tree = true,
            .series = {{TANSAKU_TR("Decision level")}, {TANSAKU_TR("Clause length")}},
            .pictures = {TANSAKU_TR("Implication graph"), TANSAKU_TR("The clause")},
        },
        runObserved<LazyClauseGeneration>,
    };
}

} // namespace tansaku::sudoku
