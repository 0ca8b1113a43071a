#include "engine/sudoku/methods/local_search/box_board.h"

#include <algorithm>
#include <numeric>

namespace tansaku::sudoku {

BoxSpace::BoxSpace(const Puzzle& sudoku)
    : puzzle(sudoku), geometry(Geometry::of(sudoku)), stride(sudoku.size() + 1),
      freeCells(sudoku.size()), penalties(sudoku.givens.size() * stride) {
    for (int box = 0; box < puzzle.size(); ++box) {
        for (const int cell : geometry.houses[(2 * puzzle.size()) + box]) {
            if (puzzle.givens[cell] != 0) {
                continue;
            }
            for (const int earlier : freeCells[box]) {
                swaps.push_back({earlier, cell});
            }
            freeCells[box].push_back(cell);
            for (int digit = 1; digit <= puzzle.size(); ++digit) {
                const auto clashes = std::ranges::count_if(
                    geometry.peers[cell], [&](int peer) { return puzzle.givens[peer] == digit; });
                const bool allowed = (puzzle.allowed(cell) & digitBit(digit)) != 0;
                penalties[(cell * stride) + digit] =
                    (clashes * clashWithGiven) + (allowed ? 0 : ruledOutByPuzzle);
            }
        }
    }
}

BoxBoard::BoxBoard(const BoxSpace& space, Random& random)
    : space_(&space), digits_(space.puzzle.givens),
      counts_(std::size_t{2} * space.puzzle.size() * space.stride) {
    const int size = space.puzzle.size();
    for (int box = 0; box < size; ++box) {
        std::vector<int> missing(size);
        std::iota(missing.begin(), missing.end(), 1);
        for (const int cell : space.geometry.houses[(2 * size) + box]) {
            if (const int given = space.puzzle.givens[cell]; given != 0) {
                std::erase(missing, given);
                put(cell, given);
            }
        }
        random.shuffle(missing);
        for (const int cell : space.freeCells[box]) {
            put(cell, missing.back());
            missing.pop_back();
        }
    }
}

void BoxBoard::put(int cell, int digit) {
    digits_[cell] = digit;
    cost_ += space_->penalty(cell, digit);
    for (int kind = 0; kind < 2; ++kind) {
        const int line = space_->geometry.housesOf[cell][kind];
        cost_ += counts_[(line * space_->stride) + digit]++ > 0 ? 1 : 0;
    }
}

void BoxBoard::lift(int cell) {
    cost_ -= space_->penalty(cell, digits_[cell]);
    for (int kind = 0; kind < 2; ++kind) {
        const int line = space_->geometry.housesOf[cell][kind];
        cost_ -= --counts_[(line * space_->stride) + digits_[cell]] > 0 ? 1 : 0;
    }
}

void BoxBoard::apply(Swap swap) {
    const int one = digits_[swap.first];
    lift(swap.first);
    put(swap.first, digits_[swap.second]);
    lift(swap.second);
    put(swap.second, one);
}

void BoxBoard::copyBox(int box, const BoxBoard& other) {
    for (const int cell : space_->freeCells[box]) {
        if (digits_[cell] != other.digits_[cell]) {
            lift(cell);
            put(cell, other.digits_[cell]);
        }
    }
}

Option moveBudget(double standard, Text help) {
    return {.id = "moves",
            .standard = standard,
            .lowest = 1,
            .highest = 1e15,
            .label = TANSAKU_TR("Move budget"),
            .help = help};
}

} // namespace tansaku::sudoku
