#include "engine/search/random.h"
#include "engine/sudoku/checker.h"

#include <gtest/gtest.h>

namespace tansaku::sudoku {
namespace {

bool anyPairClashes(const Puzzle& shape, const std::vector<int>& digits) {
    const int size = shape.size();
    for (int one = 0; one < shape.cellCount(); ++one) {
        for (int other = 0; digits[one] != 0 && other < one; ++other) {
            const bool sameBox = one / size / shape.boxRows == other / size / shape.boxRows &&
                                 one % size / shape.boxColumns == other % size / shape.boxColumns;
            if (digits[one] == digits[other] &&
                (one / size == other / size || one % size == other % size || sameBox)) {
                return true;
            }
        }
    }
    return false;
}

Puzzle blank(int boxRows, int boxColumns) {
    Puzzle puzzle{boxRows, boxColumns};
    puzzle.givens.assign(puzzle.cellCount(), 0);
    return puzzle;
}

Solution fullGrid(const Puzzle& shape) {
    Solution digits(shape.cellCount());
    for (int cell = 0; cell < shape.cellCount(); ++cell) {
        const int row = cell / shape.size();
        const int shift = (row % shape.boxRows * shape.boxColumns) + (row / shape.boxRows);
        digits[cell] = ((cell + shift) % shape.size()) + 1;
    }
    return digits;
}

std::vector<Puzzle> everyShape() {
    std::vector<Puzzle> shapes;
    for (int rows = smallestBoxSide; rows <= largestBoxSide; ++rows) {
        for (int columns = smallestBoxSide; columns <= largestBoxSide; ++columns) {
            shapes.push_back(blank(rows, columns));
        }
    }
    return shapes;
}

TEST(SudokuChecker, FindsAClashJustWhenTwoCellsOfAHouseAgree) {
    Random random(1);
    for (const Puzzle& shape : everyShape()) {
        for (int made = 0; made < 100; ++made) {
            std::vector<int> digits(shape.cellCount());
            const int digit = random.between(1, shape.size());
            for (int placed = 0; placed < 3; ++placed) {
                digits[random.below(shape.cellCount())] = digit;
            }
            ASSERT_EQ(!findClashes(shape, digits).empty(), anyPairClashes(shape, digits))
                << toLine(digits);
        }
    }
}

TEST(SudokuChecker, AcceptsAFullGridJustWhenNoPairClashes) {
    Random random(2);
    for (const Puzzle& shape : everyShape()) {
        const int size = shape.size();
        for (int made = 0; made < 30; ++made) {
            // Trading two rows can break only boxes, and two neighbours only columns or boxes.
            Solution digits = fullGrid(shape);
            const int length = made % 3 == 0 ? 1 : size;
            const auto other = digits.begin() + (length * random.between(1, size - 1));
            std::swap_ranges(digits.begin(), digits.begin() + length, other);
            ASSERT_EQ(isSolution(shape, digits), !anyPairClashes(shape, digits)) << toLine(digits);
        }
    }
}

TEST(SudokuChecker, RejectsWhatACellMayNotHold) {
    for (Puzzle puzzle : everyShape()) {
        const Solution full = fullGrid(puzzle);
        EXPECT_TRUE(isSolution(puzzle, full));
        EXPECT_FALSE(isSolution(puzzle, {full.begin(), full.end() - 1}));
        for (const int stray : {0, -1, puzzle.size() + 1, full.back() + 32}) {
            Solution digits = full;
            digits.back() = stray;
            EXPECT_FALSE(isSolution(puzzle, digits)) << stray;
        }
        puzzle.candidates.assign(full.size(), puzzle.allDigits());
        puzzle.candidates.back() ^= digitBit(full.back());
        EXPECT_FALSE(isSolution(puzzle, full));
        puzzle.givens.back() = full.back();
        EXPECT_TRUE(isSolution(puzzle, full)) << "candidates are ignored at a given";
        puzzle.candidates.clear();
        puzzle.givens.front() = full[1];
        EXPECT_FALSE(isSolution(puzzle, full));
    }
}

} // namespace
} // namespace tansaku::sudoku
