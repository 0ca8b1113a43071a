#include "engine/catalogue/timing.h"

#include <algorithm>
#include <condition_variable>
#include <ctime>
#include <pthread.h>
#include <thread>

namespace tansaku {
namespace {

constexpr double shortRun = 0.02;
constexpr int repeats = 5;

/// The processor time of the thread that made it. Any thread may read it.
class Stopwatch {
public:
    Stopwatch() { pthread_getcpuclockid(pthread_self(), &clock_); }

    void start() { started_ = now(); }
    [[nodiscard]] double seconds() const { return now() - started_; }

private:
    [[nodiscard]] double now() const {
        timespec time{};
        clock_gettime(clock_, &time);
        return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) / 1e9);
    }

    clockid_t clock_{};
    double started_ = 0;
};

Timing timeOnce(const Puzzle& puzzle, std::string_view engineId, Request request, double limit) {
    Stopwatch watch;
    watch.start();
    std::stop_source halt;
    const std::stop_callback passOn(request.stop, [&] { halt.request_stop(); });
    // A library call reports no progress, so the limit is kept from outside.
    const std::jthread referee([&halt, watch, limit](const std::stop_token& over) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never;
        while (!over.stop_requested() && watch.seconds() < limit) {
            never.wait_for(lock, over, std::chrono::duration<double>(limit - watch.seconds()),
                           [] { return false; });
        }
        halt.request_stop();
    });

    Timing timing;
    request.threads = 1;
    request.stop = halt.get_token();
    request.onProgress = [&](const Progress& progress) {
        timing.splits.push_back({watch.seconds(), progress.nodes});
    };
    request.onRecord = [&](const Progress& progress) {
        timing.splits.push_back({watch.seconds(), progress.nodes, progress.value.value_or(0)});
    };
    watch.start();
    timing.outcome = solve(puzzle, engineId, request);
    timing.splits.push_back({watch.seconds(), timing.outcome.nodes});
    timing.outOfTime = halt.stop_requested() && !timing.outcome.proven;
    return timing;
}

/// A program reports its own processor time, and is held to the limit by whatever runs it.
Timing timeProgram(const Puzzle& puzzle, std::string_view engineId, Request request, double limit) {
    Timing timing;
    const auto addSplit = [&](Timing::Split split) {
        split.seconds = std::max(split.seconds, timing.finish().seconds);
        timing.splits.push_back(split);
    };
    request.timeLimit = limit;
    request.onProgress = [&](const Progress& progress) {
        addSplit({progress.seconds, progress.nodes});
    };
    request.onRecord = [&](const Progress& progress) {
        addSplit({progress.seconds, progress.nodes, progress.value.value_or(0)});
    };
    timing.outcome = solve(puzzle, engineId, request);
    addSplit({timing.outcome.seconds, timing.outcome.nodes});
    timing.outOfTime = timing.finish().seconds >= limit && timing.outcome.claim == Claim::Unchecked;
    return timing;
}

} // namespace

std::uint64_t Timing::nodesAt(RaceClock clock, double reading) const {
    const auto after = std::ranges::upper_bound(
        splits, reading, {}, [clock](const Split& split) { return split.on(clock); });
    if (after == splits.end()) {
        return finish().nodes;
    }
    if (clock == RaceClock::Nodes || after == splits.begin()) {
        return static_cast<std::uint64_t>(std::max(reading, 0.0));
    }
    const Split& before = *std::prev(after);
    const double share = (reading - before.seconds) / (after->seconds - before.seconds);
    return before.nodes +
           static_cast<std::uint64_t>(share * static_cast<double>(after->nodes - before.nodes));
}

const Timing::Split* Timing::recordAt(RaceClock clock, double reading) const {
    const Split* latest = nullptr;
    for (const Split& split : splits) {
        latest = split.record && split.on(clock) <= reading ? &split : latest;
    }
    return latest;
}

Timing timeRun(const Puzzle& puzzle, std::string_view engineId, const Request& request,
               double limit) {
    if (const Description* engine = findEngine(kindOf(puzzle), engineId);
        engine != nullptr && engine->isProgram()) {
        return timeProgram(puzzle, engineId, request, limit);
    }
    Timing best = timeOnce(puzzle, engineId, request, limit);
    for (int round = 1; round < repeats && best.finish().seconds < shortRun && !best.outOfTime;
         ++round) {
        Timing next = timeOnce(puzzle, engineId, request, limit);
        if (!next.outOfTime && next.finish().seconds < best.finish().seconds) {
            best = std::move(next);
        }
    }
    return best;
}

} // namespace tansaku
