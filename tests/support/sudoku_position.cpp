#include "tests/support/sudoku_position.h"

#include <algorithm>

namespace tansaku::testing {

using sudoku::digitBit;

SudokuPosition::SudokuPosition(const sudoku::Puzzle& puzzle, const sudoku::Attempt& attempt)
    : givens(puzzle.givens), digits(puzzle.cellCount()), boxRows_(puzzle.boxRows),
      boxColumns_(puzzle.boxColumns) {
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        const bool marked = !attempt.marks.empty() && attempt.marks[cell] != 0;
        candidates.push_back(puzzle.allowed(cell) & (marked ? attempt.marks[cell] : ~0U));
    }
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        const int digit =
            std::max(puzzle.givens[cell], attempt.digits.empty() ? 0 : attempt.digits[cell]);
        if (digit != 0) {
            place({cell, digit});
        }
    }
}

int SudokuPosition::houseOf(int cell, int kind) const {
    const int row = cell / size();
    const int column = cell % size();
    if (kind == 2) {
        return (2 * size()) + (row - (row % boxRows_)) + (column / boxColumns_);
    }
    return kind == 0 ? row : size() + column;
}

bool SudokuPosition::sees(int cell, int other) const {
    return cell != other && (inHouse(other, houseOf(cell, 0)) || inHouse(other, houseOf(cell, 1)) ||
                             inHouse(other, houseOf(cell, 2)));
}

bool SudokuPosition::seesAll(int cell, const Cells& cells) const {
    return std::ranges::all_of(cells, [&](int other) { return sees(cell, other); });
}

Cells SudokuPosition::blanksIn(int house) const {
    Cells cells;
    for (int cell = 0; cell < std::ssize(digits); ++cell) {
        if (digits[cell] == 0 && inHouse(cell, house)) {
            cells.insert(cell);
        }
    }
    return cells;
}

Cells SudokuPosition::places(int digit, int house) const {
    Cells cells;
    for (int cell = 0; cell < std::ssize(digits); ++cell) {
        if (has({cell, digit}) && inHouse(cell, house)) {
            cells.insert(cell);
        }
    }
    return cells;
}

Cells SudokuPosition::housesAround(const Cells& cells) const {
    Cells houses;
    for (const int kind : {0, 1, 2}) {
        const int house = houseOf(*cells.begin(), kind);
        if (std::ranges::all_of(cells, [&](int cell) { return inHouse(cell, house); })) {
            houses.insert(house);
        }
    }
    return houses;
}

bool SudokuPosition::fillHouse(int digit, const Cells& cells) const {
    return std::ranges::any_of(housesAround(cells),
                               [&](int house) { return places(digit, house) == cells; });
}

sudoku::Digits SudokuPosition::digitsIn(const Cells& cells) const {
    sudoku::Digits all = 0;
    for (const int cell : cells) {
        all |= candidates[cell];
    }
    return all;
}

bool SudokuPosition::clash(Choice one, Choice other) const {
    return one.value == other.value ? sees(one.variable, other.variable)
                                    : one.variable == other.variable;
}

bool SudokuPosition::broken() const {
    for (int house = 0; house < 3 * size(); ++house) {
        const Cells blanks = blanksIn(house);
        if (countIn(blanks) < std::ssize(blanks) ||
            std::ranges::any_of(blanks, [&](int cell) { return candidates[cell] == 0; })) {
            return true;
        }
    }
    return false;
}

void SudokuPosition::place(Choice choice) {
    digits[choice.variable] = choice.value;
    candidates[choice.variable] = 0;
    for (int cell = 0; cell < std::ssize(digits); ++cell) {
        if (sees(cell, choice.variable)) {
            candidates[cell] &= ~digitBit(choice.value);
        }
    }
}

bool agrees(const Hint& hint, const std::vector<int>& solution) {
    const auto isTrue = [&](Choice choice) { return solution[choice.variable] == choice.value; };
    return std::ranges::all_of(hint.placements, isTrue) &&
           std::ranges::none_of(hint.eliminations, isTrue);
}

} // namespace tansaku::testing
