#pragma once

#include "engine/sudoku/encodings/exact_cover.h"

namespace tansaku::sudoku {

/// An exact cover as circular doubly linked lists. An unlinked entry keeps its own links, so
/// undoing removals in reverse order needs no other memory.
///
/// Entry g is the head of group g's column. Each option is a row of four neighbouring entries.
class DancingLinks {
public:
    static constexpr int none = -1;

    explicit DancingLinks(const ExactCover& cover)
        : root_(static_cast<int>(cover.groups.size())), heads_(root_ + 1) {
        for (int column = 0; column <= root_; ++column) {
            heads_[column] = {(column + root_) % (root_ + 1), (column + 1) % (root_ + 1)};
        }
        for (int column = 0; column < root_; ++column) {
            entries_.push_back({column, column, column});
        }
        for (const auto& row : cover.groupsOf) {
            for (const int column : row) {
                entries_.push_back({entries_[column].up, column, column});
                relink(static_cast<int>(entries_.size()) - 1);
            }
        }
    }

    [[nodiscard]] int length(int column) const { return heads_[column].length; }
    [[nodiscard]] int below(int entry) const { return entries_[entry].down; }
    [[nodiscard]] int optionOf(int entry) const { return (entry - root_) / rowLength; }

    /// Those still linked.
    [[nodiscard]] std::vector<int> columns() const {
        std::vector<int> linked;
        for (int column = heads_[root_].right; column != root_; column = heads_[column].right) {
            linked.push_back(column);
        }
        return linked;
    }

    /// The first of the shortest columns, or `none` when all are covered.
    [[nodiscard]] int shortestColumn() const {
        int best = none;
        for (int column = heads_[root_].right; column != root_; column = heads_[column].right) {
            if (best == none || length(column) < length(best)) {
                best = column;
            }
        }
        return best;
    }

    /// Covers the four columns of the entry's row. `leaves` is listener each option that goes.
    template <class Leaves> void coverRow(int entry, const Leaves& leaves) {
        for (int offset = 0; offset < rowLength; ++offset) {
            const int column = entries_[beside(entry, offset)].column;
            heads_[heads_[column].left].right = heads_[column].right;
            heads_[heads_[column].right].left = heads_[column].left;
            for (int row = below(column); row != column; row = below(row)) {
                for (int other = 1; other < rowLength; ++other) {
                    unlink(beside(row, other));
                }
                leaves(optionOf(row));
            }
        }
    }

    /// The mirror image of `coverRow`.
    template <class Returns> void uncoverRow(int entry, const Returns& returns) {
        for (int offset = rowLength - 1; offset >= 0; --offset) {
            const int column = entries_[beside(entry, offset)].column;
            for (int row = entries_[column].up; row != column; row = entries_[row].up) {
                for (int other = rowLength - 1; other >= 1; --other) {
                    relink(beside(row, other));
                }
                returns(optionOf(row));
            }
            heads_[heads_[column].left].right = column;
            heads_[heads_[column].right].left = column;
        }
    }

private:
    static constexpr int rowLength = 4;

    struct Head {
        int left = 0;
        int right = 0;
        int length = 0;
    };
    struct Entry {
        int up;
        int down;
        int column;
    };

    [[nodiscard]] int beside(int entry, int offset) const {
        return root_ + (optionOf(entry) * rowLength) + ((entry - root_ + offset) % rowLength);
    }

    void unlink(int entry) {
        const auto [up, down, column] = entries_[entry];
        entries_[up].down = down;
        entries_[down].up = up;
        --heads_[column].length;
    }

    void relink(int entry) {
        const auto [up, down, column] = entries_[entry];
        entries_[up].down = entry;
        entries_[down].up = entry;
        ++heads_[column].length;
    }

    /// The head that starts and ends the list of columns.
    int root_;
    std::vector<Head> heads_;
    std::vector<Entry> entries_;
};

} // namespace tansaku::sudoku
