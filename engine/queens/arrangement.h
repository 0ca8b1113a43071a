#pragma once

#include "engine/queens/geometry.h"
#include "engine/search/goal.h"
#include "engine/search/random.h"

namespace tansaku::queens {

/// One queen changing cells, and what that adds to the cost.
struct Shift {
    int from = CellSet::none;
    int to = CellSet::none;
    int change = 0;
};

/// The state of a local search: queens that may attack each other. Its cost is the attacking
/// pairs, plus the uncovered cells for `fewest`; for `cover`, the uncovered cells alone. The fixed
/// queens take no part. The cells that they leave for others to stand on are *open*.
class Arrangement {
public:
    Arrangement(const Puzzle& puzzle, Goal goal);

    [[nodiscard]] const std::vector<int>& openCells() const { return openCells_; }
    /// Those that can move.
    [[nodiscard]] const std::vector<int>& queens() const { return queens_; }
    /// With the fixed queens.
    [[nodiscard]] int size() const { return std::ssize(puzzle_.fixed) + std::ssize(queens_); }
    [[nodiscard]] Solution placement() const;

    [[nodiscard]] bool holdsQueen(int cell) const { return held_.contains(cell); }
    /// How many queens attack the cell or stand on it. In a cover, the fixed ones count as two.
    [[nodiscard]] int coverOf(int cell) const { return cover_[cell]; }
    [[nodiscard]] std::vector<int> attackedQueens() const;
    [[nodiscard]] std::vector<int> uncoveredCells() const;
    /// Lists the open cells without a queen that at most `limit` queens cover, ascending.
    void listEmptyCells(int limit, std::vector<int>& cells) const;
    [[nodiscard]] bool needsCover() const { return minimises(goal_); }
    [[nodiscard]] bool mayAttack() const { return goal_ == Goal::Cover; }
    [[nodiscard]] int cost() const {
        return (mayAttack() ? 0 : pairs_) + (needsCover() ? uncovered_ : 0);
    }

    /// The open cells that a queen there covers.
    const std::vector<int>& reachOf(int cell);
    /// Works out what a queen on this empty cell would cover, for `changeFrom`.
    void aimAt(int cell);
    /// What moving that queen to the cell last aimed at would add to the cost.
    int changeFrom(int cell) {
        const int uncovered = alone_[cell] - takenOver_[cell] - gain_;
        if (mayAttack()) {
            return uncovered;
        }
        const int attackers = cover_[aim_] - (covers_[cell].contains(aim_) ? 1 : 0);
        return attackers - (cover_[cell] - 1) + uncovered;
    }

    /// The cell must be open and empty.
    void add(int cell);
    void remove(int cell);
    void apply(const Shift& shift) {
        remove(shift.from);
        add(shift.to);
    }
    /// Adds queens on free cells until none is left: on those of `first`, then at random.
    void fill(Random& random, const std::vector<int>& first = {});
    /// Puts the same number of queens down afresh, each where she is least attacked.
    void scatter(Random& random);
    /// Adds a queen where she is least attacked, or for `fewest` and `cover` takes away the one who
    /// is least missed. Returns the cell, or `none` when no better placement can exist that way.
    int tighten(Random& random);

private:
    int leastCovered(Random& random) const;

    const Puzzle& puzzle_;
    Goal goal_;
    Covers covers_;
    CellSet open_;
    CellSet held_;
    std::vector<int> openCells_;
    std::vector<std::vector<int>> reach_;
    std::vector<int> queens_;
    /// A byte is enough: a board has at most 100 queens, and a cube's cell 247 attackers.
    std::vector<std::uint8_t> cover_;
    /// 255 where a cell is not open, or holds a queen. Both are filled up to 64 cells.
    std::vector<std::uint8_t> barred_;
    int pairs_ = 0;

    // These are kept for `fewest` and `cover` only.
    int uncovered_;
    /// The exclusive or of the queens that cover a cell, which names her when there is one.
    std::vector<int> coverers_;
    /// By a queen's cell: how many cells she alone covers, and how many of those `aim_` reaches.
    /// They are long enough for any value of `coverers_`.
    std::vector<int> alone_;
    std::vector<int> takenOver_;
    int gain_ = 0;

    int aim_ = 0;
};

} // namespace tansaku::queens
