#include "engine/queens/methods/fast/ledger.h"

#include "engine/queens/methods/report.h"

#include <set>

namespace tansaku::queens::fast {
namespace {

/// Up to this many vertices a proof is likely, and the scout soon falls back to a small share.
constexpr int provableSize = 400;
constexpr std::uint64_t scoutsHeadStart = 50'000'000;
constexpr std::uint64_t scoutsSmallShare = 32;

constexpr std::uint64_t workBetweenSteps = 20'000'000;

Text storyOf(Scout::Origin origin) {
    if (origin == Scout::Origin::Formula) {
        return TANSAKU_TR("The formula z = ax + by + c modulo a prime, with any free "
                          "cells filled in, gives a placement of %1.");
    }
    return origin == Scout::Origin::Greedy
               ? TANSAKU_TR("Filling free cells in random order gives a placement of %1.")
               : TANSAKU_TR("A quick local search finds a placement of %1.");
}

} // namespace

Ledger::Ledger(const Graph& graph, Search& search)
    : graph_(graph), search_(search),
      scout_(makeScout(graph, search.goal(), search.random().next())) {
    if (search.recorder() != nullptr) {
        observer_.emplace(search);
    }
    scout(0);
}

bool Ledger::isBetter(std::int64_t size, std::optional<std::int64_t> other) const {
    return !other || (search_.goal() == Goal::Fewest ? size < *other : size > *other);
}

void Ledger::refresh() {
    const bool outdone = scouted_ && isBetter(*scouted_, size_);
    open_ = !search_.done() &&
            (search_.goal() == Goal::Classic || (search_.worthwhile(size_) && !outdone));
}

bool Ledger::beginRound(int size) {
    size_ = size;
    progress_ = 0;
    const Goal goal = search_.goal();
    refresh();
    if (!open_) {
        return false;
    }
    if (goal != Goal::Classic) {
        search_.proveBound(size);
    }
    if (observer_) {
        constexpr Text fewest = TANSAKU_TR(
            "No placement has fewer queens than %1. Look for one with exactly that many.");
        constexpr Text most = TANSAKU_TR(
            "No placement has more queens than %1. Look for one with exactly that many.");
        observer_->measure(boundSeries, size);
        observer_->measure(progressSeries, 0);
        observer_->step(roundLine, goal == Goal::Fewest ? fewest : most, size);
    }
    return true;
}

bool Ledger::checkIn(const Task& task, std::uint64_t nodes, std::uint64_t work) {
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
        showProgress(task);
    }
    const bool needed = open_ && scouted_ != size_ && search_.best() != size_;
    const bool fullShare = graph_.size() > provableSize || work_ < scoutsHeadStart;
    lock.unlock();
    if (needed) {
        scout(fullShare ? work : work / scoutsSmallShare);
    }
    return open_;
}

void Ledger::showProgress(const Task& task) {
    const int percent = static_cast<int>(progress_ * 100);
    showPlacement(*observer_, graph_.puzzle, graph_.placementOf(task.queens));
    observer_->measure(progressSeries, progress_ * 100);
    observer_->step(searchLine,
                    TANSAKU_TR("Trying to complete this start to a placement of %1. Of "
                               "every hundred branches, %2 are done."),
                    size_, percent);
}

void Ledger::finish(double share) {
    const std::scoped_lock lock(mutex_);
    progress_ = std::min(progress_ + share, 1.0);
}

void Ledger::scout(std::uint64_t work) {
    const std::unique_lock turn(scoutMutex_, std::try_to_lock);
    if (!turn) {
        return;
    }
    std::optional<Solution> latest;
    while (std::optional<Solution> placement = scout_->advance(std::exchange(work, 0))) {
        latest = std::move(placement);
    }
    if (!latest) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    scouted_ = std::ssize(*latest);
    // A part must not count a placement that may be another part's, but its size still tells
    // which rounds are pointless.
    const bool mayCount = search_.request().part.count == 1 || !search_.wantsTies();
    const bool fits = search_.goal() != Goal::Classic || scouted_ == graph_.puzzle.classicCount();
    if (mayCount && fits && isBetter(*scouted_, search_.best())) {
        submitRecord(*latest, scoutLine, storyOf(scout_->origin()));
    }
    refresh();
}

void Ledger::submitRecord(const Solution& placement, Line line, Text text) {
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

void Ledger::addExample(const std::vector<int>& queens) {
    const std::scoped_lock lock(mutex_);
    if (isBetter(size_, search_.best())) {
        submitRecord(
            graph_.placementOf(queens), recordLine,
            TANSAKU_TR("The full search finds a placement of %1, and none can be better."));
        refresh();
    }
}

bool Ledger::addClass(const std::vector<int>& queens) {
    if (!search_.wantsTies()) {
        return open_;
    }
    std::set<Solution> images;
    for (const Symmetry& symmetry : graph_.symmetries) {
        images.insert(imageOf(symmetry, queens));
    }
    const std::scoped_lock lock(mutex_);
    if (!listing()) {
        tally(images.size(), 1);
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

bool Ledger::listing() const {
    const Request& request = search_.request();
    return request.listAll && (search_.best() != size_ || search_.solutionsFound() < request.limit);
}

bool Ledger::onlyCounts() {
    const std::scoped_lock lock(mutex_);
    return search_.wantsTies() && !listing();
}

bool Ledger::hasExample() {
    const std::scoped_lock lock(mutex_);
    return search_.best() == size_;
}

void Ledger::addPlainClasses(Count classes) {
    const std::scoped_lock lock(mutex_);
    tally(classes * graph_.symmetries.size(), classes);
}

void Ledger::tally(Count count, Count classes) {
    if (counted_) {
        --count;
        classes -= representsClass(symmetriesOf(graph_.puzzle), *counted_) ? 1 : 0;
        counted_.reset();
    }
    search_.addCount(count, classes);
}

} // namespace tansaku::queens::fast
