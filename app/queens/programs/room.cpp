#include "app/programs/room.h"

#include "app/queens/programs/queens_dialect.h"

#include <algorithm>

namespace tansaku::programs {
namespace {

using Board = queens::Puzzle;

/// One fixed queen, and a few forbidden cells.
Board constrained(Board board, Random& random) {
    board.fixed = {random.below(board.cellCount())};
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (cell != board.fixed.front() && random.chance(0.15)) {
            board.forbidden.push_back(cell);
        }
    }
    return board;
}

/// An online judge's board is flat and bare, and no small cube has a classic placement.
std::vector<Puzzle> exercises(const Syllabus& syllabus) {
    const bool classic = syllabus.goal == Goal::Classic;
    const bool boards = syllabus.dimensions != 3;
    const bool cubes =
        syllabus.dimensions == 3 || (syllabus.dimensions == 0 && !classic && !syllabus.plain);
    std::vector<Board> bare;
    for (int size = 1; boards && size <= (classic ? 8 : 6); ++size) {
        bare.push_back({2, size});
    }
    for (int size = 1; cubes && size <= 3; ++size) {
        bare.push_back({3, size});
    }
    std::vector<Puzzle> puzzles(bare.begin(), bare.end());
    Random random(syllabus.seed);
    for (const Board& board : syllabus.plain ? std::vector<Board>() : bare) {
        puzzles.emplace_back(constrained(board, random));
        if (board.size > 2) {
            puzzles.emplace_back(constrained(board, random));
        }
    }
    if (boards && !syllabus.plain) {
        puzzles.emplace_back(Board{2, 4, {1, 7, 8, 14}});
    }
    return puzzles;
}

std::vector<Puzzle> simpler(const Puzzle& puzzle) {
    const auto& board = std::get<Board>(puzzle);
    std::vector<Puzzle> puzzles;
    for (int size = 1; size < board.size; ++size) {
        Board corner{board.dimensions, size};
        for (const auto cells : {&Board::fixed, &Board::forbidden}) {
            for (const int cell : board.*cells) {
                if (corner.contains(board.pointOf(cell))) {
                    (corner.*cells).push_back(corner.cellAt(board.pointOf(cell)));
                }
            }
        }
        puzzles.emplace_back(corner);
    }
    for (const auto cells : {&Board::fixed, &Board::forbidden}) {
        for (const int cell : board.*cells) {
            Board freer = board;
            std::erase(freer.*cells, cell);
            puzzles.emplace_back(freer);
        }
    }
    return puzzles;
}

} // namespace

const ProgramRoom& queensRoom() {
    static const ProgramRoom room{
        queensDialect,
        exercises,
        simpler,
        {{"backtracking", TANSAKU_TR("Backtracking"), {Goal::Fewest, Goal::Most}},
         {"rows", TANSAKU_TR("Row by row"), {Goal::Classic}},
         {"local-search", TANSAKU_TR("Local search"), {Goal::Classic}}}};
    return room;
}

} // namespace tansaku::programs
