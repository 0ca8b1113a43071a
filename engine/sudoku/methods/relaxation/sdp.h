#pragma once

#include "engine/search/random.h"
#include "engine/sudoku/puzzle.h"

#include <array>

namespace tansaku::sudoku {

/// The vector colouring of a sudoku, in low rank. Digits are the corners of a regular simplex,
/// whose dot products are all −1/(n − 1), and each blank is a unit vector. It must make that same
/// product with each blank that it sees and each digit that it cannot take, and no less with any
/// digit. All of that is linear in the Gram matrix, which is semidefinite by construction.
class VectorColouring {
public:
    /// `rank` is at least the number of digits.
    VectorColouring(const Puzzle& puzzle, int rank);

    /// `rank` coordinates for each blank, in reading order.
    [[nodiscard]] std::vector<double>& coordinates() { return coordinates_; }
    /// Of the penalty, as of the last `evaluate`, and laid out like the coordinates.
    [[nodiscard]] const std::vector<double>& gradient() const { return gradient_; }

    void scatter(Random& random);
    /// The penalty: the squared violations, and the squared sum of each house.
    double evaluate();
    /// Moves against the gradient, with momentum, and back onto the unit sphere.
    void descend();
    /// The share of a digit in a blank's vector: 1 at its corner, and 0 at any other.
    [[nodiscard]] double share(int cell, int digit) const;

private:
    struct House {
        std::vector<int> blanks;
        /// The sum of their corners.
        std::vector<double> givens;
    };

    int size_;
    int rank_;
    /// Each cell's place among the blanks.
    std::vector<int> blankOf_;
    std::vector<Digits> candidates_;
    std::vector<std::array<int, 2>> edges_;
    std::vector<House> houses_;
    std::vector<double> corners_;
    std::vector<double> coordinates_;
    std::vector<double> gradient_;
    std::vector<double> velocity_;
};

} // namespace tansaku::sudoku
