#pragma once

// What the methods that iterate on numbers have in common.

#include "engine/search/search.h"

#include <cmath>
#include <numbers>

namespace tansaku::sudoku {

/// Picks the iterations to show: every one at first, then ever fewer, so that a run of a million
/// takes about a thousand steps to watch.
class Pace {
public:
    /// Whether the iteration is early enough to be told line by line.
    static bool tellsInFull(std::int64_t iteration) { return iteration <= 3; }

    bool due(std::int64_t iteration) {
        if (iteration < next_) {
            return false;
        }
        next_ = iteration + 1 + (iteration / 128);
        return true;
    }

private:
    std::int64_t next_ = 0;
};

/// A standard normal deviate, by the Box–Muller transform.
inline double normalDeviate(Random& random) {
    const double radius = std::sqrt(-2 * std::log(1 - random.unit()));
    return radius * std::cos(2 * std::numbers::pi * random.unit());
}

/// `Search::done` for work that comes in long or uneven pieces: it always reads the clock.
inline bool doneByTheClock(Search& search) {
    // `done` looks at the clock only once in so many calls.
    while (!search.done()) {
        if (!search.interrupted()) {
            return false;
        }
    }
    return true;
}

/// The option that ends a method which cannot tell that there is no solution.
inline Option iterationBudget(double standard) {
    return {.id = "iterations",
            .standard = standard,
            .lowest = 1,
            .highest = 1e12,
            .label = TANSAKU_TR("Iterations"),
            .help = TANSAKU_TR("How many iterations to run before giving up.")};
}

inline Option restartPeriod(double standard) {
    return {.id = "restart",
            .standard = standard,
            .lowest = 10,
            .highest = 1e9,
            .label = TANSAKU_TR("Restart after"),
            .help = TANSAKU_TR("Iterations between random restarts.")};
}

/// Counts iterations against the `iterationBudget` option.
class Iterations {
public:
    explicit Iterations(Search& search) : search_(search), budget_(search.integer("iterations")) {}

    /// Begins another, worth so many nodes, unless the run must end.
    bool next(std::uint64_t nodes = 1) {
        if (count_ == budget_) {
            search_.giveUp({TANSAKU_TR("No solution had appeared by iteration %1, the "
                                       "last allowed."),
                            {budget_}});
        }
        if (search_.done()) {
            return false;
        }
        search_.countNodes(nodes);
        ++count_;
        return true;
    }
    /// From 1.
    [[nodiscard]] std::int64_t count() const { return count_; }

private:
    Search& search_;
    std::int64_t budget_;
    std::int64_t count_ = 0;
};

} // namespace tansaku::sudoku
