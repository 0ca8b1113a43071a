// A search of the terms that the rules in term.h can reach. Nothing is ever undone: each term is
// a value of its own, and waits in the frontier until it is rewritten to its normal form.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/methods/rules/rewrite/rewrite_pictures.h"
#include "engine/sudoku/methods/rules/rewrite/term.h"
#include "engine/sudoku/methods/shared/memory_budget.h"

#include <algorithm>
#include <deque>

namespace tansaku::sudoku {
namespace {

using namespace rewriting;

enum Line : std::uint8_t { start, take, loop, strike, settle, fail, report, choose };
enum class Strategy : std::uint8_t { DepthFirst, BreadthFirst, OnePath };

/// Atoms keep their places, so here an atom's position is its cell.
Solution valuesOf(const Term& term) {
    Solution values(term.size());
    std::ranges::transform(term, values.begin(), &Atom::value);
    return values;
}

template <class Observer> class Rewriting {
public:
    Rewriting(const Puzzle& puzzle, Search& search)
        : search_(search), observer_(search), budget_(search),
          strategy_(static_cast<Strategy>(search.integer("strategy"))), frontier_{{termOf(puzzle)}},
          termBytes_(sizeof(ReachedTerm) + (sizeof(Atom) * puzzle.givens.size())) {}

    void run() {
        show(frontier_.front().term);
        observer_.step(start, TANSAKU_TR("The board is one term of %1 cell atoms."),
                       frontier_.front().term.size());
        while (!frontier_.empty() && !search_.done() &&
               budget_.fits(termBytes_ * std::ssize(frontier_))) {
            ReachedTerm reached = takeNext();
            normalise(reached);
            if (search_.done()) {
                return;
            }
            if (!reached.term.empty()) {
                expand(reached);
            }
            if (reached.node != rootNode) {
                observer_.close(reached.node);
            }
        }
        if (skipped_) {
            search_.giveUp(
                {TANSAKU_TR("Only one path was followed, which says nothing of the other terms.")});
        }
        search_.exhaust();
    }

private:
    struct ReachedTerm {
        Term term;
        Node node = rootNode;
        /// The last rewrite, near which the next redex is likeliest.
        Redex redex = {};
    };

    ReachedTerm takeNext() {
        ReachedTerm reached = std::move(frontier_.front());
        frontier_.pop_front();
        observer_.measure(0, std::ssize(frontier_));
        if (reached.redex.rule == Rule::Choose) {
            observer_.visit(reached.node);
            show(reached.term);
            observer_.mark(Role::Focus, reached.redex.atom);
            observer_.step(take, TANSAKU_TR("Take up the term in which %1 was chosen."),
                           Choice{reached.redex.atom, reached.redex.digit});
        }
        return reached;
    }

    void normalise(ReachedTerm& reached) {
        std::optional<Redex> redex = findRedex(reached.term, reached.redex.atom);
        for (; redex && !search_.done(); redex = findRedex(reached.term, redex->atom)) {
            observer_.draw(0, [&] { return beforeAndAfter(reached.term, *redex); });
            rewrite(reached.term, *redex);
            show(reached.term);
            if (reached.term.empty()) {
                observer_.prune(reached.node);
            }
            narrate(*redex);
        }
    }

    void expand(const ReachedTerm& reached) {
        std::vector<Redex> redexes = choices(reached.term);
        if (redexes.empty()) {
            observer_.submit(reached.node, valuesOf(reached.term));
            observer_.step(report, TANSAKU_TR("No rule applies, and every atom has a "
                                              "value: this normal form is a solution."));
            return;
        }
        observer_.announce(reached.node, std::ssize(redexes));
        if (strategy_ == Strategy::OnePath) {
            redexes = {search_.random().pick(redexes)};
            skipped_ = true;
        }
        std::ptrdiff_t place = strategy_ == Strategy::BreadthFirst ? std::ssize(frontier_) : 0;
        for (const Redex& redex : redexes) {
            ReachedTerm next{reached.term, observer_.open(reached.node, {redex.atom, redex.digit}),
                             redex};
            rewrite(next.term, redex);
            frontier_.insert(frontier_.begin() + place++, std::move(next));
            observer_.draw(0, [&] { return beforeAndAfter(reached.term, redex); });
            observer_.measure(0, std::ssize(frontier_));
            narrate(redex);
        }
    }

    void narrate(const Redex& redex) {
        const Variable atom{redex.atom};
        const Variable partner{redex.partner};
        const Value digit{redex.digit};
        switch (redex.rule) {
        case Rule::Strike:
            observer_.mark(Role::Cause, redex.atom);
            observer_.removeCandidate(redex.partner, redex.digit);
            observer_.step(strike, TANSAKU_TR("%1 holds %2, so %3 is rewritten without it."), atom,
                           digit, partner);
            break;
        case Rule::Settle:
            observer_.mark(Role::Focus, redex.atom);
            observer_.step(settle,
                           TANSAKU_TR("%1 has the one candidate %2, which becomes its value."),
                           atom, digit);
            break;
        case Rule::Starve:
            observer_.mark(Role::Conflict, redex.atom);
            observer_.step(fail, TANSAKU_TR("%1 has no candidate, so the term becomes ⊥."), atom);
            break;
        case Rule::Clash:
            observer_.mark(Role::Conflict, redex.atom);
            observer_.mark(Role::Conflict, redex.partner);
            observer_.step(fail, TANSAKU_TR("%1 and %2 both hold %3, so the term becomes ⊥."), atom,
                           partner, digit);
            break;
        case Rule::Choose:
            observer_.mark(Role::Option, redex.atom, redex.digit);
            observer_.step(choose,
                           TANSAKU_TR("Only “choose” applies. One term that it reaches "
                                      "has %1 in %2."),
                           digit, atom);
            break;
        }
    }

    void show(const Term& term) {
        for (int cell = 0; Observer::watching && cell < std::ssize(term); ++cell) {
            observer_.set(cell, term[cell].value);
            observer_.setCandidates(cell, term[cell].candidates);
        }
    }

    Search& search_;
    Observer observer_;
    MemoryBudget budget_;
    Strategy strategy_;
    std::deque<ReachedTerm> frontier_;
    double termBytes_;
    bool skipped_ = false;
};

} // namespace

Engine<Puzzle> rewriteEngine() {
    return {
        {
            .id = "rewrite",
            .name = TANSAKU_TR("Term rewriting"),
            .family = Family::Rules,
            .summary = TANSAKU_TR("Rewrites the board, as one term, to normal forms."),
            .card = {TANSAKU_TR("An atom cell(r, c, value, candidates) of a multiset."),
                     TANSAKU_TR("Rewrite rules, one of them non-deterministic."),
                     TANSAKU_TR("The normal forms other than ⊥."),
                     TANSAKU_TR("Every path ends in ⊥: there is no solution. One path "
                                "alone proves nothing.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-nearly",
            .options = {{.id = "strategy",
                         .type = Option::Type::OneOf,
                         .label = TANSAKU_TR("Strategy"),
                         .help = TANSAKU_TR("Search every reachable term, or follow one random "
                                            "path, which can miss the solution."),
                         .alternatives = {{"depth", TANSAKU_TR("Depth first")},
                                          {"breadth", TANSAKU_TR("Breadth first")},
                                          {"one-path", TANSAKU_TR("One path")}}},
                        memoryOption()},
            .code = {{start, 0, TANSAKU_TR("frontier = the puzzle's term")},
                     {take, 0, TANSAKU_TR("for each term of the frontier:")},
                     {loop, 1, TANSAKU_TR("rewrite while a rule matches:"), noStep},
                     {strike, 2, TANSAKU_TR("a value strikes a candidate")},
                     {settle, 2, TANSAKU_TR("a last candidate → the value")},
                     {fail, 2, TANSAKU_TR("no candidate, or a clash → ⊥")},
                     {report, 1, TANSAKU_TR("if no atom is open: report it")},
                     {choose, 1, TANSAKU_TR("add each result of “choose”")}},
            .tree = true,
            .series = {{TANSAKU_TR("Terms in the frontier")}},
            .pictures = {TANSAKU_TR("The term before and after")},
        },
        runObserved<Rewriting>,
    };
}

} // namespace tansaku::sudoku
