#pragma once

#include "engine/queens/methods/fast/heuristic.h"
#include "engine/queens/methods/fast/kernels.h"

namespace tansaku::queens::fast {

/// The heuristic for `fewest` and `cover`. It lifts each queen in turn and puts her down by lot,
/// with odds that favour the cells where she leaves the fewest faults. It takes turns among the
/// puzzle's kinds of symmetry, moving whole orbits of queens, because the best placements known in
/// large cubes are symmetric.
class HeatBath : public Heuristic {
public:
    HeatBath(const Graph& graph, std::uint64_t seed);

    std::optional<Solution> advance(std::uint64_t work) override;

private:
    /// The graph as one symmetry sees it: a vertex for each orbit.
    struct Folding {
        std::vector<std::vector<int>> orbits;
        /// The orbits that need cover, and those that may take queens.
        CellSet needed{0};
        CellSet safe{0};
        /// Without rows until first used. The identity never needs any.
        Matrix matrix;
    };

    void addFolding(const Symmetry& symmetry);
    void fillMatrix(Folding& folding) const;
    [[nodiscard]] const Folding& folding() const { return foldings_[attempts_ % foldings_.size()]; }
    [[nodiscard]] int sizeOf(int orbit) const { return std::ssize(folding().orbits[orbit]); }
    /// How many more queens would still beat the best.
    [[nodiscard]] int room() const;
    void beginAttempt();
    /// Says whether the queens now are a solution.
    bool moveOne();
    Solution record();

    const Graph& graph_;
    Random random_;
    std::vector<Folding> foldings_;
    std::size_t attempts_ = 0;
    std::int64_t movesLeft_ = 0;
    std::int64_t credit_ = 0;
    /// Orbits of the current folding, the longest unmoved first.
    std::vector<int> queens_;
    /// The size of the best placement, without the fixed queens.
    std::optional<int> best_;
    MoveScores moves_;
    /// The first descent is greedy.
    std::array<int, MoveScores::window> oddsByFaults_{1};
    std::vector<int> odds_;
};

} // namespace tansaku::queens::fast
