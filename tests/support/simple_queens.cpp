#include "tests/support/simple_queens.h"

#include <algorithm>
#include <bitset>
#include <numeric>

namespace tansaku::testing {
namespace {

using Cells = std::bitset<512>;

bool inLine(const queens::Point& one, const queens::Point& other) {
    const int x = std::abs(one[0] - other[0]);
    const int y = std::abs(one[1] - other[1]);
    const int z = std::abs(one[2] - other[2]);
    const int longest = std::max({x, y, z});
    return (x == 0 || x == longest) && (y == 0 || y == longest) && (z == 0 || z == longest);
}

class SimpleSearch {
public:
    SimpleSearch(const queens::Puzzle& puzzle, Goal goal)
        : reach_(puzzle.cellCount()), peaceful_(goal == Goal::Fewest) {
        for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
            for (int other = 0; other < puzzle.cellCount(); ++other) {
                reach_[cell][other] = inLine(puzzle.pointOf(cell), puzzle.pointOf(other));
            }
        }
    }

    /// Takes a queen's cells out of both sets.
    void place(int cell, Cells& free, Cells& allowed) const {
        free &= ~reach_[cell];
        allowed &= peaceful_ ? ~reach_[cell] : ~Cells().set(cell);
    }

    [[nodiscard]] std::uint64_t count(const Cells& free, Cells allowed, int more) const {
        if (free.none() || more == 0) {
            return free.none() ? 1 : 0;
        }
        const int cells = std::ssize(reach_);
        std::vector<std::size_t> gains(cells + more);
        int hardest = -1;
        std::size_t fewest = cells + 1;
        for (int cell = 0; cell < cells; ++cell) {
            gains[cell] = allowed[cell] ? (reach_[cell] & free).count() : 0;
        }
        std::vector<std::size_t> best(more);
        std::ranges::partial_sort_copy(gains, best, std::greater{});
        if (std::reduce(best.begin(), best.end()) < free.count()) {
            return 0;
        }
        // A queen must do her part even if the others do their best.
        const std::size_t others = std::reduce(best.begin(), best.end() - 1);
        for (int cell = 0; cell < cells; ++cell) {
            allowed[cell] = allowed[cell] && gains[cell] + others >= free.count();
        }
        for (int cell = 0; cell < cells; ++cell) {
            if (free[cell] && (reach_[cell] & allowed).count() < fewest) {
                fewest = (reach_[cell] & allowed).count();
                hardest = cell;
            }
        }
        std::uint64_t found = 0;
        for (int cell = 0; cell < cells; ++cell) {
            if (allowed[cell] && reach_[hardest][cell]) {
                allowed[cell] = false;
                Cells stillFree = free;
                Cells stillAllowed = allowed;
                place(cell, stillFree, stillAllowed);
                found += count(stillFree, stillAllowed, more - 1);
            }
        }
        return found;
    }

private:
    std::vector<Cells> reach_;
    bool peaceful_;
};

} // namespace

SmallestPlacements simpleSearch(const queens::Puzzle& puzzle, Goal goal) {
    const SimpleSearch search(puzzle, goal);
    Cells free;
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        free.set(cell, !std::ranges::binary_search(puzzle.forbidden, cell));
    }
    Cells allowed = free;
    for (const int cell : puzzle.fixed) {
        search.place(cell, free, allowed);
    }
    for (int more = 0;; ++more) {
        if (const std::uint64_t count = search.count(free, allowed, more); count > 0) {
            return {static_cast<int>(puzzle.fixed.size()) + more, count};
        }
    }
}

} // namespace tansaku::testing
