// Visits every safe placement once, with its queens in scanning order. It has no bound and no
// symmetry, which makes it the yardstick for the other engines.

#include "engine/queens/methods/backtrack_cover.h"
#include "engine/queens/methods/report.h"
#include "engine/search/engine.h"

namespace tansaku::queens {
namespace {

enum Line : std::uint8_t { header, record, loop, place, recurse, lift };

template <class Observer> class Backtracking {
public:
    Backtracking(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), covers_(puzzle),
          queens_(puzzle.fixed), free_(puzzle.classicCount() + 1, freeCells(puzzle, puzzle.fixed)) {
    }

    void run() {
        extend(rootNode, 0);
        search_.exhaust();
    }

private:
    /// Tries each free cell from `from` on, and says whether there was none to try although the
    /// placement is unfinished.
    bool extend(Node node, int from) {
        const CellSet& free = free_[queens_.size()];
        int cell = free.firstFrom(from);
        if (cell == CellSet::none) {
            if (!free.empty()) {
                return true;
            }
            recordSize(node);
            return false;
        }
        announceFrom(node, free, cell);
        for (; cell != CellSet::none; cell = free.firstFrom(cell + 1)) {
            const Node child = observer_.open(node, {cell, queen});
            queens_.push_back(cell);
            free_[queens_.size()].assignDifference(free, covers_[cell]);
            observer_.set(cell, queen);
            observer_.mark(Role::Focus, cell);
            observer_.step(place, TANSAKU_TR("The next free cell is %1: place a queen there."),
                           Variable{cell});

            observer_.mark(Role::Focus, cell);
            observer_.step(recurse, TANSAKU_TR("Search on, among the cells that come after %1."),
                           Variable{cell});
            const bool stuck = extend(child, cell + 1);
            if (search_.done()) {
                break;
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
                stuck ? TANSAKU_TR("The scan has passed every cell that is still free: "
                                   "lift the queen from %1.")
                      : TANSAKU_TR("Nothing is left to try with the queen on %1: lift her."),
                Variable{cell});
        }
        return false;
    }

    void announceFrom(Node node, const CellSet& free, int cell) {
        if constexpr (Observer::watching) {
            int alternatives = 0;
            for (; cell != CellSet::none; cell = free.firstFrom(cell + 1)) {
                ++alternatives;
            }
            observer_.announce(node, alternatives);
        }
    }

    void recordSize(Node node) {
        const auto size = std::ssize(queens_);
        const bool classic = search_.goal() == Goal::Classic;
        if (classic ? size == puzzle_.classicCount() : search_.worthwhile(size)) {
            reportPlacement(observer_, search_.goal(), node, record, queens_);
            return;
        }
        observer_.fail(node);
        observer_.step(
            record,
            classic ? TANSAKU_TR("No free cell is left, with only %1 of the %2 queens placed.")
                    : TANSAKU_TR("No free cell is left, but %1 does not beat the record of %2."),
            size, classic ? puzzle_.classicCount() : *search_.target());
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    Covers covers_;
    std::vector<int> queens_;
    /// The free cells, by the number of queens on the board.
    std::vector<CellSet> free_;
};

} // namespace

Engine<Puzzle> backtrackEngine() {
    Engine<Puzzle> engine{
        {
            .id = "backtrack",
            .name = TANSAKU_TR("Backtracking"),
            .family = Family::Search,
            .summary = TANSAKU_TR("Scans the cells in order, and tries a queen on each free one. "
                                  "Unlike a search by rows, it may leave a row empty."),
            .card = {TANSAKU_TR("The cells of the queens, in scanning order."),
                     TANSAKU_TR("A queen goes only on a cell that no other attacks."),
                     TANSAKU_TR("The best of all safe placements."),
                     TANSAKU_TR("No placement meets the goal: every safe one was tried.")},
            .goals = {Goal::Fewest, Goal::Most, Goal::Classic, Goal::Cover},
            .complete = true,
            .revision = 2,
            .code = {{header, 0, TANSAKU_TR("search(from):"), noStep},
                     {record, 1, TANSAKU_TR("if no cell is free: record the size")},
                     {loop, 1, TANSAKU_TR("for each free cell c ≥ from:"), noStep},
                     {place, 2, TANSAKU_TR("place a queen on c")},
                     {recurse, 2, TANSAKU_TR("search(c + 1)"), sinceRevision(2)},
                     {lift, 2, TANSAKU_TR("lift the queen")}},
            .tree = true,
        },
        [](const Puzzle& puzzle, Search& search) {
            (search.goal() == Goal::Cover ? backtrackToCover
                                          : runObserved<Backtracking, Puzzle>)(puzzle, search);
        },
    };
    engine.description.whenOptimising =
        std::make_shared<Description>(describedForCover(engine.description));
    engine.description.otherWayOnlyUnder = Goal::Cover;
    return engine;
}

} // namespace tansaku::queens
