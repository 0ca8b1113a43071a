#pragma once

#include "engine/search/search.h"
#include "engine/sudoku/methods/local_search/box_board.h"

namespace tansaku::sudoku {

/// The ways in which any search over `BoxBoard`s ends.
class StoppingRule {
public:
    StoppingRule(const BoxSpace& space, Search& search)
        : space_(space), search_(search), budget_(search.integer("moves")) {}

    /// Whether the board costs nothing, or the search is done without one that does.
    bool reached(const BoxBoard& board) {
        lowest_ = std::min(lowest_, board.cost());
        if (board.cost() == 0) {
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
    int lowest_ = std::numeric_limits<int>::max();
};

/// Hands in the board, if it costs nothing.
template <class Observer> void reportIfSolved(Observer& observer, int line, const BoxBoard& board) {
    if (board.cost() == 0) {
        board.show(observer);
        observer.submit(rootNode, board.digits());
        observer.step(line, TANSAKU_TR("The cost is 0: a solution."));
    }
}

inline constexpr Card localSearchCard{
    TANSAKU_TR("A full board on which every box holds each digit once."),
    TANSAKU_TR("A cost: 1 for each repeat in a row or column, and 2 more against a given."),
    TANSAKU_TR("A board of cost 0."), TANSAKU_TR("The moves run out, which proves nothing.")};

inline constexpr Text dealtText =
    TANSAKU_TR("Deal each box its missing digits at random. Rows and columns then cost %1.");

} // namespace tansaku::sudoku
