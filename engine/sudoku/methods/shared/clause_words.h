#pragma once

#include "engine/sudoku/encodings/clauses.h"

namespace tansaku::sudoku {

/// The rule that a clause of the encoding states.
inline Message meaningOf(const ExactCover& cover, const Clauses& clauses, int clause) {
    const std::span<const int> literals = clauses[clause];
    if (clause >= std::ssize(cover.groups)) {
        return {TANSAKU_TR("not both %1 and %2"),
                {choiceOf(cover, -literals[0]), choiceOf(cover, -literals[1])}};
    }
    const ExactCover::Group& group = cover.groups[clause];
    if (group.isCell()) {
        return {TANSAKU_TR("%1 needs a digit"), {group.place()}};
    }
    return {TANSAKU_TR("%2 needs its %1"), {Value{group.digit}, group.place()}};
}

} // namespace tansaku::sudoku
