#include "engine/maze/methods/fast/heads/head_search.h"

#include <cmath>

namespace tansaku::maze::fast {
namespace {

/// All threads' memories together stay within this, and half as much again while they grow.
constexpr std::size_t mostMemoryBytes = std::size_t{256} << 20U;
/// A thread's tables of heads take up to 9 MB each, and it has up to three.
constexpr int mostThreads = 16;

/// The first round aims this far below the bound. The step then changes so that each round takes
/// about `roundGrowth` times the effort of the last.
constexpr double firstStep = 1.0 / 128;
constexpr std::int64_t roundGrowth = 4;
/// A round of less effort says nothing of the next.
constexpr std::int64_t slightEffort = 100'000;

constexpr std::int64_t scoutingEffort = 200'000;
/// One unit of effort in so many goes to scouting.
constexpr std::int64_t scoutingInterval = 5;

/// A candidate that took more effort has another road of its approach decided.
constexpr std::int64_t effortToRefine = 30'000;
constexpr std::size_t mostCandidates = 200'000;

constexpr int mostSlices = 64;
/// A slice must be worth making its table again.
constexpr std::int64_t effortPerSlice = 100'000;

/// After a round of this effort, the next goes through its candidates in random order.
constexpr std::int64_t effortToShuffle = 500'000;

} // namespace

bool suitsHeads(const Puzzle& puzzle) {
    return puzzle.junctionCount() <= mostBitJunctions && std::min(puzzle.width, puzzle.height) >= 2;
}

HeadSearch::Worker::Worker(HeadSearch& search, std::size_t memoryBytes)
    : pace(search.coordinator_), heads(search.maze_, search.products_, pace),
      tails(search.maze_, search.products_, search.owns_, search.coordinator_, pace, memoryBytes) {}

HeadSearch::HeadSearch(const Puzzle& puzzle, const std::vector<Opening>& openings, Owns owns,
                       Coordinator& coordinator)
    : maze_(puzzle), products_(maze_), owns_(std::move(owns)), coordinator_(coordinator) {
    const int threads = std::min(coordinator.threads(), mostThreads);
    for (int thread = 0; thread < threads; ++thread) {
        workers_.emplace_back(*this, mostMemoryBytes / threads);
    }
    if (const std::optional<std::int64_t> ceiling = ceilingOf(puzzle, false, openings)) {
        coordinator.lowerBound(*ceiling);
    }
    const Walk unmoved(puzzle);
    for (std::size_t index = 0; index < openings.size() && !ended(); ++index) {
        for (Candidate& candidate : candidatesOf(maze_, openings[index])) {
            candidate.onlyTies =
                coordinator.part().count == 1 && startsEarly(maze_, unmoved, candidate);
            candidate.bound = workers_[0].heads.open(candidate.gateway);
            if (candidate.bound >= -largestScore) {
                candidates_.push_back(std::move(candidate));
            }
        }
    }
}

// Rounds with a falling aim keep the search out of the many poor routes while it has no good one.
bool HeadSearch::findBest(const Accompany& accompany) {
    const std::uint64_t seed = coordinator_.drawSeed();
    for (std::size_t thread = 0; thread < workers_.size(); ++thread) {
        workers_[thread].random = Random(seed + thread);
        workers_[thread].pace.accompany(accompany(workers_[thread].random));
    }
    workers_[0].pace.poll();
    double step = firstStep;
    for (std::int64_t bound = highestBound(); bound >= coordinator_.needed() && !ended();) {
        coordinator_.lowerBound(bound);
        const double fall = std::max(std::abs(static_cast<double>(bound)) * step, 1.0);
        const bool last =
            static_cast<double>(bound) - (1.5 * fall) <= static_cast<double>(coordinator_.needed());
        const std::int64_t aim =
            last ? coordinator_.needed() : bound + 1 - static_cast<std::int64_t>(fall);
        coordinator_.beginPhase(last ? std::nullopt : std::optional(aim));
        const std::int64_t earlier = lastEffort_;
        const std::int64_t effort = searchRound(aim);
        if (effort < slightEffort || 4 * effort < 3 * roundGrowth * earlier) {
            step *= 1.5;
        } else if (effort > 2 * roundGrowth * earlier) {
            step *= 0.7;
        }
        refineApproaches();
        bound = std::min(aim - 1, highestBound());
    }
    for (Worker& worker : workers_) {
        worker.pace.accompany({});
    }
    return !overtaken_;
}

void HeadSearch::findTies() {
    coordinator_.beginPhase();
    searchRound(coordinator_.needed());
}

std::int64_t HeadSearch::highestBound() const {
    std::int64_t highest = -largestScore - 1;
    for (const Candidate& candidate : candidates_) {
        highest = std::max(highest, candidate.onlyTies ? highest : candidate.bound);
    }
    return highest;
}

void HeadSearch::share(std::size_t count, const std::function<void(Worker&, std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> nextWorker = 0;
    coordinator_.run(
        [&](Random& /*random*/) {
            Worker& worker = workers_[nextWorker++];
            for (std::size_t index = next++; index < count && !ended(); index = next++) {
                work(worker, index);
                if (worker.pace.overtaken()) {
                    overtaken_ = true;
                }
            }
            worker.pace.poll();
        },
        static_cast<int>(workers_.size()));
}

std::vector<Candidate*> HeadSearch::candidatesFor(std::int64_t aim) {
    std::vector<Candidate*> chosen;
    for (Candidate& candidate : candidates_) {
        candidate.effort = 0;
        if (candidate.bound >= aim && (!candidate.onlyTies || coordinator_.countingTies())) {
            chosen.push_back(&candidate);
        }
    }
    share(chosen.size(), [&](Worker& worker, std::size_t index) {
        if (!chosen[index]->price) {
            choosePrice(worker.heads, *chosen[index]);
        }
    });
    std::erase_if(chosen, [&](const Candidate* candidate) { return candidate->bound < aim; });
    std::ranges::stable_sort(chosen, std::greater{}, &Candidate::bound);
    return chosen;
}

std::int64_t HeadSearch::searchRound(std::int64_t aim) {
    std::vector<Candidate*> chosen = candidatesFor(aim);
    if (chosen.empty()) {
        return 0;
    }
    coordinator_.tell(solve, {TANSAKU_TR("Try each set of roads before the first multiplier that "
                                         "could lead to a score of %1."),
                              {aim}});
    for (Worker& worker : workers_) {
        worker.tails.forget();
    }
    const auto slices = static_cast<int>(
        std::clamp<std::int64_t>(lastEffort_ / effortPerSlice / std::ssize(chosen), 1, mostSlices));
    const bool randomOrder = lastEffort_ >= effortToShuffle;
    if (randomOrder) {
        Random(coordinator_.drawSeed()).shuffle(chosen);
    }
    RoundProgress progress(chosen.size() * slices, randomOrder, coordinator_);
    share(chosen.size() * slices, [&](Worker& worker, std::size_t index) {
        Candidate& candidate = *chosen[index % chosen.size()];
        const HeadFinder::Slice slice{static_cast<int>(index / chosen.size()), slices};
        progress.add(search(worker, candidate, slice, aim), candidate.effort);
    });
    return lastEffort_ = progress.effort();
}

SliceWork HeadSearch::search(Worker& worker, const Candidate& candidate, HeadFinder::Slice slice,
                             std::int64_t aim) {
    Pace& pace = worker.pace;
    pace.aimAt(aim);
    if (candidate.bound < pace.needed()) {
        return {};
    }
    worker.heads.open(candidate.gateway);
    worker.heads.weigh(*candidate.price);
    const std::int64_t before = pace.effort();
    std::int64_t heads = 0;
    worker.heads.list(slice, [&](Roads head) {
        ++heads;
        // A round that finds nothing would otherwise leave no better route to show, or to beat.
        if (const std::int64_t start = pace.effort();
            aim > coordinator_.needed() && start >= worker.nextScouting) {
            pace.aimAt(aim - (std::abs(aim) / 4), scoutingEffort);
            worker.tails.finish(candidate.opening, candidate.gateway, head);
            worker.nextScouting = start + (scoutingInterval * (pace.effort() - start));
            pace.aimAt(aim);
        }
        worker.tails.finish(candidate.opening, candidate.gateway, head);
    });
    return {pace.effort() - before, heads};
}

void HeadSearch::refineApproaches() {
    std::vector<Candidate> refined;
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
        Candidate& candidate = candidates_[index];
        if (!candidate.gateway.reset || candidate.effort < effortToRefine ||
            candidates_.size() > mostCandidates) {
            refined.push_back(std::move(candidate));
            continue;
        }
        for (Candidate& step : stepsOfApproach(maze_, candidate)) {
            step.effort /= 8;
            candidates_.push_back(std::move(step));
        }
    }
    candidates_ = std::move(refined);
}

} // namespace tansaku::maze::fast
