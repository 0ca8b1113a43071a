#include "engine/maze/methods/fast/annealer.h"

namespace tansaku::maze::fast {
namespace {

constexpr int temperatureSteps = 30;
constexpr double hottest = 3;
constexpr double cooling = 0.88;
constexpr int mostSweeps = 400;
constexpr int movesPerPoll = 64;

} // namespace

Annealer::Annealer(const Puzzle& puzzle, Coordinator& coordinator, Random& random, Owns owns,
                   double share)
    : puzzle_(puzzle), coordinator_(coordinator), random_(random), owns_(std::move(owns)),
      share_(share) {}

void Annealer::keepUp(double effort) {
    credit_ += effort * share_;
    if (credit_ < 0 || share_ == 0 || coordinator_.countingTies()) {
        return;
    }
    cool();
    const double moves = 1.0 * temperatureSteps * sweeps_ * puzzle_.junctionCount();
    credit_ -= moves * (150 + puzzle_.junctionCount());
    sweeps_ = std::min(sweeps_ + 1 + (sweeps_ / 4), mostSweeps);
}

void Annealer::cool() {
    const auto first = randomRoute(puzzle_, random_);
    if (!first) {
        return;
    }
    EditableRoute route(puzzle_, *first);
    double temperature = hottest;
    for (int level = 0; level < temperatureSteps; ++level) {
        if (route.score() >= coordinator_.needed() && owns_(route.junctions())) {
            coordinator_.offer(route.junctions(), route.score(), anneal);
        }
        for (int move = 0; move < sweeps_ * puzzle_.junctionCount(); ++move) {
            if (move % movesPerPoll == 0 && coordinator_.poll()) {
                return;
            }
            if (route.propose(random_, edit_) &&
                (edit_.score >= route.score() || acceptsLoss(route, edit_, temperature, random_))) {
                route.apply(edit_);
            }
        }
        temperature *= cooling;
    }
}

} // namespace tansaku::maze::fast
