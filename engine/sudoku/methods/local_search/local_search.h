#pragma once

#include "engine/search/search.h"
#include "engine/sudoku/methods/local_search/box_board.h"

namespace tansaku::sudoku {

/// The ways in which any search over `BoxBoard`s ends.
class LocalEnding {
public:
    LocalEnding(const BoxSpace& space, Search& search, int reportLine)
        : space_(space), search_(search), budget_(search.integer("moves")), line_(reportLine) {}

    /// Whether to return now. A board that costs nothing is handed in.
    template <class Observer> bool reached(const BoxBoard& board, Observer& observer) {
        lowest_ = std::min(lowest_, board.cost());
        if (board.cost() == 0) {
            board.show(observer);
            observer.submit(rootNode, board.digits());
            observer.step(line_, TANSAKU_TR("The cost is 0: a solution."));
            return true;
        }
        if (space_.swaps.empty()) {
            search_.giveUp({TANSAKU_TR("No box has two free cells to swap.")});
        } else if (search_.nodes() >= budget_) {
            search_.giveUp({TANSAKU_TR("The move budget of %1 ran out. The lowest cost was %2."),
                            {budget_, lowest_}});
        }
        return search_.done();
    }

    /// The lowest cost of all the boards that were shown to `reached`.
    [[nodiscard]] int lowestCost() const { return lowest_; }

private:
    const BoxSpace& space_;
    Search& search_;
    std::uint64_t budget_;
    int line_;
    int lowest_ = std::numeric_limits<int>::max();
};

inline constexpr Card localSearchCard{
    TANSAKU_TR("A full board on which every box holds each digit once."),
    TANSAKU_TR("A cost: 1 for each repeat in a row or column, and 2 more against a given."),
    TANSAKU_TR("A board of cost 0."), TANSAKU_TR("The moves run out, which proves nothing.")};

inline constexpr Text dealtText =
    TANSAKU_TR("Deal each box its missing digits at random. Rows and columns then cost %1.");

} // namespace tansaku::sudoku
