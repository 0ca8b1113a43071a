#include "app/jobs/merge.h"

#include "app/files/words.h"

#include <algorithm>

namespace tansaku::jobs {
namespace {

using files::fill;
using files::translate;
using enum Result::State;

/// Such as "0, 2, 5-9".
QString rangesOf(const std::vector<int>& parts) {
    QStringList ranges;
    for (std::size_t first = 0, last = 0; first < parts.size(); first = ++last) {
        while (last + 1 < parts.size() && parts[last + 1] == parts[last] + 1) {
            ++last;
        }
        last = last - first < 4 ? first : last;
        ranges.append(last == first ? QString::number(parts[first])
                                    : fill("%1-%2", parts[first], parts[last]));
    }
    return ranges.join(u", ");
}

QString sentenceFor(Result::State state) {
    switch (state) {
    case Unfinished:
        return translate("jobs", "Unfinished parts: %1.");
    case Damaged:
        return translate("jobs", "Damaged parts: %1.");
    case Foreign:
        return translate("jobs", "Parts from another job: %1.");
    default:
        return translate("jobs", "Missing parts: %1.");
    }
}

struct Gathered {
    std::vector<Result> results;
    std::optional<std::int64_t> best;
};

/// Keeps no more solutions than the job lists, however many parts there are.
Gathered gather(const Job& job, Merged& merged) {
    Gathered gathered;
    std::uint64_t listed = 0;
    for (int part = 0; part < job.parts(); ++part) {
        Result& result = gathered.results.emplace_back(loadResult(job, part));
        if (result.state != Finished) {
            merged.wanting[result.state].push_back(part);
        }
        const std::optional<std::int64_t> value =
            optimises(job.request.goal) ? result.outcome.value : std::nullopt;
        if (value && (!gathered.best || isBetter(job.request.goal, *value, *gathered.best))) {
            gathered.best = value;
            listed = 0;
        }
        std::vector<Solution>& solutions = result.outcome.solutions;
        solutions.resize(value == gathered.best
                             ? std::min<std::uint64_t>(solutions.size(), job.request.limit - listed)
                             : 0);
        listed += solutions.size();
    }
    return gathered;
}

/// The parts that were pruned against a value which no checked solution reaches.
std::vector<int> misledParts(const Job& job, const Gathered& gathered) {
    std::vector<int> parts;
    for (int part = 0; part < job.parts(); ++part) {
        const std::optional<std::int64_t>& rival = gathered.results[part].rival;
        if (rival && (!gathered.best || isBetter(job.request.goal, *rival, *gathered.best))) {
            parts.push_back(part);
        }
    }
    return parts;
}

/// What no solution can beat. Each part speaks only of what beats its rival.
std::optional<std::int64_t> boundOf(const Job& job, const Gathered& gathered) {
    std::optional<std::int64_t> bound = gathered.best;
    for (const Result& result : gathered.results) {
        if (result.state != Finished && !result.outcome.bound) {
            return std::nullopt;
        }
        for (const std::optional<std::int64_t>& value : {result.outcome.bound, result.rival}) {
            bound = value && (!bound || isBetter(job.request.goal, *value, *bound)) ? value : bound;
        }
    }
    return bound;
}

Estimate estimateOf(const Job& job, const Gathered& gathered) {
    int finished = 0;
    double seconds = 0;
    for (const Result& result : gathered.results) {
        finished += result.state == Finished ? 1 : 0;
        seconds += result.state == Finished ? result.outcome.seconds : 0;
    }
    return {.share = static_cast<double>(finished) / job.parts(),
            .secondsLeft = finished > 0
                               ? std::optional(seconds / finished * (job.parts() - finished))
                               : std::nullopt};
}

void handIn(const Outcome& part, Search& search) {
    for (const Solution& solution : part.solutions) {
        search.submit(solution);
    }
    if (part.solutions.empty()) {
        search.submit(*part.solution);
    }
    search.addCount(part.count.value_or(1) - std::max<Count>(part.solutions.size(), 1),
                    part.classes.value_or(0));
}

} // namespace

Merged merge(const Job& job) {
    Merged merged;
    const Gathered gathered = gather(job, merged);
    merged.estimate = estimateOf(job, gathered);
    for (const auto& [state, parts] : merged.wanting) {
        merged.remarks.append(fill(sentenceFor(state), rangesOf(parts)));
    }
    if (const std::vector<int> misled = misledParts(job, gathered);
        merged.remarks.isEmpty() && !misled.empty()) {
        merged.remarks.append(
            fill(translate("jobs", "These parts relied on a value that no solution backs: %1. "
                                   "Delete best/ and their results, and run them again."),
                 rangesOf(misled)));
    }
    const bool allIn = merged.remarks.isEmpty();
    if (allIn && !contradictionsUnder(job.puzzle, job.request.goal).empty()) {
        merged.outcome = solve(job.puzzle, job.engine->id, job.request);
        return merged;
    }

    // The parts go through a `Search` like any engine's findings, so the same rules make the
    // verdict.
    Judge judge = judgeOf(job);
    if (judge.represents) {
        judge.represents = [](const Solution& /*counted by its part*/) { return false; };
    }
    Search search(*job.engine, job.request, judge);
    double seconds = 0;
    for (const Result& result : gathered.results) {
        if (result.outcome.solution && (!gathered.best || result.outcome.value == gathered.best)) {
            handIn(result.outcome, search);
        }
        search.countNodes(result.outcome.nodes);
        seconds += result.outcome.seconds;
    }
    if (allIn) {
        search.exhaust();
    }
    merged.outcome = search.conclude();
    merged.outcome.seconds = seconds;
    if (!allIn) {
        merged.outcome.proven = false;
        merged.outcome.reason = {TANSAKU_TR("Not every part of the job is in.")};
        merged.outcome.bound = optimises(job.request.goal) ? boundOf(job, gathered) : std::nullopt;
    }
    return merged;
}

} // namespace tansaku::jobs
