#include "engine/sudoku/methods/fast/lane_explorer.h"

#include "engine/sudoku/digits.h"

#include <algorithm>
#include <cmath>

namespace tansaku::sudoku::fast {

LaneExplorer::LaneExplorer(const Puzzle& puzzle) {
#pragma GCC unroll 81
    for (int cell = 0; cell < cellCount; ++cell) {
        lanes_.candidates(0, cell) = candidatesOfGiven[puzzle.givens[cell]];
    }
    for (int cell = 0; cell < std::ssize(puzzle.candidates); ++cell) {
        lanes_.candidates(0, cell) = puzzle.allowed(cell);
    }
}

bool LaneExplorer::advance(Found& found) {
    lanes_.sweep(used_);
    // Downwards, so that the lane that moves into a gap has already had its turn.
    for (int lane = used_ - 1; lane >= 0; --lane) {
        const int finding = lanes_.word(lane, findingWord);
        if (finding < cellCount) {
            ++found.guesses;
            lanes_.guess(lane, finding, waiting_.emplace_back());
        } else if (finding != stillChanging) {
            if (finding == solved) {
                found.add([&] { return solutionIn(lane); });
            }
            vacate(lane);
        }
    }
    for (; used_ < Lanes::count && !waiting_.empty(); waiting_.pop_back()) {
        lanes_.write(used_++, waiting_.back());
    }
    return used_ > 0;
}

double LaneExplorer::covered() const {
    double open = 0;
    for (int lane = 0; lane < used_; ++lane) {
        open += std::ldexp(1.0, -lanes_.read(lane)[depthWord]);
    }
    for (const Board& board : waiting_) {
        open += std::ldexp(1.0, -board[depthWord]);
    }
    return 1 - open;
}

std::vector<Digits> LaneExplorer::position() const {
    const Board board = lanes_.read(0);
    std::vector<Digits> candidates(cellCount);
    std::ranges::transform(wordOfCell, candidates.begin(), [&](int word) { return board[word]; });
    return candidates;
}

/// Taking the newest branch keeps the search depth-first, and so the stack short.
void LaneExplorer::vacate(int lane) {
    if (waiting_.empty()) {
        lanes_.write(lane, lanes_.read(--used_));
    } else {
        lanes_.write(lane, waiting_.back());
        waiting_.pop_back();
    }
}

Solution LaneExplorer::solutionIn(int lane) const {
    Solution digits(cellCount);
    const Board board = lanes_.read(lane);
#pragma GCC unroll 81
    for (int cell = 0; cell < cellCount; ++cell) {
        digits[cell] = lowestDigit(board[wordOfCell[cell]]);
    }
    return digits;
}

} // namespace tansaku::sudoku::fast
