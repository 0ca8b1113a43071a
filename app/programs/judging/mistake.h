#pragma once

#include "app/programs/events/statement.h"

namespace tansaku::programs {

/// Where a program went wrong.
struct Mistake {
    enum class Kind : std::uint8_t {
        /// It handed in a solution that breaks a rule.
        Broken,
        Repeated,
        /// It sent a bad event or crashed, but only once it was watched.
        Failed,
        // The rest lost a solution.
        Pruned,
        Skipped,
        /// It left a node before trying anything below it, or ended with the node still open.
        Abandoned,
        /// It stood on the solution, and did not hand it in.
        Unreported,
        /// Its bound kept the node in the frontier.
        Misjudged,
        /// Its own board kept a value that it had taken back.
        NotUndone,
        /// It sent no tree to look in.
        Untraced,
    };

    Kind kind = Kind::Broken;
    /// Step 0 stands for the end of the run.
    Place place = {};
    std::vector<Message> sentences = {};
    /// The solution that was lost or wrongly handed in. Empty if it cannot be shown.
    std::vector<int> board = {};
    std::vector<Mark> marks = {};
    /// For a solution that is a sequence of moves: all of them, and how many the program had made
    /// where it was lost, which is then what `board` shows.
    std::vector<int> moves = {};
    int movesMade = 0;

    [[nodiscard]] bool lostSolution() const { return kind >= Kind::Pruned; }
};

/// Its sentences in the reader's language, and then its moves.
QString wordsOf(const Mistake& mistake, const Puzzle& puzzle);
/// The same with its line of source, for where that is not on show.
QString wordsWithLine(const Mistake& mistake, const Puzzle& puzzle);

} // namespace tansaku::programs
