#pragma once

#include "engine/queens/arrangement.h"
#include "engine/queens/methods/report.h"

namespace tansaku::queens {

/// The first series of both engines.
enum Series : std::uint8_t { costSeries, queensSeries, ownSeries };

/// What `anneal` and `tabu` share: the start, the records, the number of queens, and the end.
/// Whatever takes a `line` is one step on that line.
template <class Observer> class LocalSearch {
public:
    LocalSearch(const Puzzle& puzzle, Search& search, Observer& observer)
        : puzzle_(puzzle), search_(search), observer_(observer),
          arrangement_(puzzle, search.goal()), budget_(search.integer("moves")) {}

    Arrangement& arrangement() { return arrangement_; }

    void placeAtRandom(int line) {
        arrangement_.fill(search_.random());
        const bool classic = search_.goal() == Goal::Classic;
        while (classic && arrangement_.tighten(search_.random()) != CellSet::none) {
        }
        showAll();
        observer_.step(line,
                       classic ? TANSAKU_TR("Start with the queens at random, each where "
                                            "she is least attacked. The cost is %1.")
                               : TANSAKU_TR("Start with queens on random free cells, until "
                                            "none is left. The cost is %1."),
                       arrangement_.cost());
        if (classic && arrangement_.size() < puzzle_.classicCount()) {
            giveUpOnRoom();
        }
    }

    /// Hands in each placement of cost 0, and goes on with another number of queens. Then says
    /// whether a move is left to make.
    bool goesOn(int recordLine, int resizeLine) {
        while (!search_.done()) {
            if (arrangement_.cost() != 0) {
                return hasMove();
            }
            reportPlacement(observer_, search_.goal(), rootNode, recordLine,
                            arrangement_.placement());
            changeCount(resizeLine);
        }
        return false;
    }

    void markProposed(const Shift& shift) {
        observer_.mark(Role::Focus, shift.from);
        observer_.mark(Role::Option, shift.to);
    }

    void apply(const Shift& shift) {
        arrangement_.apply(shift);
        observer_.set(shift.from, nothing);
        observer_.set(shift.to, queen);
        observer_.mark(Role::Focus, shift.to);
        observer_.mark(Role::Cause, shift.from);
        observer_.measure(costSeries, arrangement_.cost());
    }

    void showAll() {
        showPlacement(observer_, puzzle_, arrangement_.placement());
        observer_.measure(costSeries, arrangement_.cost());
        observer_.measure(queensSeries, arrangement_.size());
    }

private:
    void changeCount(int line) {
        const int cell = arrangement_.tighten(search_.random());
        if (cell == CellSet::none) {
            giveUpOnRoom();
            return;
        }
        showAll();
        observer_.mark(Role::Focus, cell);
        observer_.step(line,
                       arrangement_.needsCover()
                           ? TANSAKU_TR("Take away the queen on %1, who is least "
                                        "missed, and go on with %2. The cost is %3.")
                           : TANSAKU_TR("Add a queen on %1, where she is least "
                                        "attacked, and go on with %2. The cost is %3."),
                       Variable{cell}, arrangement_.size(), arrangement_.cost());
    }

    bool hasMove() {
        if (arrangement_.queens().size() == arrangement_.openCells().size()) {
            giveUpOnRoom();
            return false;
        }
        if (std::cmp_greater_equal(search_.nodes(), budget_)) {
            search_.giveUp(
                {TANSAKU_TR("The move budget of %1 is used up. A local search rules nothing out."),
                 {budget_}});
            return false;
        }
        // Only the budget ends a search for the best.
        if (optimises(search_.goal())) {
            search_.estimateShare(static_cast<double>(search_.nodes()) /
                                  static_cast<double>(budget_));
        }
        return true;
    }

    void giveUpOnRoom() {
        search_.giveUp({TANSAKU_TR("No move is left to try. A local search rules nothing out.")});
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer& observer_;
    Arrangement arrangement_;
    std::int64_t budget_;
};

inline Option movesOption(double standard) {
    return {.id = "moves",
            .standard = standard,
            .lowest = 1,
            .highest = 1e15,
            .label = TANSAKU_TR("Move budget"),
            .help = TANSAKU_TR("The search ends after trying this many moves.")};
}

inline Card localSearchCard() {
    return {TANSAKU_TR("The cells of k queens, who may attack each other."),
            TANSAKU_TR("A cost: attacking pairs, plus uncovered cells for the fewest queens. In a "
                       "cover, only uncovered cells."),
            TANSAKU_TR("The best placement that reached cost 0."),
            TANSAKU_TR("The moves run out, which says nothing about a better placement.")};
}

} // namespace tansaku::queens
