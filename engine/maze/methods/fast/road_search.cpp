#include "engine/maze/methods/fast/annealer.h"
#include "engine/maze/methods/fast/openings.h"
#include "engine/maze/methods/fast/searches.h"

namespace tansaku::maze::fast {
namespace {

constexpr int nodesPerPoll = 64;
constexpr std::uint64_t nodesForAnEstimate = 10'000;

class RoadSearch {
public:
    RoadSearch(const Puzzle& puzzle, bool simple, Part part, Coordinator& coordinator)
        : puzzle_(puzzle), simple_(simple), coordinator_(coordinator),
          openings_(openingsOf(puzzle, simple, part, openingsPerPart)) {}

    void run() {
        const std::optional<std::int64_t> ceiling = ceilingOf(puzzle_, simple_, openings_);
        if (!ceiling) {
            return;
        }
        coordinator_.lowerBound(*ceiling);
        do {
            next_ = 0;
            coordinator_.beginPhase();
            coordinator_.run([&](Random& random) { work(random); });
        } while (!coordinator_.countingTies() && coordinator_.beginTies());
    }

private:
    void work(Random& random) {
        const auto owns = [&](const Solution& route) { return anyCovers(openings_, route); };
        // The larger the maze, the less hope of a proof, and the more the annealer's route matters.
        const double share = simple_ ? 0 : (puzzle_.junctionCount() > 40 ? 4 : 0.1);
        Annealer annealer(puzzle_, coordinator_, random, owns, share);
        annealer.keepUp(0);
        for (std::size_t index = next_++; index < openings_.size() && !coordinator_.halted();
             index = next_++) {
            // Openings that end at once say nothing of the others.
            if (search(index, annealer) >= nodesForAnEstimate) {
                coordinator_.estimate((1.0 + index) / openings_.size());
            }
        }
    }

    /// Returns the number of nodes.
    std::uint64_t search(std::size_t index, Annealer& annealer) {
        const Opening& opening = openings_[index];
        Walk walk(puzzle_);
        walk.follow(opening.route);
        if (index % (1 + (openings_.size() / 16)) == 0) {
            coordinator_.tell(walkOn,
                              {TANSAKU_TR("Search road by road from opening %1 of %2."),
                               {index + 1, openings_.size()}},
                              {walk.variables().begin() + 1, walk.variables().end()});
        }
        std::uint64_t nodes = 0;
        const auto enter = [&](const Outlook& outlook) {
            const std::int64_t ceiling = outlook.ceiling();
            if (walk.atGoal() && walk.score() >= coordinator_.needed()) {
                coordinator_.offer(walk.junctions(), walk.score());
            }
            if (++nodes % nodesPerPoll == 0) {
                coordinator_.poll(nodesPerPoll);
                annealer.keepUp(nodesPerPoll * 8.0 * puzzle_.roadCount());
            }
            return !opening.whole && ceiling >= coordinator_.needed();
        };
        Outlook outlook;
        explore(walk, outlook, simple_, enter, [&] { return coordinator_.halted(); });
        coordinator_.poll(nodes % nodesPerPoll);
        return nodes;
    }

    const Puzzle& puzzle_;
    bool simple_;
    Coordinator& coordinator_;
    std::vector<Opening> openings_;
    std::atomic<std::size_t> next_ = 0;
};

} // namespace

void searchRoads(const Puzzle& puzzle, bool simple, Part part, Coordinator& coordinator) {
    RoadSearch(puzzle, simple, part, coordinator).run();
}

} // namespace tansaku::maze::fast
