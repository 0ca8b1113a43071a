#pragma once

#include "engine/search/outcome.h"
#include "engine/search/random.h"
#include "engine/sudoku/geometry.h"

#include <complex>

namespace tansaku::sudoku {

/// A phase for each cell. Digit d is the phase 2π(d − 1)/n, and givens are pinned to theirs.
class PhaseNetwork {
public:
    enum class Coupling : std::uint8_t {
        /// Every harmonic of every house is driven to zero, with a memory of past failures.
        Harmonics,
        /// Cells of one house repel, and nothing more.
        Kuramoto,
    };

    static constexpr double timeStep = 0.025;

    PhaseNetwork(const Puzzle& puzzle, Coupling coupling, Random& random);

    /// In radians, for each cell.
    [[nodiscard]] std::vector<double>& phases() { return phases_; }
    [[nodiscard]] const std::vector<double>& phases() const { return phases_; }

    /// Z: sums e^(ikθ) over each house, for each harmonic k.
    void sumHouses();
    /// λ: lets each house remember the sums that it has had.
    void remember();
    /// dθ/dt of a blank, as of the last `sumHouses`.
    [[nodiscard]] double drift(int cell) const;
    /// One Euler–Maruyama step of every blank.
    void turn(double temperature, Random& random);

    /// The mean of |Z|², which is zero when every house is evenly spread.
    [[nodiscard]] double imbalance() const;
    /// The digit that each phase is closest to.
    [[nodiscard]] int nearestDigit(int cell) const;

private:
    using Wave = std::complex<double>;

    [[nodiscard]] double phaseOf(int digit) const;

    const Geometry& geometry_;
    int size_;
    int harmonics_;
    bool extended_;
    std::vector<int> blanks_;
    std::vector<double> phases_;
    std::vector<double> strengths_;
    /// Each table has a row of `size_` for each cell or house, with harmonic k at k - 1.
    std::vector<Wave> waves_;
    std::vector<Wave> fields_;
    std::vector<Wave> pinnedSums_;
    std::vector<Wave> sums_;
    std::vector<Wave> memories_;
};

} // namespace tansaku::sudoku
