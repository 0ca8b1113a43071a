#pragma once

// The one door to every puzzle and engine, for code that should name none of them.

#include "engine/maze/puzzle.h"
#include "engine/queens/puzzle.h"
#include "engine/search/rules.h"
#include "engine/search/verdict.h"
#include "engine/subset/puzzle.h"
#include "engine/sudoku/puzzle.h"
#include "engine/tiles/puzzle.h"

#include <array>
#include <variant>

namespace tansaku {

using Puzzle =
    std::variant<sudoku::Puzzle, queens::Puzzle, maze::Puzzle, subset::Puzzle, tiles::Puzzle>;

/// In the order of the variant.
enum class PuzzleKind : std::uint8_t { Sudoku, Queens, Maze, Subset, Tiles };
inline constexpr std::array puzzleKinds{PuzzleKind::Sudoku, PuzzleKind::Queens, PuzzleKind::Maze,
                                        PuzzleKind::Subset, PuzzleKind::Tiles};

inline PuzzleKind kindOf(const Puzzle& puzzle) {
    return static_cast<PuzzleKind>(puzzle.index());
}
/// The word that the command line and saved files use.
std::string_view kindId(PuzzleKind kind);
std::optional<PuzzleKind> kindFromId(std::string_view id);

/// The default first.
const std::vector<GoalInfo>& goalsOf(PuzzleKind kind);
std::vector<const Description*> enginesOf(PuzzleKind kind);
/// Null when that puzzle has no such engine.
const Description* findEngine(PuzzleKind kind, std::string_view id);
const Description& fastestEngine(PuzzleKind kind);

/// Throws `Refusal` for a puzzle out of range.
void validate(const Puzzle& puzzle);
/// One sentence for each way in which the givens already break a rule.
std::vector<Message> contradictionsOf(const Puzzle& puzzle);
/// The same, of the rules that hold under that goal.
std::vector<Message> contradictionsUnder(const Puzzle& puzzle, Goal goal);
/// Each variable's value before the search starts.
std::vector<int> startingBoard(const Puzzle& puzzle);
/// Each variable's value in a solution.
std::vector<int> solvedBoard(const Puzzle& puzzle, const Solution& solution);
/// Names the parts of a copy of the puzzle.
Namer namerOf(const Puzzle& puzzle);
/// The outcome in that puzzle's words.
Verdict verdictOf(PuzzleKind kind, Goal goal, const Outcome& outcome);

/// Runs an engine on the calling thread, silently unless given a recorder. A recorded run ends
/// with one more step, which shows the solution and states the verdict. Throws `Refusal` for a
/// puzzle, engine, goal or option that does not fit.
Outcome solve(const Puzzle& puzzle, std::string_view engineId, const Request& request,
              Recorder* recorder = nullptr);

} // namespace tansaku
