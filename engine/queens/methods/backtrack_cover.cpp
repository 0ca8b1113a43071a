// Visits sets of queens in scanning order. No attack ends a branch here, so without the record as a
// limit it would try every subset of the cells. In a smallest cover each queen has a cell to
// herself, so a queen who covers nothing new need not be tried.

#include "engine/queens/methods/backtrack_cover.h"

#include "engine/queens/methods/report.h"
#include "engine/search/engine.h"

#include <deque>

namespace tansaku::queens {
namespace {

enum Line : std::uint8_t { header, record, limit, loop, place, recurse, lift };

template <class Observer> class CoverBacktracking {
public:
    CoverBacktracking(const Puzzle& puzzle, Search& search)
        : search_(search), observer_(search), covers_(puzzle), queens_(puzzle.fixed),
          allowed_(allowedCells(puzzle, Goal::Cover, puzzle.fixed)),
          free_{freeCells(puzzle, puzzle.fixed)} {}

    void run() {
        extend(rootNode, 0, 0);
        search_.exhaust();
    }

private:
    /// Says whether there was no cell to try, although some are free.
    bool extend(Node node, int from, std::size_t depth) {
        const CellSet& free = free_[depth];
        if (free.empty()) {
            recordSize(node);
            return false;
        }
        if (!search_.worthwhile(std::ssize(queens_) + 1)) {
            observer_.prune(node);
            observer_.step(limit,
                           search_.wantsTies()
                               ? TANSAKU_TR("Free cells are left, and one more queen would be more "
                                            "than the record of %1.")
                               : TANSAKU_TR("Free cells are left, and one more queen could not "
                                            "beat the record of %1."),
                           *search_.target());
            return false;
        }
        const int first = firstUseful(free, from);
        if (first == CellSet::none) {
            return true;
        }
        if (free_.size() == depth + 1) {
            free_.push_back(free);
        }
        announceFrom(node, free, first);
        for (int cell = first; cell != CellSet::none && !search_.done();
             cell = firstUseful(free, cell + 1)) {
            tryCell(node, cell, depth);
        }
        return false;
    }

    void tryCell(Node node, int cell, std::size_t depth) {
        const Node child = observer_.open(node, {cell, queen});
        queens_.push_back(cell);
        free_[depth + 1].assignDifference(free_[depth], covers_[cell]);
        observer_.set(cell, queen);
        observer_.mark(Role::Focus, cell);
        if constexpr (Observer::watching) {
            observer_.step(
                place,
                TANSAKU_TR("Place a queen on %1, the next cell that helps. Free cells left: %2."),
                Variable{cell}, free_[depth + 1].size());
        }

        observer_.mark(Role::Focus, cell);
        observer_.step(recurse, TANSAKU_TR("Search on, among the cells that come after %1."),
                       Variable{cell});
        const bool stuck = extend(child, cell + 1, depth + 1);
        if (search_.done()) {
            return;
        }

        if (stuck) {
            observer_.fail(child);
        }
        queens_.pop_back();
        observer_.set(cell, nothing);
        observer_.backtrack(child);
        observer_.mark(Role::Focus, cell);
        observer_.step(
            lift,
            stuck
                ? TANSAKU_TR("No later cell covers any that is still free: lift the queen from %1.")
                : TANSAKU_TR("Nothing is left to try with the queen on %1: lift her."),
            Variable{cell});
    }

    int firstUseful(const CellSet& free, int from) {
        int cell = allowed_.firstFrom(from);
        while (cell != CellSet::none && !covers_[cell].meets(free)) {
            cell = allowed_.firstFrom(cell + 1);
        }
        return cell;
    }

    void announceFrom(Node node, const CellSet& free, int cell) {
        if constexpr (Observer::watching) {
            int alternatives = 0;
            for (; cell != CellSet::none; cell = firstUseful(free, cell + 1)) {
                ++alternatives;
            }
            observer_.announce(node, alternatives);
        }
    }

    void recordSize(Node node) {
        const auto size = std::ssize(queens_);
        if (search_.worthwhile(size)) {
            reportPlacement(observer_, Goal::Cover, node, record, queens_);
            return;
        }
        observer_.fail(node);
        observer_.step(record,
                       TANSAKU_TR("No free cell is left, but %1 does not beat the record of %2."),
                       size, *search_.target());
    }

    Search& search_;
    Observer observer_;
    Covers covers_;
    std::vector<int> queens_;
    CellSet allowed_;
    /// By depth. It grows while its elements are in use, which a deque allows.
    std::deque<CellSet> free_;
};

} // namespace

void backtrackToCover(const Puzzle& puzzle, Search& search) {
    runObserved<CoverBacktracking>(puzzle, search);
}

Description describedForCover(Description usual) {
    usual.summary = TANSAKU_TR("Scans the cells in order, and tries a queen on each that would "
                               "cover a free cell, attacked or not.");
    usual.card.rules =
        TANSAKU_TR("Each queen covers a cell that was free, and they stay fewer than the record.");
    usual.card.result = TANSAKU_TR("The smallest of all covers.");
    usual.card.failure = TANSAKU_TR("It cannot fail: a queen on every cell is a cover.");
    usual.code = {{header, 0, TANSAKU_TR("search(from):"), noStep},
                  {record, 1, TANSAKU_TR("if no cell is free: record the size")},
                  {limit, 1, TANSAKU_TR("if one more is too many: return")},
                  {loop, 1, TANSAKU_TR("for each c ≥ from that covers more:"), noStep},
                  {place, 2, TANSAKU_TR("place a queen on c")},
                  {recurse, 2, TANSAKU_TR("search(c + 1)")},
                  {lift, 2, TANSAKU_TR("lift the queen")}};
    return usual;
}

} // namespace tansaku::queens
