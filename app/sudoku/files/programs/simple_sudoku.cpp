// Simple Sudoku's moves, and its clipboard.

#include "app/sudoku/files/programs/programs.h"

#include <algorithm>

namespace tansaku::files {
namespace {

/// The digits that no row, column or box rules out for a cell.
sudoku::Digits openDigits(const sudoku::Puzzle& puzzle, const std::vector<int>& values, int cell) {
    const int size = puzzle.size();
    const auto boxOf = [&](int other) {
        return std::pair(other / size / puzzle.boxRows, other % size / puzzle.boxColumns);
    };
    sudoku::Digits digits = puzzle.allDigits();
    for (int other = 0; other < puzzle.cellCount(); ++other) {
        if (values[other] != 0 && (other / size == cell / size || other % size == cell % size ||
                                   boxOf(other) == boxOf(cell))) {
            digits &= ~sudoku::digitBit(values[other]);
        }
    }
    return digits;
}

} // namespace

bool isSimpleSudokuMove(QStringView text) {
    const bool shaped = (text.startsWith(u'I') && text.size() == 4) ||
                        (text.startsWith(u'E') && text.size() >= 6 && text.size() <= 14);
    return shaped && std::ranges::all_of(text.sliced(1), isDigit);
}

void playSimpleSudokuMove(Entry& puzzle, const Line& line) {
    constexpr std::size_t mostMoves = 5000;
    const QString text = line.text.trimmed();
    const sudoku::Puzzle& grid = sudokuOf(puzzle);
    Game& game = puzzle.document.game;
    const int cell = text.sliced(1, 2).toInt();
    if (cell >= grid.cellCount() || grid.givens[cell] != 0 || game.played >= mostMoves) {
        fail(line.number, translate("files", "The move “%1” does not fit the puzzle above."), text);
    }
    if (text.startsWith(u'I')) {
        const sudoku::Digits digit =
            text.endsWith(u'0') ? 0 : digitsFrom(text.sliced(3), grid.size(), line.number);
        game.play({{Change::Layer::Values, cell, static_cast<int>(std::bit_width(digit))}});
        return;
    }
    // After the cell come the move's place within one step, and then the digits struck out.
    const Position position = positionOf(puzzle.document.puzzle, game);
    const sudoku::Digits marked =
        position.marks[cell] == 0 ? grid.allDigits() : position.marks[cell];
    const sudoku::Digits left = marked & openDigits(grid, position.values, cell) &
                                ~digitsFrom(text.sliced(5), grid.size(), line.number);
    game.play({{Change::Layer::Marks, cell, static_cast<int>(left)}});
}

bool playClipboard(Entry& puzzle, Entry& state, Entry& candidates) {
    const std::vector<int>& values = sudokuOf(state).givens;
    const sudoku::Puzzle& last = sudokuOf(candidates);
    if (!sudokuOf(puzzle).candidates.empty() || !sudokuOf(state).candidates.empty() ||
        last.candidates.empty() || !extends(values, sudokuOf(puzzle).givens) ||
        !extends(last.givens, values)) {
        return false;
    }
    std::vector<sudoku::Digits> marks(values.size());
    for (int cell = 0; cell < last.cellCount(); ++cell) {
        marks[cell] = values[cell] == 0 ? last.allowed(cell) : 0;
    }
    playPosition(puzzle, values, marks);
    return true;
}

} // namespace tansaku::files
