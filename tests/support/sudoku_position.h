#pragma once

#include "engine/sudoku/hints.h"

#include <set>

namespace tansaku::testing {

using Cells = std::set<int>;

/// A position worked out from the rules, with none of the tables or sets that the finders use.
class SudokuPosition {
public:
    SudokuPosition(const sudoku::Puzzle& puzzle, const sudoku::Attempt& attempt);

    [[nodiscard]] int size() const { return boxRows_ * boxColumns_; }
    /// Kind 0 is the row, 1 the column and 2 the box.
    [[nodiscard]] int houseOf(int cell, int kind) const;
    [[nodiscard]] bool inHouse(int cell, int house) const {
        return houseOf(cell, house / size()) == house;
    }
    [[nodiscard]] bool sees(int cell, int other) const;
    [[nodiscard]] bool seesAll(int cell, const Cells& cells) const;
    [[nodiscard]] Cells blanksIn(int house) const;
    [[nodiscard]] Cells places(int digit, int house) const;
    [[nodiscard]] Cells housesAround(const Cells& cells) const;
    /// Whether the cells are all the places for the digit in some house.
    [[nodiscard]] bool fillHouse(int digit, const Cells& cells) const;

    [[nodiscard]] bool has(Choice choice) const {
        return (candidates[choice.variable] & sudoku::digitBit(choice.value)) != 0;
    }
    [[nodiscard]] sudoku::Digits digitsIn(const Cells& cells) const;
    [[nodiscard]] int countIn(const Cells& cells) const { return std::popcount(digitsIn(cells)); }
    [[nodiscard]] bool clash(Choice one, Choice other) const;
    /// Whether a blank has no candidate, or a house no place for a digit that it lacks.
    [[nodiscard]] bool broken() const;
    void place(Choice choice);

    std::vector<int> givens;
    std::vector<int> digits;
    std::vector<sudoku::Digits> candidates;

private:
    int boxRows_;
    int boxColumns_;
};

/// Whether the pattern that a step names is there as drawn, and justifies all that the step does.
bool patternHolds(const SudokuPosition& position, const sudoku::Step& step);
/// The part of that for alternating chains and loops.
bool chainHolds(const SudokuPosition& position, const sudoku::Step& step);
/// The parts for almost locked sets and Sue de Coq, and for the rest that need a file of their own.
bool setsHold(const SudokuPosition& position, const sudoku::Step& step);
bool frankenFishHolds(const SudokuPosition& position, const sudoku::Step& step);
bool avoidableRectangleHolds(const SudokuPosition& position, const sudoku::Step& step);
bool forcingChainHolds(const SudokuPosition& start, const sudoku::Step& step);

/// Whether a hint places only digits of the solution, and removes none of them.
bool agrees(const Hint& hint, const std::vector<int>& solution);

} // namespace tansaku::testing
