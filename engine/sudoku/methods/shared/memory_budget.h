#pragma once

#include "engine/search/search.h"
#include "engine/sudoku/puzzle.h"

namespace tansaku::sudoku {

/// The option that a `MemoryBudget` reads.
Option memoryOption();

/// A run's memory cap. Sizes are in bytes, and real because an estimate can be astronomical.
class MemoryBudget {
public:
    explicit MemoryBudget(Search& search);

    /// Whether this much more fits beside what is held. If not, the run gives up with the size.
    [[nodiscard]] bool fits(double bytes);
    /// Filling the memory takes long. So once a run has grown, `fits` now and then asks `forecast`
    /// for the bytes that it is heading for, and gives up early if they are far past the cap.
    void foresee(std::function<double()> forecast) { forecast_ = std::move(forecast); }
    /// Counts memory that stays in use.
    void hold(double bytes) { held_ += bytes; }

    [[nodiscard]] Search& search() const { return search_; }

private:
    Search& search_;
    double cap_;
    double held_ = 0;
    std::function<double()> forecast_;
    double nextForecastAt_ = 16.0 * 1024 * 1024;
};

/// A low guess at the states that a method must tell apart when it takes the blanks in reading
/// order: the square root of the most partial fillings, whose number is found by sampling.
double likelyWidth(const Puzzle& puzzle);

} // namespace tansaku::sudoku
