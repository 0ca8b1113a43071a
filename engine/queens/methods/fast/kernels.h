#pragma once

// The inner loops. Each works on one thread, and knows nothing of symmetry,
// records or parts.

#include "engine/queens/methods/fast/graph.h"

#include <cmath>

namespace tansaku::queens::fast {

/// Queens placed so far, and where more may go. All are vertices.
struct Subproblem {
    std::vector<int> queens;
    CellSet uncovered;
    /// The vertices that have not been ruled out. They are uncovered, unless `mayAttack`.
    CellSet candidates;
    bool mayAttack = false;
};

/// Knuth's estimate of a tree's size: follow one option of each node, and let it stand for all of
/// them. The mean of many such walks is the work of the whole search.
class Probe {
public:
    explicit Probe(std::uint64_t seed) : random_(seed) {}

    /// The first options tend to lead to the largest subtrees, so they are taken more often.
    std::size_t choose(std::size_t options) {
        const double span = std::log(static_cast<double>(options) + 1);
        const auto index =
            std::min(static_cast<std::size_t>(std::expm1(random_.unit() * span)), options - 1);
        standFor(span / std::log1p(1 / (static_cast<double>(index) + 1)));
        return index;
    }
    void standFor(double branches) { weight_ = std::min(weight_ * branches, heaviest); }
    void count(std::uint64_t work) { work_ += weight_ * static_cast<double>(work); }
    [[nodiscard]] double work() const { return work_; }

private:
    /// Far beyond any machine, and far from overflowing.
    static constexpr double heaviest = 1e100;

    Random random_;
    double weight_ = 1;
    double work_ = 0;
};

/// Where a kernel reports. It returns soon after either call has said false.
struct Listener {
    /// Takes the nodes and the work since the last call. A unit of work is roughly a nanosecond,
    /// but is counted and not timed, so that runs repeat.
    std::function<bool(std::uint64_t nodes, std::uint64_t work)> checkIn;
    /// Takes all of a solution's queens, the subproblem's own first.
    std::function<bool(const std::vector<int>& queens)> found;
    /// With one, the kernel walks down a single path.
    Probe* probe = nullptr;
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
        if (listener_.probe != nullptr) {
            listener_.probe->count(work);
        }
        if (work_ >= quantum) {
            settle();
        }
    }
    /// The range of a node's options to search.
    std::pair<std::size_t, std::size_t> follow(std::size_t options) {
        if (listener_.probe == nullptr || options == 0) {
            return {0, options};
        }
        const std::size_t chosen = listener_.probe->choose(options);
        return {chosen, chosen + 1};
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

    /// Whether attacks are no fault.
    bool mayAttack = false;
    /// For each vertex: the queens that cover it, and what it would cover less its attackers.
    std::vector<std::uint16_t> coverers;
    std::vector<std::uint16_t> scores;
    std::vector<std::uint16_t> ones;
    std::vector<int> uncovered;
    /// The allowed vertices whose score is less than `window` below `top`, which none is above.
    std::vector<int> good;
    int top = 0;
};
void scoreMoves(const Matrix& matrix, const std::vector<int>& queens, const CellSet& needed,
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
