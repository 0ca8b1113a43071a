#pragma once

// What someone's own program needs of a puzzle. Each puzzle answers in app/PUZZLE/programs/.

#include "app/programs/dialect.h"
#include "app/rooms.h"

namespace tansaku::programs {

/// What the puzzles of a check have to suit.
struct Syllabus {
    Goal goal = Goal::First;
    bool plain = false;
    /// 0 unless the puzzle has a choice of them, and one was made.
    int dimensions = 0;
    std::uint64_t seed = 1;
};

/// A short solver to begin from. Its text is resources/solvers/KIND-ID.py.
struct Starter {
    std::string_view id;
    Text name;
    /// The first is the one to turn to.
    std::vector<Goal> goals;
};

/// Its functions get only puzzles of its own kind.
struct ProgramRoom {
    /// The result refers to the puzzle, which must outlive it.
    std::unique_ptr<Dialect> (&dialect)(const Puzzle&, Goal);
    /// Small puzzles first, with the awkward ones among them. Plain search solves each at once.
    std::vector<Puzzle> (&exercises)(const Syllabus&);
    /// Valid puzzles that are a little simpler, the boldest first. None leads back to this one.
    std::vector<Puzzle> (&simpler)(const Puzzle&);
    std::vector<Starter> starters;
};

#define TANSAKU_DECLARE(puzzle) const ProgramRoom& puzzle##Room();
TANSAKU_ROOMS(TANSAKU_DECLARE)
#undef TANSAKU_DECLARE

inline const ProgramRoom& roomOf(PuzzleKind kind) {
#define TANSAKU_LIST(puzzle) puzzle##Room,
    static constexpr std::array rooms{TANSAKU_ROOMS(TANSAKU_LIST)};
#undef TANSAKU_LIST
    return rooms.at(static_cast<std::size_t>(kind))();
}

} // namespace tansaku::programs
