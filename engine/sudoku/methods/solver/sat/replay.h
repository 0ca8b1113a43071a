#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace tansaku::sudoku {

/// Finds out why a learned clause holds. CaDiCaL tells only the clause, but one that comes from a
/// conflict can be checked as a proof checker would: with all its literals false, unit propagation
/// over the earlier clauses breaks one of them. It serves the pictures, and never the search.
///
/// Literals are as in DIMACS. Clauses are numbered from 0, in the order in which they are added.
class Replay {
public:
    struct Deduction {
        int literal = 0;
        /// The clause whose other literals were all false.
        int clause = 0;
    };
    struct Cause {
        /// In order, and only those that the conflict needs.
        std::vector<Deduction> deductions;
        int broken = 0;
    };

    explicit Replay(int variables);

    void add(std::span<const int> literals);
    /// Nothing if propagation finds no conflict, since the solver has reasoned in some other way.
    std::optional<Cause> explain(std::span<const int> literals);
    /// What the clauses force without any supposition, in order.
    [[nodiscard]] const std::vector<Deduction>& facts() const { return trail_; }

private:
    static constexpr int noClause = -1;

    static std::size_t slotOf(int literal) { return literal > 0 ? 2 * literal : 1 - (2 * literal); }
    [[nodiscard]] bool holds(int literal) const { return holds_[slotOf(literal)] != 0; }
    [[nodiscard]] std::span<int> literalsOf(int clause);
    void assign(int literal, int clause);
    /// Draws the consequences of the trail from that place on. Returns a broken clause, or none.
    int propagate(std::size_t from);
    Cause traceBack(int broken, std::size_t from);

    /// The first two literals of each clause are its watched ones.
    std::vector<int> literals_;
    std::vector<std::size_t> starts_{0};
    std::vector<std::vector<int>> watchers_;
    std::vector<char> holds_;
    std::vector<Deduction> trail_;
    /// Set once the clauses contradict each other outright.
    std::optional<Cause> refutation_;
};

} // namespace tansaku::sudoku
