#pragma once

#include "engine/search/outcome.h"
#include "engine/sudoku/puzzle.h"

#include <limits>
#include <memory>

namespace tansaku::sudoku::fast {

/// What a search has found so far.
struct Found {
    /// Solutions past this many are ignored.
    std::uint64_t wanted = std::numeric_limits<std::uint64_t>::max();
    /// Only this many of the first solutions are written out. The others are just counted.
    std::uint64_t wantedWhole = 0;

    std::uint64_t solutions = 0;
    std::uint64_t guesses = 0;
    /// The caller may take these away at any time.
    std::vector<Solution> whole = {};

    template <class Write> void add(const Write& write) {
        if (solutions == wanted) {
            return;
        }
        if (++solutions <= wantedWhole) {
            whole.push_back(write());
        }
    }
};

/// A complete search that goes forward in slices of microseconds, so that limits, threads and
/// watching are all the caller's business.
class Explorer {
public:
    virtual ~Explorer() = default;

    /// False once every possibility is covered.
    virtual bool advance(Found& found) = 0;
    /// The share of the search that is done, if the two sides of each guess were equal.
    [[nodiscard]] virtual double covered() const = 0;
    /// The best guess at the share of the work that is done.
    [[nodiscard]] virtual double estimate() const { return covered(); }
    /// Each cell's candidates in a position that is being searched.
    [[nodiscard]] virtual std::vector<Digits> position() const = 0;
};

/// For any size: bitset propagation that learns from conflicts. The givens must not clash.
std::unique_ptr<Explorer> exploreByLearning(const Puzzle& puzzle);

} // namespace tansaku::sudoku::fast
