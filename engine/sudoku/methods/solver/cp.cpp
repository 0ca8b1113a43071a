// Constraint programming: each house is one all-different constraint, kept arc consistent by
// matching, and a search branches when no constraint can remove anything more.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/methods/shared/domains.h"
#include "engine/sudoku/methods/solver/all_different.h"
#include "engine/sudoku/methods/solver/cp_pictures.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { post, header, loop, match, fail, filter, report, branch, undo };

template <class Observer> class ConstraintSolver {
public:
    ConstraintSolver(const Puzzle& puzzle, Search& search)
        : geometry_(Geometry::of(puzzle)), search_(search), observer_(search),
          domains_(directCandidates(puzzle)), queue_(geometry_.houses.size()),
          local_(puzzle.size()) {}

    void run() {
        std::iota(queue_.begin(), queue_.end(), 0);
        showDomains();
        observer_.step(post,
                       TANSAKU_TR("Post %1 all-different constraints, one for "
                                  "each row, column and box."),
                       queue_.size());
        solve(rootNode);
        search_.exhaust();
    }

private:
    void solve(Node node) {
        while (!queue_.empty()) {
            if (search_.done() || !revise(node, queue_.front())) {
                queue_.clear();
                return;
            }
            // It leaves the queue only now, as its own removals give it nothing more to do.
            queue_.pop_front();
        }
        const int cell = smallestOpenDomain(domains_);
        if (cell < 0) {
            Solution solution(domains_.size());
            std::ranges::transform(domains_, solution.begin(), lowestDigit);
            observer_.submit(node, solution);
            observer_.step(report, TANSAKU_TR("Every domain holds one digit: a solution."));
            return;
        }
        const std::vector<Digits> before = domains_;
        observer_.announce(node, std::popcount(before[cell]));
        for (const int digit : DigitsIn{before[cell]}) {
            const Node child = observer_.open(node, {cell, digit});
            narrow(cell, digitBit(digit));
            showDomains();
            observer_.mark(Role::Focus, cell);
            observer_.step(branch,
                           TANSAKU_TR("Every constraint is arc consistent. Try %1 in "
                                      "%2, which has a smallest domain."),
                           Value{digit}, Variable{cell});
            solve(child);
            if (search_.done()) {
                return;
            }
            domains_ = before;
            observer_.backtrack(child);
            showDomains();
            observer_.mark(Role::Focus, cell);
            observer_.step(undo, TANSAKU_TR("Put the domains back as they were before %1."),
                           Choice{cell, digit});
        }
    }

    bool revise(Node node, int house) {
        const std::vector<int>& cells = geometry_.houses[house];
        std::ranges::transform(cells, local_.begin(), [&](int cell) { return domains_[cell]; });
        const Matching matching = matchDigits(local_);
        if (matching.shortage) {
            observer_.prune(node);
            show(house, matching, *matching.shortage, Role::Conflict);
            observer_.step(fail,
                           TANSAKU_TR("No matching covers %1: the marked cells have too "
                                      "few digits between them, only %2."),
                           Region{house}, std::popcount(matching.shortage->digits));
            return false;
        }
        const std::vector<HallSet> sets = hallSets(local_, matching);
        if (!sets.empty()) {
            show(house, matching, {}, Role::Cause);
            observer_.step(match, TANSAKU_TR("Match each cell of %1 to a digit of its own."),
                           Region{house});
        }
        for (const HallSet& set : sets) {
            show(house, matching, set, Role::Cause);
            exclude(house, set);
        }
        return true;
    }

    void exclude(int house, const HallSet& set) {
        const std::vector<int>& cells = geometry_.houses[house];
        for (int place = 0; place < geometry_.size; ++place) {
            const Digits lost = set.holds(place) ? 0 : local_[place] & set.digits;
            for (const int digit : DigitsIn{lost}) {
                observer_.mark(Role::Removed, cells[place], digit);
            }
            if (lost != 0) {
                narrow(cells[place], local_[place] &= ~lost);
            }
        }
        showDomains();
        if (std::has_single_bit(set.cells)) {
            observer_.step(filter,
                           TANSAKU_TR("%1 is a Hall set of one: it needs %2, so the rest "
                                      "of %3 loses that digit."),
                           Variable{cells[std::countr_zero(set.cells)]},
                           Value{lowestDigit(set.digits)}, Region{house});
        } else {
            observer_.step(filter,
                           TANSAKU_TR("A Hall set: %1 cells have only %1 digits between "
                                      "them, so the rest of %2 loses those digits."),
                           std::popcount(set.cells), Region{house});
        }
    }

    void narrow(int cell, Digits digits) {
        domains_[cell] = digits;
        for (const int house : geometry_.housesOf[cell]) {
            if (std::ranges::find(queue_, house) == queue_.end()) {
                queue_.push_back(house);
            }
        }
    }

    void showDomains() {
        if constexpr (Observer::watching) {
            int candidates = 0;
            for (int cell = 0; cell < std::ssize(domains_); ++cell) {
                const bool fixed = std::has_single_bit(domains_[cell]);
                observer_.set(cell, fixed ? lowestDigit(domains_[cell]) : 0);
                observer_.setCandidates(cell, fixed ? 0 : domains_[cell]);
                candidates += fixed ? 0 : std::popcount(domains_[cell]);
            }
            observer_.measure(0, candidates);
        }
    }

    void show(int house, const Matching& matching, const HallSet& set, Role role) {
        observer_.mark(Role::Region, house);
        for (int place = 0; place < geometry_.size; ++place) {
            if (set.holds(place)) {
                observer_.mark(role, geometry_.houses[house][place]);
            }
        }
        observer_.draw(0, [&] {
            return matchingGraph(geometry_.houses[house], local_, matching, set,
                                 role == Role::Conflict ? Tone::Bad : Tone::Active);
        });
    }

    const Geometry& geometry_;
    Search& search_;
    Observer observer_;
    std::vector<Digits> domains_;
    /// The houses whose cells have lost digits since they were last filtered.
    std::deque<int> queue_;
    /// The domains of the house being filtered.
    std::vector<Digits> local_;
};

} // namespace

Engine<Puzzle> cpEngine() {
    return {
        {
            .id = "cp",
            .name = TANSAKU_TR("Constraint programming"),
            .family = Family::Solver,
            .summary = TANSAKU_TR("Filters each house by a matching, and then branches."),
            .card = {TANSAKU_TR("Each cell, with a domain of digits."),
                     TANSAKU_TR("One all-different constraint for each house."),
                     TANSAKU_TR("Domains of one digit each."),
                     TANSAKU_TR("In every branch some house has no matching: there is "
                                "no solution.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-tough",
            .code = {{post, 0, TANSAKU_TR("post all-different on each house")},
                     {header, 0, TANSAKU_TR("solve(domains):"), noStep},
                     {loop, 1, TANSAKU_TR("for each house that changed:"), noStep},
                     {match, 2, TANSAKU_TR("match its cells to digits")},
                     {fail, 2, TANSAKU_TR("if a cell is left over: fail")},
                     {filter, 2, TANSAKU_TR("reserve each Hall set's digits")},
                     {report, 1, TANSAKU_TR("if all are fixed: report it")},
                     {branch, 1, TANSAKU_TR("try each digit of a least domain:")},
                     {undo, 2, TANSAKU_TR("solve(domains), then undo")}},
            .tree = true,
            .series = {{TANSAKU_TR("Candidates left")}},
            .pictures = {TANSAKU_TR("The matching")},
        },
        runObserved<ConstraintSolver>,
    };
}

} // namespace tansaku::sudoku
