#pragma once

#include "engine/search/outcome.h"
#include "engine/search/random.h"
#include "engine/sudoku/puzzle.h"

#include <functional>

namespace tansaku::sudoku {

/// A simulated quantum state over every way to give each blank one of its candidates. Indices past
/// a register's last candidate never get any amplitude, so they are not stored.
class StateVector {
public:
    struct Register {
        int cell = 0;
        std::vector<int> digits;
    };

    /// Lays out the registers, and takes no memory for amplitudes yet. Every pass over the state
    /// asks `abandon` now and then; once that is true, the state means nothing.
    StateVector(const Puzzle& puzzle, std::function<bool()> abandon);

    [[nodiscard]] const std::vector<Register>& registers() const { return registers_; }
    [[nodiscard]] int qubits() const { return qubits_; }
    /// The logarithm of the number of boards, which can itself be too large for a double.
    [[nodiscard]] double log10Boards() const;
    /// (π/4)√N, the best for a puzzle with one solution.
    [[nodiscard]] double oracleCalls() const;

    /// Tests every board against the rules, to tabulate the oracle's diagonal.
    void buildOracle();
    /// Gives every board the same amplitude.
    void prepare();
    /// The oracle: flips the sign of each valid board.
    void flipValid();
    /// Diffusion: reflects every amplitude about the mean.
    void reflect();
    /// Draws a board with the chance that its squared amplitude gives it.
    [[nodiscard]] std::size_t measure(Random& random) const;
    [[nodiscard]] Solution boardAt(std::size_t index) const;

    // No quantum computer could look at these. They serve the pictures and the tests.
    [[nodiscard]] const std::vector<double>& amplitudes() const { return amplitudes_; }
    [[nodiscard]] const std::vector<std::uint32_t>& validBoards() const { return valid_; }
    [[nodiscard]] double mean() const { return sum_ / static_cast<double>(boards_); }
    [[nodiscard]] double successChance() const;
    /// The chance of measuring each digit in each blank, cell by cell.
    [[nodiscard]] std::vector<float> marginals() const;

private:
    template <class Work> void inPieces(const Work& work) const;

    const Puzzle& puzzle_;
    std::function<bool()> abandon_;
    /// The first register is the lowest place of a board's index.
    std::vector<Register> registers_;
    int qubits_ = 0;
    std::size_t boards_ = 0;
    std::vector<std::uint32_t> valid_;
    std::vector<double> amplitudes_;
    /// Of all amplitudes. A reflection about the mean leaves it as it was.
    double sum_ = 0;
};

} // namespace tansaku::sudoku
