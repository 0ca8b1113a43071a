#pragma once

#include "engine/queens/arrangement.h"
#include "engine/queens/methods/fast/heuristic.h"

#include <deque>

namespace tansaku::queens::fast {

/// The heuristic for `most` in large cubes, where no pattern forms by itself in any time that one
/// would wait. Each attempt starts from a modular placement and keeps it safe: a queen goes on a
/// cell that one other attacks, or now and then two, and those are lifted. Whatever cell that
/// frees is filled.
class SwapSearch : public Heuristic {
public:
    /// Whether the cube is large, and so nearly plain that a modular placement mostly fits.
    static bool suits(const Puzzle& puzzle);

    SwapSearch(const Puzzle& puzzle, std::uint64_t seed);

    std::optional<Solution> advance(std::uint64_t work) override;

private:
    void beginAttempt();
    void startFrom(std::vector<int> cells);
    void moveOne();

    const Puzzle& puzzle_;
    Random random_;
    Arrangement arrangement_;
    std::vector<int> primes_;
    std::vector<int> start_;
    /// The starts of the latest attempts that reached the best size. Every other attempt repeats
    /// one.
    std::deque<std::vector<int>> promising_;
    int promisingSize_ = 0;
    std::uint64_t attempts_ = 0;
    int attemptBest_ = 0;
    std::int64_t patience_ = 0;
    std::int64_t giveUpAt_ = 0;
    std::int64_t clock_ = 0;
    /// A cell that has lost its queen stays empty until then.
    std::vector<std::int64_t> emptyUntil_;
    std::int64_t credit_ = 0;
    int best_ = -1;
    std::vector<int> cells_;
};

} // namespace tansaku::queens::fast
