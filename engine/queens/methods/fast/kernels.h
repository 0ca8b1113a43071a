#pragma once

// The inner loops. Each works on one thread, and knows nothing of symmetry,
// records or parts.

#include "engine/queens/methods/fast/graph.h"

namespace tansaku::queens::fast {

/// Queens placed so far, and where more may go. All are vertices.
struct Subproblem {
    std::vector<int> queens;
    CellSet uncovered;
    /// The uncovered vertices that have not been ruled out.
    CellSet candidates;
};

/// Where a kernel reports. It returns soon after either call has said false.
struct Listener {
    /// Takes the nodes and the work since the last call. A unit of work is roughly a nanosecond,
    /// but is counted and not timed, so that runs repeat.
    std::function<bool(std::uint64_t nodes, std::uint64_t work)> checkIn;
    /// Takes all of a solution's queens, the subproblem's own first.
    std::function<bool(const std::vector<int>& queens)> found;
};

/// Adds up a kernel's effort, and checks in a few thousand times a second.
class Meter {
public:
    static constexpr std::uint64_t quantum = 200'000;

    explicit Meter(const Listener& listener) : listener_(listener) {}

    [[nodiscard]] bool stopped() const { return stopped_; }
    void count(std::uint64_t nodes, std::uint64_t work) {
        nodes_ += nodes;
        work_ += work;
        if (work_ >= quantum) {
            settle();
        }
    }
    /// Reports what has not been reported yet.
    void settle() {
        stopped_ = !listener_.checkIn(nodes_, work_) || stopped_;
        nodes_ = work_ = 0;
    }
    void report(const std::vector<int>& queens) { stopped_ = stopped_ || !listener_.found(queens); }

private:
    const Listener& listener_;
    std::uint64_t nodes_ = 0;
    std::uint64_t work_ = 0;
    bool stopped_ = false;
};

/// Finds each way to cover all that is uncovered with at most `more` further queens.
void cover(const Matrix& matrix, const Subproblem& subproblem, int more, const Listener& listener);
/// False if the bound alone shows that there is none. It only checks in.
bool mightCover(const Matrix& matrix, const Subproblem& subproblem, int more,
                const Listener& listener);
/// For each vertex of `asked`, how many of `set` it covers; 0 for the others.
std::vector<std::uint16_t> countCovered(const Matrix& matrix, const CellSet& asked,
                                        const CellSet& set);

/// Where one more queen could go. Its memory serves from one call to the next.
struct MoveScores {
    /// The score of a vertex that is not attacked and would cover nothing.
    static constexpr int neutral = 1000;
    static constexpr int window = 4;

    /// For each vertex: the queens that cover it, and what it would cover less those queens.
    std::vector<std::uint16_t> coverers;
    std::vector<std::uint16_t> scores;
    std::vector<std::uint16_t> ones;
    std::vector<int> uncovered;
    /// The allowed vertices whose score is less than `window` below `top`, which none is above.
    std::vector<int> good;
    int top = 0;
};
void scoreMoves(const Matrix& matrix, const std::vector<int>& queens, const CellSet& all,
                const CellSet& allowed, MoveScores& moves);

/// Finds each way to add exactly `more` queens.
void pack(const Matrix& matrix, const Subproblem& subproblem, int more, const Listener& listener);
/// The candidates split into groups that each take at most one queen.
std::vector<std::vector<int>> colourClasses(const Matrix& matrix, const CellSet& candidates);

constexpr int widestCountedBoard = 32;
/// Counts the ways to fill every row of a board, without building them. At least one row must be
/// empty. If stopped, it returns those seen so far.
std::uint64_t countFullBoards(const Graph& graph, const Subproblem& subproblem,
                              const Listener& listener);

} // namespace tansaku::queens::fast
