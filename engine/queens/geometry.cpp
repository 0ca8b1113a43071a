#include "engine/queens/geometry.h"

#include "engine/queens/rays.h"

namespace tansaku::queens {
namespace {

/// How far apart the numbers of neighbours along the axis are.
int strideOf(const Puzzle& puzzle, int axis) {
    return std::array{1, puzzle.size, puzzle.size * puzzle.size}[axis];
}

} // namespace

int lineCount(const Puzzle& puzzle) {
    return puzzle.dimensions * puzzle.classicCount();
}

int lineThrough(const Puzzle& puzzle, int cell, int axis) {
    const int stride = strideOf(puzzle, axis);
    return (axis * puzzle.classicCount()) + (cell / stride / puzzle.size * stride) +
           (cell % stride);
}

std::vector<int> cellsOfLine(const Puzzle& puzzle, int line) {
    const int stride = strideOf(puzzle, line / puzzle.classicCount());
    const int index = line % puzzle.classicCount();
    std::vector<int> cells(puzzle.size);
    for (int along = 0; along < puzzle.size; ++along) {
        cells[along] = (((index / stride * puzzle.size) + along) * stride) + (index % stride);
    }
    return cells;
}

CellSet freeCells(const Puzzle& puzzle, const std::vector<int>& queens) {
    CellSet free(puzzle.cellCount());
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        free.insert(cell);
    }
    for (const int cell : puzzle.forbidden) {
        free.erase(cell);
    }
    for (const int cell : queens) {
        free.erase(cell);
        forEachAttacked(puzzle, cell, [&](int attacked) { free.erase(attacked); });
    }
    return free;
}

CellSet allowedCells(const Puzzle& puzzle, Goal goal, const std::vector<int>& queens) {
    if (goal != Goal::Cover) {
        return freeCells(puzzle, queens);
    }
    CellSet allowed = freeCells(puzzle, {});
    for (const int cell : queens) {
        allowed.erase(cell);
    }
    return allowed;
}

std::vector<int> boardWith(const Puzzle& puzzle, const std::vector<int>& queens) {
    std::vector<int> board(puzzle.cellCount(), nothing);
    for (const int cell : queens) {
        board[cell] = queen;
    }
    return board;
}

Solution inOrder(std::vector<int> queens) {
    std::ranges::sort(queens);
    return queens;
}

void Covers::fill(int cell) {
    CellSet& set = sets_[cell] = CellSet(puzzle_.cellCount());
    set.insert(cell);
    forEachAttacked(puzzle_, cell, [&](int attacked) { set.insert(attacked); });
}

} // namespace tansaku::queens
