#pragma once

#include "engine/queens/cell_set.h"
#include "engine/queens/puzzle.h"
#include "engine/search/goal.h"
#include "engine/search/outcome.h"

namespace tansaku::queens {

/// The lines along the axes are a puzzle's regions: `classicCount` along x, then as many along y,
/// and in a cube along z.
int lineCount(const Puzzle& puzzle);
int lineThrough(const Puzzle& puzzle, int cell, int axis);
std::vector<int> cellsOfLine(const Puzzle& puzzle, int line);

/// The cells that are not forbidden, and that neither hold a queen of the list nor are attacked
/// by one.
CellSet freeCells(const Puzzle& puzzle, const std::vector<int>& queens);

/// Where one more queen may go: the free cells, and for a `cover` the attacked ones too.
CellSet allowedCells(const Puzzle& puzzle, Goal goal, const std::vector<int>& queens);

/// What a trace shows in each cell.
std::vector<int> boardWith(const Puzzle& puzzle, const std::vector<int>& queens);

/// Queens in any order, as a solution lists them.
Solution inOrder(std::vector<int> queens);

/// For each cell, the cells that a queen there covers: her own and those she attacks. A large
/// puzzle's table takes too long to make at once, so each entry is made when first asked for.
class Covers {
public:
    explicit Covers(const Puzzle& puzzle)
        : puzzle_(puzzle), sets_(puzzle.cellCount(), CellSet(0)) {}

    const CellSet& operator[](int cell) {
        if (sets_[cell].words().empty()) {
            fill(cell);
        }
        return sets_[cell];
    }

private:
    void fill(int cell);

    const Puzzle& puzzle_;
    std::vector<CellSet> sets_;
};

} // namespace tansaku::queens
