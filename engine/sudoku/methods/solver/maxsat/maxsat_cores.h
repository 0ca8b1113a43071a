#pragma once

#include "engine/sudoku/encodings/exact_cover.h"
#include "engine/sudoku/repair.h"

#include <functional>
#include <memory>

namespace tansaku::sudoku {

/// Core-guided MaxSAT (the OLL algorithm) on CaDiCaL. The rules are hard, and each given is a soft
/// assumption. A core is a set of assumptions that cannot all hold; it raises the cost by one, and
/// gives way to the assumption that at most one of its members fails.
class CoreSearch {
public:
    enum class Answer : std::uint8_t { Model, Core, Hopeless, Abandoned };

    /// `abandon` is asked often, from here on.
    CoreSearch(const Puzzle& puzzle, std::function<bool()> abandon);
    ~CoreSearch();

    /// Hopeless means that the hard clauses alone have no model.
    Answer solve();

    /// After a core: drops the members that it can do without.
    void shrinkCore();
    /// After a core: the givens that it speaks of, ascending.
    [[nodiscard]] std::vector<int> coreCells() const;
    /// After a core: pays for it, and puts a bound in its place.
    void relaxCore();
    /// No fewer givens can go.
    [[nodiscard]] int cost() const { return static_cast<int>(counters_.size()); }

    /// After a model: its board, and the givens that it breaks, which number `cost`.
    [[nodiscard]] Repair repair() const;
    /// Makes the assumptions hard, and rules out this board.
    void forbid(const Solution& board);

    [[nodiscard]] const ExactCover& cover() const { return cover_; }

private:
    /// Either a given, or "at most `bound` inputs of a counter fail".
    struct Assumption {
        int literal = 0;
        std::vector<int> cells;
        int counter = -1;
        int bound = 0;
    };
    /// A sequential counter, built one column at a time as its bound rises.
    struct Counter {
        std::vector<int> inputs;
        /// Entry i of column j follows from j + 1 failures among the first i + 1 inputs.
        std::vector<std::vector<int>> columns = {};
    };
    class Solver;

    int solveAssuming(const std::vector<Assumption>& assumptions);
    void keepFailed(std::vector<Assumption>& assumptions);
    void assumeAtMost(int counter, int bound, const std::vector<int>& cells);

    const Puzzle& puzzle_;
    ExactCover cover_;
    std::unique_ptr<Solver> solver_;
    int variables_;
    std::vector<Assumption> assumptions_;
    std::vector<Assumption> core_;
    std::vector<Counter> counters_;
};

} // namespace tansaku::sudoku
