#include "engine/maze/board.h"
#include "engine/maze/methods/fast/frontier.h"
#include "engine/maze/methods/fast/openings.h"
#include "engine/maze/methods/fast/searches.h"
#include "engine/search/observer.h"

namespace tansaku::maze::fast {
namespace {

constexpr int statesSeries = 2;

/// The ways to finish a walk.
Trails trailsAfter(const Walk& walk, bool simple) {
    Outlook outlook;
    outlook.survey(walk, simple);
    Trails trails{.roads = {}, .starts = {walk.here()}, .ends = {}, .simple = simple};
    for (int road = 0; road < walk.puzzle().roadCount(); ++road) {
        trails.roads.push_back(outlook.open(road));
    }
    std::ranges::copy_if(walk.puzzle().ends, std::back_inserter(trails.ends),
                         [&](int end) { return walk.mayEndAt(end); });
    return trails;
}

class RouteCount {
public:
    RouteCount(const Puzzle& puzzle, bool simple, Search& search, Coordinator& coordinator)
        : puzzle_(puzzle), simple_(simple), search_(search), coordinator_(coordinator),
          walk_(puzzle) {}

    void run() {
        const Request& request = search_.request();
        const bool freeStart = !walk_.started() && request.part.count == 1;
        const std::vector<Opening> openings = openingsOf(puzzle_, simple_, request.part, 1);
        for (const Opening& opening : openings) {
            list(opening, request.listAll ? std::max<std::uint64_t>(request.limit, 1) : 1);
        }
        if (search_.solutionsFound() == 0) {
            return;
        }
        coordinator_.beginPhase();
        sweeps_ = freeStart ? 1 : std::ranges::count(openings, false, &Opening::whole);
        if (freeStart) {
            // One sweep serves every start.
            Trails trails{{}, puzzle_.starts, puzzle_.ends, true, false, simple_};
            std::ranges::transform(puzzle_.roads, std::back_inserter(trails.roads), &Road::exists);
            add(trails);
        }
        for (std::size_t index = 0; !freeStart && index < openings.size(); ++index) {
            walk_.follow(openings[index].route);
            if (openings[index].whole) {
                total_ = saturatingSum(total_, 1);
            } else {
                add(trailsAfter(walk_, simple_));
            }
        }
        if (!coordinator_.halted()) {
            search_.addCount(total_ - search_.solutionsFound());
        }
    }

private:
    /// Hands in routes one by one until there are `wanted`.
    void list(const Opening& opening, std::uint64_t wanted) {
        const auto enter = [&](const Outlook& /*outlook*/) {
            if (walk_.atGoal()) {
                handIn();
            }
            coordinator_.poll(1);
            return !opening.whole;
        };
        walk_.follow(opening.route);
        Outlook outlook;
        explore(walk_, outlook, simple_, enter,
                [&] { return coordinator_.halted() || search_.solutionsFound() >= wanted; });
    }

    void handIn() {
        if (!coordinator_.watched() || search_.solutionsFound() > 0) {
            search_.submit(walk_.junctions());
            return;
        }
        Observer<true> observer(search_);
        observer.setAll(boardOf(puzzle_, walk_.junctions()));
        observer.submit(rootNode, walk_.junctions());
        observer.step(sweepRow,
                      simple_ ? TANSAKU_TR("Here is one path. The rest are counted, not walked.")
                              : TANSAKU_TR("Here is one route. The rest are counted, not walked."));
    }

    void add(const Trails& trails) {
        int shownRow = -1;
        const auto poll = [&](const FrontierProgress& progress) {
            const auto [row, states, done, share] = progress;
            if (share) {
                coordinator_.estimate((sweepsDone_ + *share) / sweeps_);
            }
            if (coordinator_.watched() && std::exchange(shownRow, row) != row) {
                Observer<true>(search_).measure(statesSeries, static_cast<double>(states));
                coordinator_.tell(sweepRow,
                                  {TANSAKU_TR("Sweep line %1 of the maze. Ways to join up the "
                                              "roads across the frontier: %2."),
                                   {row + 1, states}});
            }
            return coordinator_.poll(done);
        };
        const std::optional<Count> count =
            countTrails(puzzle_, trails, poll, search_.request().threads);
        if (!count) {
            coordinator_.giveUp(tooWideToCount());
        }
        total_ = saturatingSum(total_, count.value_or(0));
        ++sweepsDone_;
    }

    const Puzzle& puzzle_;
    bool simple_;
    Search& search_;
    Coordinator& coordinator_;
    Walk walk_;
    Count total_ = 0;
    std::ptrdiff_t sweeps_ = 1;
    std::ptrdiff_t sweepsDone_ = 0;
};

} // namespace

void countRoutes(const Puzzle& puzzle, bool simple, Search& search, Coordinator& coordinator) {
    RouteCount(puzzle, simple, search, coordinator).run();
}

} // namespace tansaku::maze::fast
