// The puzzle as clauses, solved by CaDiCaL. The library keeps its decisions to itself, so the trace
// is coarse: what it fixes without guessing, and each clause that it learns from a conflict.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/encodings/clauses.h"
#include "engine/sudoku/methods/solver/sat/sat_pictures.h"

#include <cadical.hpp>

#include <optional>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t {
    encode,
    loop,
    propagate,
    guess,
    decide,
    conflict,
    refute,
    report,
    block
};
enum Series : std::uint8_t { conflictSeries, lengthSeries };

constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;

template <class Observer> class Satisfiability : CaDiCaL::Terminator, CaDiCaL::Learner {
public:
    Satisfiability(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), cover_(puzzle) {
        solver_.set("quiet", 1);
        solver_.set("seed", search.random().below(1'000'000'000));
        solver_.connect_terminator(this);
        solver_.connect_learner(this);
    }

    void run() {
        if (!addClauses()) {
            return;
        }
        while (!search_.done()) {
            solver_.simplify(0);
            showFixed();
            observer_.step(decide, TANSAKU_TR("CaDiCaL takes over. It keeps any guesses to itself, "
                                              "and shows only what it learns."));
            observer_.flush();
            const int answer = solver_.solve();
            if (answer == unsatisfiable) {
                if (pictures_) {
                    pictures_->showRefutation();
                }
                observer_.step(
                    refute,
                    search_.solutionsFound() == 0
                        ? TANSAKU_TR("The clauses contradict each other: there is no solution.")
                        : TANSAKU_TR("The clauses now contradict each other: there is "
                                     "no other solution."));
                search_.exhaust();
            }
            if (answer != satisfiable) {
                return;
            }
            reportAndBlock();
        }
    }

private:
    bool addClauses() {
        Clauses clauses(cover_);
        for (int clause = 0; clause < clauses.size(); ++clause) {
            if (search_.done()) {
                return false;
            }
            for (const int literal : clauses[clause]) {
                solver_.add(literal);
            }
            solver_.add(0);
        }
        showOptions([](int) { return 0; });
        observer_.measure(conflictSeries, 0);
        const int clauseCount = clauses.size();
        if constexpr (Observer::watching) {
            pictures_.emplace(cover_, std::move(clauses), search_).showEncoding();
        }
        observer_.step(
            encode,
            TANSAKU_TR("Encode the puzzle. Variables, one for each candidate: %1. Clauses: %2."),
            cover_.options.size(), clauseCount);
        return true;
    }

    /// `truth` is positive for a literal that is known to hold, and negative for one that cannot.
    /// Returns how many are known either way.
    template <class Truth> int showOptions(const Truth& truth) {
        int known = 0;
        if constexpr (Observer::watching) {
            std::vector<int> board = puzzle_.givens;
            std::vector<Digits> candidates(board.size());
            for (int option = 0; option < std::ssize(cover_.options); ++option) {
                const auto [cell, digit] = cover_.options[option];
                const int value = truth(literalOf(option));
                board[cell] = value > 0 ? digit : board[cell];
                candidates[cell] |= value == 0 ? digitBit(digit) : 0;
                known += value == 0 ? 0 : 1;
            }
            observer_.setAll(board);
            observer_.setAllCandidates(candidates);
        }
        return known;
    }

    void showFixed() {
        const int known = showOptions([&](int literal) { return solver_.fixed(literal); });
        if (pictures_) {
            pictures_->showFacts();
        }
        observer_.step(propagate,
                       TANSAKU_TR("Without a guess, the clauses settle %1 of the %2 variables."),
                       known, cover_.options.size());
    }

    void reportAndBlock() {
        std::vector<int> chosen;
        for (int option = 0; option < std::ssize(cover_.options); ++option) {
            if (solver_.val(literalOf(option)) > 0) {
                chosen.push_back(option);
            }
        }
        showOptions([&](int literal) { return solver_.val(literal) > 0 ? 1 : -1; });
        observer_.submit(rootNode, cover_.board(chosen));
        observer_.step(report,
                       TANSAKU_TR("Every clause is true: a solution. Conflicts so far: %1."),
                       search_.nodes());
        if (search_.done()) {
            return;
        }
        std::vector<int> blocking;
        for (const int option : chosen) {
            blocking.push_back(-literalOf(option));
            solver_.add(blocking.back());
            observer_.mark(Role::Cause, cover_.options[option].variable);
        }
        solver_.add(0);
        if (pictures_) {
            pictures_->showBlocking(blocking);
        }
        observer_.step(
            block, TANSAKU_TR("Add a clause that forbids this solution: some blank must differ."));
    }

    bool terminate() override { return search_.done(); }

    /// Each learned clause is one conflict, and one node of this engine.
    bool learning(int /*size*/) override {
        search_.countNodes();
        clause_.clear();
        return Observer::watching;
    }

    void learn(int literal) override {
        if (literal != 0) {
            clause_.push_back(literal);
            return;
        }
        observer_.measure(conflictSeries, search_.nodes());
        observer_.measure(lengthSeries, clause_.size());
        if (pictures_) {
            pictures_->showLearned(clause_);
        }
        if (clause_.empty()) {
            observer_.step(
                conflict,
                TANSAKU_TR("Conflict %1 rests on no guess, so the clause learned is empty."),
                search_.nodes());
        } else if (clause_.size() == 1) {
            showUnit(choiceOf(cover_, clause_.front()));
        } else {
            observer_.step(conflict,
                           TANSAKU_TR("Conflict %1 teaches a clause of %2 literals, of "
                                      "which one at least must hold."),
                           search_.nodes(), clause_.size());
        }
    }

    void showUnit(Choice fact) {
        if (fact.value < 0) {
            observer_.removeCandidate(fact.variable, -fact.value);
        } else {
            observer_.set(fact.variable, fact.value);
            observer_.setCandidates(fact.variable, 0);
        }
        observer_.step(conflict, TANSAKU_TR("Conflict %1 teaches a fact that needs no guess: %2."),
                       search_.nodes(), fact);
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    ExactCover cover_;
    CaDiCaL::Solver solver_;
    std::vector<int> clause_;
    /// Empty in a silent run.
    std::optional<ClausePictures> pictures_;
};

} // namespace

Engine<Puzzle> satEngine() {
    return {
        {
            .id = "sat",
            .name = TANSAKU_TR("SAT solver"),
            .family = Family::Solver,
            .summary = TANSAKU_TR("Writes the puzzle as clauses for CaDiCaL, which "
                                  "learns a new clause from each conflict."),
            .card = {TANSAKU_TR("One Boolean for each cell and digit."),
                     TANSAKU_TR("Clauses: at least one, and no two, for each cell and "
                                "for each digit of a house."),
                     TANSAKU_TR("An assignment that makes every clause true."),
                     TANSAKU_TR("No solution: the solver derived the empty clause.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .coarse = true,
            .revision = 2,
            .showcase = "sudoku-six-tough",
            .code = {{encode, 0, TANSAKU_TR("write the rules as clauses")},
                     {loop, 0, TANSAKU_TR("repeat:"), noStep},
                     {propagate, 1, TANSAKU_TR("fix what the clauses force")},
                     {guess, 1, TANSAKU_TR("until every clause is true:"), noStep},
                     {decide, 2, TANSAKU_TR("guess, and propagate"), sinceRevision(2)},
                     {conflict, 2, TANSAKU_TR("on a conflict: learn, jump back")},
                     {refute, 2, TANSAKU_TR("if no guess is to blame: stop")},
                     {report, 1, TANSAKU_TR("report the solution")},
                     {block, 1, TANSAKU_TR("add a clause that forbids it")}},
            .series = {{TANSAKU_TR("Conflicts")}, {TANSAKU_TR("Clause length"), 1}},
            .pictures = {TANSAKU_TR("Clauses and their causes"), TANSAKU_TR("Learned clauses")},
            .leadingPictures = 2,
        },
        runObserved<Satisfiability>,
    };
}

} // namespace tansaku::sudoku
