#pragma once

#include "engine/search/random.h"
#include "engine/sudoku/encodings/exact_cover.h"

namespace tansaku::sudoku {

/// Douglas–Rachford splitting between two sets: copies that agree, and copies that each keep their
/// own kind of rule (cells, rows, columns or boxes). No group may be empty.
class DouglasRachford {
public:
    /// A weight for each option, once for each kind of rule.
    using Copies = std::array<std::vector<double>, 4>;

    explicit DouglasRachford(const ExactCover& cover);

    void scatter(Random& random);
    /// Projects onto agreement: the mean of the copies.
    void average();
    /// Reflects the copies in that mean, and projects each onto its own rule.
    void project();
    /// x ← (1 − β)·x + β·(x reflected in both sets).
    void move(double beta);

    [[nodiscard]] Copies& copies() { return copies_; }
    [[nodiscard]] const std::vector<double>& mean() const { return mean_; }
    /// The nearest copies that keep their rules: 1 for one option of each group, else 0.
    [[nodiscard]] const Copies& projected() const { return projected_; }
    /// The distance between the two projections, which is 0 only at a solution.
    [[nodiscard]] double gap() const;

private:
    const ExactCover& cover_;
    /// The copy that answers for each group.
    std::vector<int> kinds_;
    Copies copies_;
    Copies projected_;
    std::vector<double> mean_;
};

} // namespace tansaku::sudoku
