#include "engine/maze/methods/fast/staged_routes.h"

#include "engine/maze/methods/fast/frontier.h"

#include <algorithm>

namespace tansaku::maze::fast {
namespace {

/// Lists the Euler trails of each stage in turn, by Fleury's rule: never strand a road.
class Lister {
public:
    Lister(Walk opening, const Staging& staging, const std::vector<int>& stageOf,
           std::int64_t score, Coordinator& coordinator)
        : walk_(std::move(opening)), staging_(staging), stageOf_(stageOf), score_(score),
          coordinator_(coordinator) {
        if (!walk_.started()) {
            walk_.follow({&staging.stages[0].from, 1});
        }
    }

    /// False when it stopped before the last route.
    bool extend(int stage) {
        std::vector<Choice> moves;
        std::ranges::copy_if(walk_.moves(), std::back_inserter(moves),
                             [&](Choice move) { return available(move, stage); });
        if (moves.empty()) {
            return finishStage(stage);
        }
        for (const Choice move : moves) {
            const int from = walk_.here();
            walk_.take(move);
            if ((moves.size() == 1 || leadsBack(from, stage)) && !extend(stage)) {
                return false;
            }
            walk_.undo();
        }
        return true;
    }

    [[nodiscard]] Count listed() const { return listed_; }

private:
    [[nodiscard]] bool available(Choice move, int stage) const {
        return stageOf_[move.variable] == stage && !walk_.used(move.variable);
    }

    bool finishStage(int stage) {
        const int exit = staging_.stages[stage].exit;
        if (exit < 0) {
            if (coordinator_.countingTies() && !coordinator_.wantsEachTie(score_)) {
                return false;
            }
            coordinator_.offer(walk_.junctions(), score_);
            ++listed_;
            return coordinator_.countingTies() && !coordinator_.poll();
        }
        walk_.take({exit, staging_.stages[stage + 1].from});
        const bool finished = extend(stage + 1);
        walk_.undo();
        return finished;
    }

    bool leadsBack(int junction, int stage) {
        seen_.assign(walk_.puzzle().junctionCount(), 0);
        queue_.assign(1, walk_.here());
        for (std::size_t next = 0; next < queue_.size() && seen_[junction] == 0; ++next) {
            for (const Choice move : walk_.exits(queue_[next])) {
                if (available(move, stage) && std::exchange(seen_[move.value], 1) == 0) {
                    queue_.push_back(move.value);
                }
            }
        }
        return seen_[junction] != 0;
    }

    Walk walk_;
    const Staging& staging_;
    const std::vector<int>& stageOf_;
    std::int64_t score_;
    Coordinator& coordinator_;
    Count listed_ = 0;
    std::vector<std::uint8_t> seen_;
    std::vector<int> queue_;
};

} // namespace

void offerRoutes(const Walk& opening, const Staging& staging, const std::vector<int>& stageOf,
                 std::int64_t score, Coordinator& coordinator) {
    Lister lister(opening, staging, stageOf, score, coordinator);
    if (lister.extend(0) || !coordinator.countingTies()) {
        return;
    }
    Count total = 1;
    for (int stage = 0; stage < std::ssize(staging.stages); ++stage) {
        Trails trails{{}, {staging.stages[stage].from}, {staging.stages[stage].to}, false, true};
        std::ranges::transform(stageOf, std::back_inserter(trails.roads),
                               [&](int own) { return own == stage; });
        const std::optional<Count> count = countTrails(
            opening.puzzle(), trails, [&](const FrontierProgress&) { return coordinator.poll(); });
        if (!count) {
            coordinator.giveUp(tooWideToCount());
            return;
        }
        total = saturatingProduct(total, *count);
    }
    coordinator.addTies(total - lister.listed(), score);
}

} // namespace tansaku::maze::fast
