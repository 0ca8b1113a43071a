// One 9×9 puzzle across all the lanes: each holds a different branch of the same search tree.

#include "engine/sudoku/digits.h"
#include "engine/sudoku/methods/fast/explorer.h"
#include "engine/sudoku/methods/fast/lanes.h"

#include <algorithm>
#include <cmath>

namespace tansaku::sudoku::fast {
namespace {

class LaneExplorer final : public Explorer {
public:
    explicit LaneExplorer(const Puzzle& puzzle) {
        Board root{};
        for (int cell = 0; cell < cellCount; ++cell) {
            root[cell] = puzzle.allowed(cell);
        }
        lanes_.write(0, root);
    }

    bool advance(Found& found) override {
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

    [[nodiscard]] double covered() const override {
        double open = 0;
        for (int lane = 0; lane < used_; ++lane) {
            open += std::ldexp(1.0, -lanes_.read(lane)[depthWord]);
        }
        for (const Board& board : waiting_) {
            open += std::ldexp(1.0, -board[depthWord]);
        }
        return 1 - open;
    }

    [[nodiscard]] std::vector<Digits> position() const override {
        const Board board = lanes_.read(0);
        return {board.begin(), board.begin() + cellCount};
    }

private:
    /// Taking the newest branch keeps the search depth-first, and so the stack short.
    void vacate(int lane) {
        if (waiting_.empty()) {
            lanes_.write(lane, lanes_.read(--used_));
        } else {
            lanes_.write(lane, waiting_.back());
            waiting_.pop_back();
        }
    }

    [[nodiscard]] Solution solutionIn(int lane) const {
        Solution digits(cellCount);
        const Board board = lanes_.read(lane);
        std::transform(board.begin(), board.begin() + cellCount, digits.begin(), lowestDigit);
        return digits;
    }

    Lanes lanes_;
    int used_ = 1;
    std::vector<Board> waiting_;
};

} // namespace

std::unique_ptr<Explorer> exploreInLanes(const Puzzle& puzzle) {
    return std::make_unique<LaneExplorer>(puzzle);
}

} // namespace tansaku::sudoku::fast
