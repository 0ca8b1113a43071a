#include "engine/maze/methods/fast/coordinator.h"

#include "engine/maze/board.h"
#include "engine/search/observer.h"
#include "engine/search/threads.h"

#include <algorithm>

namespace tansaku::maze::fast {
namespace {

enum Series : std::uint8_t { bestSeries, boundSeries };

/// More ties than this would only fill the trace.
constexpr Count tiesShown = 100;

} // namespace

Coordinator::Coordinator(const Puzzle& puzzle, Search& search) : puzzle_(puzzle), search_(search) {
    refresh();
}

void Coordinator::run(const std::function<void(Random&)>& work, int mostThreads) {
    const std::uint64_t seed = drawSeed();
    const int threads = usableThreads(std::min(search_.request().threads, mostThreads));
    forEachIndex(threads, threads, [&](std::size_t thread) {
        try {
            Random random(seed + thread);
            work(random);
        } catch (...) {
            halted_ = true;
            throw;
        }
    });
}

int Coordinator::threads() const {
    return usableThreads(search_.request().threads);
}

void Coordinator::refresh() {
    const std::optional<std::int64_t> target = search_.target();
    const std::int64_t score =
        target ? std::min(*target, largestScore) + (countingTies_ ? 0 : 1) : -largestScore;
    // Every thread reads this at every node, so a needless write would slow them all.
    if (score != needed()) {
        needed_ = score;
    }
}

bool Coordinator::poll(std::uint64_t nodes) {
    const std::scoped_lock lock(mutex_);
    search_.countNodes(nodes);
    // `done` reads the clock only now and then, and these calls can be far apart.
    while (!search_.done() && search_.interrupted()) {
    }
    if (search_.done()) {
        halted_ = true;
    }
    refresh();
    return halted();
}

void Coordinator::giveUp(Message reason) {
    const std::scoped_lock lock(mutex_);
    search_.giveUp(std::move(reason));
    halted_ = true;
}

bool Coordinator::beginTies() {
    if (halted() || !search_.wantsTies() || !search_.target()) {
        return false;
    }
    lowerBound(*search_.target());
    countingTies_ = true;
    recordCountedAhead_ = search_.best() == search_.target();
    refresh();
    tell(countTies, {TANSAKU_TR("No route beats %1. Now find every route that equals it."),
                     {*search_.target()}});
    return true;
}

void Coordinator::offer(const Solution& route, std::int64_t score, Line line) {
    const std::scoped_lock lock(mutex_);
    if (score < needed()) {
        return;
    }
    if (countingTies_ && route == record_) {
        search_.addCount(std::exchange(recordCountedAhead_, false) ? 0 : 1);
        return;
    }
    if (!watched() || (countingTies_ && search_.solutionsFound() >= tiesShown)) {
        search_.submit(route);
    } else {
        Observer<true> observer(search_);
        observer.setAll(boardOf(puzzle_, route));
        const bool record = observer.submit(rootNode, route);
        observer.measure(bestSeries, static_cast<double>(score));
        observer.step(countingTies_ ? countTies : line,
                      record ? TANSAKU_TR("This route scores %1, the best so far.")
                             : TANSAKU_TR("This route also scores %1."),
                      score);
    }
    if (!countingTies_) {
        record_ = route;
        refresh();
    }
}

bool Coordinator::wantsEachTie(std::int64_t score) {
    const std::scoped_lock lock(mutex_);
    const Request& request = search_.request();
    return score >= needed() && (search_.best() != score ||
                                 (request.listAll && search_.solutionsFound() < request.limit));
}

void Coordinator::addTies(Count count, std::int64_t score) {
    const std::scoped_lock lock(mutex_);
    if (count > 0 && search_.best() == score) {
        search_.addCount(count - (std::exchange(recordCountedAhead_, false) ? 1 : 0));
    }
}

void Coordinator::lowerBound(std::int64_t bound) {
    const std::scoped_lock lock(mutex_);
    bound = std::max(bound, search_.target().value_or(bound));
    search_.proveBound(bound);
    // A step for each twentieth of the gap keeps the story short.
    const auto gap = [&] { return (*bound_ / 20) - (search_.target().value_or(bound) / 20); };
    if (!watched() || (bound_ && bound >= *bound_ - gap())) {
        return;
    }
    bound_ = bound;
    Observer<true> observer(search_);
    observer.measure(boundSeries, static_cast<double>(bound));
    observer.step(weigh, TANSAKU_TR("No route can score more than %1."), bound);
}

void Coordinator::beginPhase(std::optional<std::int64_t> round) {
    const std::scoped_lock lock(mutex_);
    search_.restartEstimate(round);
    wholeRun_ = !round;
}

void Coordinator::estimate(double share) {
    const std::scoped_lock lock(mutex_);
    // The ties take about as long again, as their search goes over the same ground.
    search_.estimateShare(wholeRun_ && search_.goal() == Goal::Best && tiesToCome() ? share / 2
                                                                                    : share);
}

void Coordinator::showEnd() {
    if (watched() && search_.goal() == Goal::Best && search_.best()) {
        Observer<true>(search_).measure(boundSeries, static_cast<double>(*search_.best()));
    }
}

void Coordinator::tell(Line line, const Message& message, const std::vector<int>& roads) {
    if (!watched()) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    Observer<true> observer(search_);
    for (const int road : roads) {
        observer.mark(Role::Focus, road);
    }
    observer.step(line, message);
}

} // namespace tansaku::maze::fast
