#include "app/programs/room.h"

#include "app/tiles/programs/tiles_dialect.h"
#include "engine/tiles/moves.h"
#include "engine/tiles/shuffle.h"

namespace tansaku::programs {
namespace {

using Tiles = tiles::Puzzle;

/// An online judge's puzzle is 3×3, with the blank last.
std::vector<Puzzle> exercises(const Syllabus& syllabus) {
    Random random(syllabus.seed);
    const int side = syllabus.plain ? 3 : 2;
    const Tiles smallest = tiles::orderedPuzzle(side, side);
    Tiles impossible = smallest;
    std::swap(impossible.start[0], impossible.start[1]);
    std::vector<Puzzle> puzzles{smallest, tiles::shuffled(smallest, 1, random.next()), impossible};
    if (!syllabus.plain) {
        Tiles otherTarget = tiles::orderedPuzzle(3, 2);
        otherTarget.target = tiles::blankFirst(otherTarget.cellCount());
        for (const Tiles& shape : {smallest, tiles::orderedPuzzle(2, 3), otherTarget}) {
            for (int round = 0; round < 4; ++round) {
                puzzles.emplace_back(tiles::shuffled(shape, std::nullopt, random.next()));
            }
        }
    }
    for (int moves = 5; moves <= 22; ++moves) {
        puzzles.emplace_back(tiles::shuffled(tiles::orderedPuzzle(3, 3), moves, random.next()));
    }
    return puzzles;
}

/// The boards along a shortest solution, from the target backwards.
std::vector<Puzzle> simpler(const Puzzle& puzzle) {
    Tiles nearer = std::get<Tiles>(puzzle);
    const Outcome best =
        solve(puzzle, fastestEngine(PuzzleKind::Tiles).id, {.goal = Goal::Shortest});
    std::vector<Puzzle> puzzles;
    for (const int tile : best.solution.value_or(Solution())) {
        tiles::slide(nearer.start, tile);
        puzzles.emplace(puzzles.begin(), nearer);
    }
    return puzzles;
}

} // namespace

const ProgramRoom& tilesRoom() {
    static const ProgramRoom room{
        tilesDialect,
        exercises,
        simpler,
        {{"best-first", TANSAKU_TR("Best-first search"), {Goal::Shortest}}}};
    return room;
}

} // namespace tansaku::programs
