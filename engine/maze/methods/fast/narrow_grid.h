#pragma once

#include "engine/maze/puzzle.h"

#include <algorithm>

namespace tansaku::maze::fast {

/// The grid turned so that its rows are the short way across, since a sweep's cost doubles and
/// more with each junction in a row.
class NarrowGrid {
public:
    explicit NarrowGrid(const Puzzle& puzzle) : puzzle_(puzzle) {}

    [[nodiscard]] int columns() const { return std::min(puzzle_.width, puzzle_.height); }
    [[nodiscard]] int rows() const { return std::max(puzzle_.width, puzzle_.height); }
    [[nodiscard]] int junction(int row, int column) const {
        return puzzle_.width > puzzle_.height ? (column * puzzle_.width) + row
                                              : (row * puzzle_.width) + column;
    }
    /// The road to the right of a junction and the road below it, or -1 at the edge.
    [[nodiscard]] int across(int row, int column) const {
        return column + 1 < columns()
                   ? puzzle_.roadBetween(junction(row, column), junction(row, column + 1))
                   : -1;
    }
    [[nodiscard]] int down(int row, int column) const {
        return row + 1 < rows()
                   ? puzzle_.roadBetween(junction(row, column), junction(row + 1, column))
                   : -1;
    }

private:
    const Puzzle& puzzle_;
};

} // namespace tansaku::maze::fast
