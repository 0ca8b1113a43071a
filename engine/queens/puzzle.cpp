#include "engine/queens/puzzle.h"

#include "engine/search/engine.h"

#include <algorithm>

namespace tansaku::queens {

void validate(const Puzzle& puzzle) {
    if (puzzle.dimensions != 2 && puzzle.dimensions != 3) {
        throw Refusal(
            {TANSAKU_TR("Queens stand in 2 or 3 dimensions, not %1."), {puzzle.dimensions}});
    }
    const bool cube = puzzle.dimensions == 3;
    const int largest = cube ? largestCube : largestBoard;
    if (puzzle.size < 1 || puzzle.size > largest) {
        throw Refusal({cube ? TANSAKU_TR("A cube's size must be from 1 to %1, not %2.")
                            : TANSAKU_TR("A board's size must be from 1 to %1, not %2."),
                       {largest, puzzle.size}});
    }
    for (const std::vector<int>* cells : {&puzzle.fixed, &puzzle.forbidden}) {
        if (std::ranges::adjacent_find(*cells, std::greater_equal{}) != cells->end()) {
            throw Refusal({TANSAKU_TR("Cells must be listed once each, in order.")});
        }
        if (!cells->empty() && (cells->front() < 0 || cells->back() >= puzzle.cellCount())) {
            throw Refusal({TANSAKU_TR("A listed cell lies outside the puzzle.")});
        }
    }
    for (const int cell : puzzle.fixed) {
        if (std::ranges::binary_search(puzzle.forbidden, cell)) {
            throw Refusal({TANSAKU_TR("A fixed queen stands on a forbidden cell.")});
        }
    }
}

} // namespace tansaku::queens
