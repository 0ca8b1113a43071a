#include "engine/queens/methods/fast/heuristic.h"

#include "engine/queens/methods/fast/heat_bath.h"
#include "engine/queens/methods/fast/modular.h"
#include "engine/queens/methods/fast/swap_search.h"
#include "engine/queens/methods/tabu_list.h"

#include <utility>

namespace tansaku::queens::fast {
namespace {

/// The heuristic for `most` and `classic`: the tabu search, started from a linear placement.
class TabuHeuristic : public Heuristic {
public:
    TabuHeuristic(const Puzzle& puzzle, std::uint64_t seed)
        : random_(seed), arrangement_(puzzle, Goal::Most),
          tabu_(puzzle, arrangement_, random_, TabuList::standardTenure),
          workPerMove_(500 + (4 * puzzle.cellCount())) {
        const std::vector<int> linear = linearPlacement(puzzle);
        arrangement_.fill(random_, linear);
        setOrigin(linear.empty() ? Origin::Greedy : Origin::Formula);
    }

    std::optional<Solution> advance(std::uint64_t work) override;

private:
    Random random_;
    Arrangement arrangement_;
    TabuList tabu_;
    std::int64_t workPerMove_;
    std::int64_t credit_ = 0;
    int stalled_ = 0;
    bool constructed_ = false;
    bool finished_ = false;
};

std::optional<Solution> TabuHeuristic::advance(std::uint64_t work) {
    credit_ += static_cast<std::int64_t>(work);
    while (!finished_) {
        if (arrangement_.cost() == 0) {
            if (std::exchange(constructed_, true)) {
                setOrigin(Origin::LocalSearch);
            }
            Solution placement = arrangement_.placement();
            finished_ = arrangement_.tighten(random_) == CellSet::none;
            stalled_ = 0;
            return placement;
        }
        if (credit_ < workPerMove_) {
            break;
        }
        credit_ -= workPerMove_;
        if (++stalled_ % TabuList::standardRestart == 0) {
            stalled_ = 0;
            arrangement_.scatter(random_);
            continue;
        }
        const Shift shift = tabu_.bestShift();
        tabu_.remember(shift);
        if (shift.from != CellSet::none) {
            arrangement_.apply(shift);
        }
    }
    return std::nullopt;
}

} // namespace

std::unique_ptr<Heuristic> makeHeuristic(const Graph& graph, Goal goal, std::uint64_t seed) {
    if (minimises(goal)) {
        return std::make_unique<HeatBath>(graph, seed);
    }
    if (SwapSearch::suits(graph.puzzle)) {
        return std::make_unique<SwapSearch>(graph.puzzle, seed);
    }
    return std::make_unique<TabuHeuristic>(graph.puzzle, seed);
}

} // namespace tansaku::queens::fast
