#include "engine/queens/methods/fast/coordinator.h"

#include "engine/queens/methods/report.h"

#include <set>

namespace tansaku::queens::fast {
namespace {

/// Up to this many vertices a proof is likely, and the heuristic soon falls back to a small share.
constexpr int provableSize = 400;
constexpr std::uint64_t heuristicHeadStart = 50'000'000;
constexpr std::uint64_t heuristicSmallShare = 32;
/// Where a round would take years, the heuristic is all that can still help.
constexpr double workOutOfReach = 1e17;
constexpr std::uint64_t heuristicLargeShare = 8;

constexpr std::uint64_t workBetweenSteps = 20'000'000;

Text sentenceFor(Heuristic::Origin origin) {
    if (origin == Heuristic::Origin::Formula) {
        return TANSAKU_TR("The formula z = ax + by + c modulo a prime, with any free "
                          "cells filled in, gives a placement of %1.");
    }
    return origin == Heuristic::Origin::Greedy
               ? TANSAKU_TR("Filling free cells in random order gives a placement of %1.")
               : TANSAKU_TR("A quick local search finds a placement of %1.");
}

} // namespace

Coordinator::Coordinator(const Graph& graph, Search& search)
    : graph_(graph), search_(search),
      heuristic_(makeHeuristic(graph, search.goal(), search.random().next())) {
    if (search.recorder() != nullptr) {
        observer_.emplace(search);
    }
    runHeuristic(0);
}

bool Coordinator::beats(std::int64_t size, std::optional<std::int64_t> other) const {
    return !other || isBetter(search_.goal(), size, *other);
}

void Coordinator::refresh() {
    const bool outdone = heuristicBest_ && beats(*heuristicBest_, size_);
    stopped_ = search_.done();
    open_ =
        !stopped_ && (search_.goal() == Goal::Classic || (search_.worthwhile(size_) && !outdone));
}

bool Coordinator::beginRound(int size) {
    size_ = size;
    progress_ = 0;
    const Goal goal = search_.goal();
    refresh();
    if (!open_) {
        return false;
    }
    workBeforeRound_ = work_;
    workLeft_ = 0;
    if (goal != Goal::Classic) {
        search_.proveBound(size);
        search_.restartEstimate(size);
    }
    if (observer_) {
        constexpr Text fewest = TANSAKU_TR(
            "No placement has fewer queens than %1. Look for one with exactly that many.");
        constexpr Text most = TANSAKU_TR(
            "No placement has more queens than %1. Look for one with exactly that many.");
        observer_->measure(boundSeries, size);
        observer_->measure(progressSeries, 0);
        observer_->step(roundLine, minimises(goal) ? fewest : most, size);
    }
    return true;
}

void Coordinator::showEnd() {
    if (!observer_ || stopped_) {
        return;
    }
    observer_->measure(progressSeries, 100);
    if (search_.goal() != Goal::Classic && search_.best()) {
        observer_->measure(boundSeries, static_cast<double>(*search_.best()));
    }
}

bool Coordinator::checkIn(const Subproblem& subproblem, std::uint64_t nodes, std::uint64_t work) {
    std::unique_lock lock(mutex_);
    search_.countNodes(nodes);
    work_ += work;
    // The search reads its clock by the number of calls, so they should come at an even pace.
    if (work_ >= nextPoll_ || search_.nodes() >= search_.request().nodeLimit) {
        nextPoll_ = work_ + (Meter::quantum / 2);
        refresh();
    }
    if (observer_ && work_ >= nextShow_ && open_) {
        nextShow_ = work_ + std::min(work_, workBetweenSteps);
        showProgress(subproblem);
    }
    const bool needed = open_ && heuristicBest_ != size_ && search_.best() != size_;
    const std::uint64_t due = heuristicShareOf(work);
    lock.unlock();
    if (needed) {
        runHeuristic(due);
    }
    return open_;
}

std::uint64_t Coordinator::heuristicShareOf(std::uint64_t work) const {
    if (work_ < heuristicHeadStart) {
        return work;
    }
    // Every part of a job would repeat the same local search.
    if (graph_.size() <= provableSize || search_.request().part.count > 1) {
        return work / heuristicSmallShare;
    }
    return workLeft_ > workOutOfReach ? work * heuristicLargeShare : work;
}

void Coordinator::expect(double work) {
    const std::scoped_lock lock(mutex_);
    workLeft_ = work;
    const auto done = static_cast<double>(work_ - workBeforeRound_);
    search_.estimateShare(done / (done + work));
}

void Coordinator::showProgress(const Subproblem& subproblem) {
    showPlacement(*observer_, graph_.puzzle, graph_.placementOf(subproblem.queens));
    observer_->measure(progressSeries, progress_ * 100);
    observer_->step(searchLine, TANSAKU_TR("Trying to complete this start to a placement of %1."),
                    size_);
}

void Coordinator::finish(double share) {
    const std::scoped_lock lock(mutex_);
    progress_ = std::min(progress_ + share, 1.0);
}

void Coordinator::runHeuristic(std::uint64_t work) {
    const std::unique_lock turn(heuristicMutex_, std::try_to_lock);
    if (!turn) {
        return;
    }
    std::optional<Solution> latest;
    while (std::optional<Solution> placement = heuristic_->advance(std::exchange(work, 0))) {
        latest = std::move(placement);
    }
    if (!latest) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    heuristicBest_ = std::ssize(*latest);
    // A part must not count a placement that may be another part's, but its size still tells
    // which rounds are pointless.
    const bool mayCount = search_.request().part.count == 1 || !search_.wantsTies();
    const bool fits =
        search_.goal() != Goal::Classic || heuristicBest_ == graph_.puzzle.classicCount();
    if (mayCount && fits && beats(*heuristicBest_, search_.best())) {
        submitRecord(*latest, heuristicLine, sentenceFor(heuristic_->origin()));
    }
    refresh();
}

void Coordinator::submitRecord(const Solution& placement, Line line, Text text) {
    counted_ = placement;
    if (!observer_) {
        search_.submit(placement);
        return;
    }
    showPlacement(*observer_, graph_.puzzle, placement);
    observer_->submit(rootNode, placement);
    observer_->measure(bestSeries, static_cast<double>(placement.size()));
    observer_->step(line, text, placement.size());
    observer_->flush();
}

void Coordinator::addExample(const std::vector<int>& queens) {
    const std::scoped_lock lock(mutex_);
    if (beats(size_, search_.best())) {
        submitRecord(
            graph_.placementOf(queens), recordLine,
            TANSAKU_TR("The full search finds a placement of %1, and none can be better."));
        refresh();
    }
}

bool Coordinator::addClass(const std::vector<int>& queens) {
    if (!search_.wantsTies()) {
        return open_;
    }
    std::set<Solution> images;
    for (const Symmetry& symmetry : graph_.symmetries) {
        images.insert(imageOf(symmetry, queens));
    }
    const std::scoped_lock lock(mutex_);
    if (!listing()) {
        addCount(images.size(), 1);
        return open_;
    }
    for (const Solution& image : images) {
        if (const Solution placement = graph_.placementOf(image); placement == counted_) {
            counted_.reset();
        } else {
            search_.submit(placement);
        }
    }
    return open_;
}

bool Coordinator::listing() const {
    const Request& request = search_.request();
    return request.listAll && (search_.best() != size_ || search_.solutionsFound() < request.limit);
}

bool Coordinator::onlyCounts() {
    const std::scoped_lock lock(mutex_);
    return search_.wantsTies() && !listing();
}

bool Coordinator::hasExample() {
    const std::scoped_lock lock(mutex_);
    return search_.best() == size_;
}

void Coordinator::addPlainClasses(Count classes) {
    const std::scoped_lock lock(mutex_);
    addCount(classes * graph_.symmetries.size(), classes);
}

void Coordinator::addCount(Count count, Count classes) {
    if (counted_) {
        --count;
        classes -= representsClass(symmetriesOf(graph_.puzzle), *counted_) ? 1 : 0;
        counted_.reset();
    }
    search_.addCount(count, classes);
}

} // namespace tansaku::queens::fast
