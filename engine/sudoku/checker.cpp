#include "engine/sudoku/checker.h"

#include <algorithm>
#include <array>

namespace tansaku::sudoku {
namespace {

constexpr int largestSize = largestBoxSide * largestBoxSide;

/// Calls `visit(cell, houses)` for each cell in reading order.
template <class Visit> void forEachCell(const Puzzle& puzzle, const Visit& visit) {
    const int size = puzzle.size();
    int cell = 0;
    for (int row = 0; row < size; ++row) {
        int box = (2 * size) + row - (row % puzzle.boxRows);
        for (int left = 0; left < size; left += puzzle.boxColumns, ++box) {
            for (int column = left; column < left + puzzle.boxColumns; ++column) {
                visit(cell++, std::array{row, size + column, box});
            }
        }
    }
}

/// The empty set for a blank. A branch on that could not be predicted, and would cost more than all
/// the rest of a check.
constexpr Digits setOf(int digit) {
    return (1U << digit) >> 1U;
}

/// The sides are numbers, or constants with which the compiler can unroll every loop.
template <class Side> bool anyHouseRepeats(Side boxRows, Side boxColumns, const int* digit) {
    std::array<Digits, largestSize> inColumns{};
    Digits repeated = 0;
    for (int band = 0; band < boxColumns; ++band) {
        std::array<Digits, largestBoxSide> inBoxes{};
        for (int row = 0; row < boxRows; ++row) {
            Digits inRow = 0;
            for (int box = 0; box < boxRows; ++box) {
                const Digits before = inRow;
                for (int column = 0; column < boxColumns; ++column) {
                    const Digits held = setOf(*digit++);
                    Digits& inColumn = inColumns[(box * boxColumns) + column];
                    repeated |= held & (inRow | inColumn);
                    inRow |= held;
                    inColumn |= held;
                }
                repeated |= inBoxes[box] & (inRow ^ before);
                inBoxes[box] |= inRow ^ before;
            }
        }
    }
    return repeated != 0;
}

bool anyHouseRepeats(const Puzzle& puzzle, const std::vector<int>& digits) {
    constexpr std::integral_constant<int, 3> three;
    return puzzle.size() == 9 ? anyHouseRepeats(three, three, digits.data())
                              : anyHouseRepeats(puzzle.boxRows, puzzle.boxColumns, digits.data());
}

/// Whether every cell holds a digit that it is allowed.
bool fillsIn(const Puzzle& puzzle, const Solution& digits) {
    const unsigned size = puzzle.size();
    unsigned wrong = 0;
    for (std::size_t cell = 0; cell < digits.size(); ++cell) {
        const int given = puzzle.givens[cell];
        wrong |= unsigned{static_cast<unsigned>(digits[cell]) - 1 >= size} |
                 (unsigned{given != 0} & unsigned{given != digits[cell]});
    }
    for (int cell = 0; wrong == 0 && cell < std::ssize(puzzle.candidates); ++cell) {
        wrong |= digitBit(digits[cell]) & ~puzzle.allowed(cell);
    }
    return wrong == 0;
}

} // namespace

std::vector<Clash> findClashes(const Puzzle& puzzle, const std::vector<int>& digits) {
    std::vector<Clash> clashes;
    if (!anyHouseRepeats(puzzle, digits)) {
        return clashes;
    }
    // For each house and digit, one more than the first cell that holds it.
    std::array<std::array<std::int16_t, largestSize + 1>, std::size_t{3} * largestSize> holders{};
    forEachCell(puzzle, [&](int cell, const std::array<int, 3>& houses) {
        if (digits[cell] == 0) {
            return;
        }
        for (const int house : houses) {
            std::int16_t& holder = holders[house][digits[cell]];
            if (holder == 0) {
                holder = static_cast<std::int16_t>(cell + 1);
            } else if (std::ranges::none_of(clashes, [&](const Clash& known) {
                           return known.second == cell && known.first == holder - 1;
                       })) {
                clashes.push_back({holder - 1, cell, house, digits[cell]});
            }
        }
    });
    return clashes;
}

bool isSolution(const Puzzle& puzzle, const Solution& digits) {
    return std::ssize(digits) == puzzle.cellCount() && fillsIn(puzzle, digits) &&
           !anyHouseRepeats(puzzle, digits);
}

} // namespace tansaku::sudoku
