// Branches where a queen is needed most: on the cell that is hardest to cover for `fewest`, and on
// the line with the least room otherwise. A cell that has been tried is ruled out for its later
// siblings, so no placement is met twice.

#include "engine/queens/methods/report.h"
#include "engine/queens/needs.h"
#include "engine/search/engine.h"

namespace tansaku::queens {
namespace {

enum Line : std::uint8_t { header, record, bound, pick, fail, force, loop, place, lift, skip };

struct State {
    /// No queen covers these.
    CellSet uncovered;
    /// The uncovered cells that have not been ruled out.
    CellSet safe;
    std::vector<int> queens;
};

template <class Observer> class Propagation {
public:
    Propagation(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), goal_(search.goal()), observer_(search),
          covers_(puzzle) {}

    void run() {
        const CellSet free = freeCells(puzzle_, puzzle_.fixed);
        expand(rootNode, {free, free, puzzle_.fixed});
        search_.exhaust();
    }

private:
    void expand(Node node, State state) {
        while (!search_.done() && !recorded(node, state) && !bounded(node, state)) {
            const Need need =
                goal_ == Goal::Fewest
                    ? hardestCell(covers_, state.uncovered, state.safe)
                    : tightestLine(puzzle_, state.queens, state.safe, goal_ == Goal::Classic);
            if (need.options.empty()) {
                failAt(node, need);
                return;
            }
            // For `most` a line may stay empty, so its last cell is still a choice.
            if (need.options.size() > 1 || goal_ == Goal::Most) {
                branch(node, state, need);
                return;
            }
            const int cell = need.options.front();
            addQueen(state, cell);
            markSubject(need, Role::Cause);
            observer_.step(
                force,
                goal_ == Goal::Fewest
                    ? TANSAKU_TR("Only a queen on %2 can still cover %1, so place her at once.")
                    : TANSAKU_TR("The only safe cell in %1 is %2, so place a queen there at once."),
                subjectOf(need), Variable{cell});
        }
    }

    bool recorded(Node node, const State& state) {
        const auto size = std::ssize(state.queens);
        const bool finished =
            goal_ == Goal::Classic
                ? size == puzzle_.classicCount()
                : (goal_ == Goal::Fewest ? state.uncovered : state.safe).empty() &&
                      search_.worthwhile(size);
        if (finished) {
            reportPlacement(observer_, goal_, node, record, state.queens);
        }
        return finished;
    }

    bool bounded(Node node, const State& state) {
        if (goal_ == Goal::Classic || !search_.target()) {
            return false;
        }
        const auto placed = std::ssize(state.queens);
        const bool fewest = goal_ == Goal::Fewest;
        const int more = fewest ? queensNeeded(state) : roomLeft(puzzle_, state.safe);
        if (search_.worthwhile(placed + more)) {
            return false;
        }
        observer_.prune(node);
        if constexpr (Observer::watching) {
            markAll(Role::Cause, (fewest ? state.uncovered : state.safe).cells());
        }
        observer_.step(bound,
                       fewest ? TANSAKU_TR("With %1 placed, covering the rest takes at least %2 "
                                           "more. That cannot beat the record of %3.")
                              : TANSAKU_TR("With %1 placed, the open lines take at most %2 more. "
                                           "That cannot beat the record of %3."),
                       placed, more, *search_.target());
        return true;
    }

    /// No queen will cover more of the uncovered cells than the best one does now.
    int queensNeeded(const State& state) {
        int gain = 1;
        for (const int cell : state.safe.cells()) {
            gain = std::max(gain, covers_[cell].countShared(state.uncovered));
        }
        return (state.uncovered.size() + gain - 1) / gain;
    }

    void failAt(Node node, const Need& need) {
        observer_.prune(node);
        markSubject(need, Role::Conflict);
        observer_.step(
            fail,
            goal_ == Goal::Fewest
                ? TANSAKU_TR("Dead end: every cell that could cover %1 is attacked or ruled out.")
                : TANSAKU_TR("Dead end: %1 needs a queen, and has no safe cell."),
            subjectOf(need));
    }

    void branch(Node node, State& state, const Need& need) {
        observer_.announce(node, std::ssize(need.options) + (goal_ == Goal::Most ? 1 : 0));
        if (goal_ == Goal::Fewest) {
            markSubject(need, Role::Cause);
        }
        markAll(Role::Option, need.options);
        observer_.step(
            pick,
            goal_ == Goal::Fewest
                ? TANSAKU_TR("%1 is the hardest cell to cover: only %2 safe cells reach it.")
                : TANSAKU_TR("Branch on %1, which has the fewest safe cells: %2."),
            subjectOf(need), need.options.size());

        for (const int cell : need.options) {
            const Node child = observer_.open(node, {cell, queen});
            State next = state;
            addQueen(next, cell);
            observer_.step(place, TANSAKU_TR("Try a queen on %1."), Variable{cell});
            expand(child, std::move(next));
            if (search_.done()) {
                return;
            }
            state.safe.erase(cell);
            observer_.backtrack(child);
            show(state);
            observer_.mark(Role::Focus, cell);
            observer_.step(lift,
                           TANSAKU_TR("Everything with a queen on %1 has been tried: "
                                      "lift her, and rule that cell out."),
                           Variable{cell});
        }
        if (goal_ == Goal::Most) {
            leaveEmpty(node, state, need);
        }
    }

    void leaveEmpty(Node node, const State& state, const Need& need) {
        const Node child = observer_.open(node, {need.options.back(), -queen});
        markSubject(need, Role::Cause);
        observer_.step(skip, TANSAKU_TR("Try leaving %1 empty."), subjectOf(need));
        expand(child, state);
        if (search_.done()) {
            return;
        }
        observer_.backtrack(child);
        show(state);
        observer_.step(skip, TANSAKU_TR("Every choice for %1 has been tried."), subjectOf(need));
    }

    void addQueen(State& state, int cell) {
        state.queens.push_back(cell);
        state.uncovered -= covers_[cell];
        state.safe -= covers_[cell];
        observer_.set(cell, queen);
        observer_.mark(Role::Focus, cell);
    }

    [[nodiscard]] Argument subjectOf(const Need& need) const {
        return goal_ == Goal::Fewest ? Argument(Variable{need.subject}) : Region{need.subject};
    }

    void markSubject(const Need& need, Role role) {
        if constexpr (Observer::watching) {
            markAll(role, goal_ == Goal::Fewest ? std::vector{need.subject}
                                                : cellsOfLine(puzzle_, need.subject));
        }
    }

    void markAll(Role role, const std::vector<int>& cells) {
        for (const int cell : cells) {
            observer_.mark(role, cell);
        }
    }

    void show(const State& state) {
        if constexpr (Observer::watching) {
            std::vector<int> board = boardWith(puzzle_, state.queens);
            for (const int cell : state.uncovered.cells()) {
                board[cell] = state.safe.contains(cell) ? nothing : ruledOut;
            }
            observer_.setAll(board);
        }
    }

    const Puzzle& puzzle_;
    Search& search_;
    Goal goal_;
    Observer observer_;
    Covers covers_;
};

} // namespace

Engine<Puzzle> propagateEngine() {
    return {
        {
            .id = "propagate",
            .name = TANSAKU_TR("Constraint propagation"),
            .family = Family::Propagation,
            .summary = TANSAKU_TR(
                "Branches where the fewest cells are left, and places forced queens at once."),
            .card = {TANSAKU_TR("Each cell: a queen, ruled out or still open."),
                     TANSAKU_TR(
                         "A cell or a line that needs a queen must keep a safe cell for her."),
                     TANSAKU_TR("The best placement, with every branch tried or bounded."),
                     TANSAKU_TR("No placement meets the goal: every branch ran into a dead end.")},
            .goals = {Goal::Fewest, Goal::Most, Goal::Classic},
            .complete = true,
            .code = {{header, 0, TANSAKU_TR("search():"), noStep},
                     {record, 1, TANSAKU_TR("if finished: record the placement")},
                     {bound, 1, TANSAKU_TR("if the record is out of reach: prune")},
                     {pick, 1, TANSAKU_TR("pick the tightest cell or line")},
                     {fail, 1, TANSAKU_TR("if it has no safe cell: fail")},
                     {force, 1, TANSAKU_TR("if one is forced: place it, repeat")},
                     {loop, 1, TANSAKU_TR("for each of its safe cells c:"), noStep},
                     {place, 2, TANSAKU_TR("place a queen on c; search()")},
                     {lift, 2, TANSAKU_TR("lift her; rule c out")},
                     {skip, 1, TANSAKU_TR("for most: leave it empty; search()")}},
            .tree = true,
        },
        runObserved<Propagation>,
    };
}

} // namespace tansaku::queens
