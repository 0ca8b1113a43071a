#pragma once

// For methods that know how many solutions there are before they have built any.

#include "engine/search/search.h"

#include <limits>

namespace tansaku::sudoku {

/// A number of ways. Sums and products stick at `countless`, which no request's limit exceeds, so
/// a stuck count is never reported as exact.
using Ways = std::uint64_t;
constexpr Ways countless = std::numeric_limits<Ways>::max();

constexpr Ways addWays(Ways first, Ways second) {
    return first > countless - second ? countless : first + second;
}

constexpr Ways multiplyWays(Ways first, Ways second) {
    const Count product = Count{first} * second;
    return product > countless ? countless : static_cast<Ways>(product);
}

/// For a sentence or a table. A count past 63 bits is shown rounded.
inline Argument shown(Ways ways) {
    return ways > countless / 2 ? Argument(static_cast<double>(ways)) : Argument(ways);
}

/// Whether solutions after the first must be built, and not merely counted.
inline bool wantsAnother(Search& search) {
    return !search.done() && (search.request().listAll || search.goal() == Goal::Unique);
}

/// Ends a run that has counted `total` solutions, and has handed in those that were wanted.
inline void settleCount(Search& search, Ways total) {
    if ((search.goal() == Goal::Count ? total >= search.solutionsWanted()
                                      : total > search.solutionsWanted()) &&
        total != countless) {
        search.note(
            {TANSAKU_TR("Without building them all, the method counted %1."), {shown(total)}});
    }
    if (!search.done()) {
        search.addCount(total - search.solutionsFound());
        search.exhaust();
    }
}

} // namespace tansaku::sudoku
