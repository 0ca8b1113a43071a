#pragma once

// Advice on a game in progress. Every call may take a while on a large grid, so it belongs off the
// GUI thread; once stopped it returns soon, with `Hint::Kind::Nothing` or an unsettled check.

#include "engine/sudoku/puzzle.h"
#include "engine/sudoku/techniques/step.h"

#include <stop_token>

namespace tansaku::sudoku {

/// What the player has on the board. Either list may be empty, or else has an entry for each cell.
struct Attempt {
    /// 0 for a blank. Givens may be included or left out.
    std::vector<int> digits = {};
    /// The candidates that the player has left in each blank; 0 where they have made no marks.
    /// Marks that the digits in sight have all ruled out count as none.
    std::vector<Digits> marks = {};

    bool operator==(const Attempt&) const = default;
};

/// A hint, with what only sudoku adds to one.
struct Advice : Hint {
    /// For a move: its technique and difficulty, and in `proof` a chain's reasoning link by link.
    std::optional<Step> step = {};
    bool severalSolutions = false;
};

/// A wrong entry or a wrong elimination if there is one, and otherwise the simplest step. Wrong
/// means that no solution is left. Throws `Refusal` for an attempt that does not fit the puzzle.
Advice hint(const Puzzle& puzzle, const Attempt& attempt = {}, const std::stop_token& stop = {});

/// Every step available now, simplest first; or, alone, the mistake or the reason for no step.
std::vector<Advice> allHints(const Puzzle& puzzle, const Attempt& attempt = {},
                             const std::stop_token& stop = {});

/// Every step of one technique that is available now, simplest first. None after a mistake.
std::vector<Advice> hintsUsing(const Puzzle& puzzle, const Attempt& attempt, Technique technique,
                               const std::stop_token& stop = {});

Check check(const Puzzle& puzzle, const Attempt& attempt, const std::stop_token& stop = {});

/// The index of the latest position of a game that is proved to lead to a solution.
std::optional<int> lastGoodPosition(const Puzzle& puzzle, const std::vector<Attempt>& history,
                                    const std::stop_token& stop = {});

/// Each blank's candidates: its marks, or every digit where it has none, less the digits it sees.
std::vector<Digits> candidatesOf(const Puzzle& puzzle, const Attempt& attempt);

/// Makes a hint's move. A cell that loses a candidate has the rest of them marked.
Attempt follow(const Puzzle& puzzle, const Attempt& attempt, const Hint& hint);

} // namespace tansaku::sudoku
