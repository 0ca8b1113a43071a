#include "app/programs/judging/bug_finder.h"
#include "tests/app/programs/script.h"

#include <cstdlib>

/// The first three bytes choose the puzzle, the goal, and whether the program is plain. Aborts
/// unless the rest gives a sound trace, and a proof only with a confirmed claim.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tansaku;
    static const std::array<Puzzle, 5> puzzles{
        sudoku::fromLine("..343412..434321"), queens::Puzzle{2, 4, {}, {5}},
        maze::uniformPuzzle(3, 2, {maze::Operation::Add, 2}), subset::Puzzle{{5, 5, 3, 2}, 5},
        tiles::Puzzle{2, 2, {0, 2, 1, 3}, {1, 2, 3, 0}}};
    if (size < 3) {
        return 0;
    }
    const Puzzle& puzzle = puzzles.at(data[0] % puzzles.size());
    const std::vector<GoalInfo>& goals = goalsOf(kindOf(puzzle));
    const Request request{.goal = goals[data[1] % goals.size()].goal, .countAll = data[1] >= 'a'};
    const bool plain = data[2] == 'p';
    const testing::Heard heard(
        puzzle, request,
        {reinterpret_cast<const char*>(data) + 3, static_cast<qsizetype>(size - 3)}, plain, 61);
    const auto mistake = programs::findMistake(puzzle, request, plain, *heard.take);
    if (!heard.isSound(puzzle) ||
        heard.outcome.proven != (heard.outcome.claim == Claim::Confirmed) ||
        (mistake &&
         (wordsOf(*mistake, puzzle).isEmpty() || mistake->place.step > heard.trace.lastStep()))) {
        std::abort();
    }
    return 0;
}
