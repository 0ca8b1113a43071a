#include "engine/search/random.h"
#include "engine/sudoku/generator.h"
#include "engine/sudoku/hints.h"
#include "tests/support/corpus.h"
#include "tests/support/rank_correlation.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <numeric>
#include <utility>

namespace tansaku::sudoku {
namespace {

/// The processor time of each of many calls.
class Timings {
public:
    template <class Call> auto of(const Call& call) {
        const std::clock_t started = std::clock();
        auto result = call();
        milliseconds_.push_back(1000.0 * static_cast<double>(std::clock() - started) /
                                CLOCKS_PER_SEC);
        return result;
    }

    void dropLast() { milliseconds_.pop_back(); }

    void report(benchmark::State& state) {
        std::ranges::sort(milliseconds_);
        const auto calls = static_cast<double>(milliseconds_.size());
        state.counters["calls"] = calls;
        state.counters["mean_ms"] = std::reduce(milliseconds_.begin(), milliseconds_.end()) / calls;
        state.counters["p95_ms"] = milliseconds_[milliseconds_.size() * 95 / 100];
        state.counters["worst_ms"] = milliseconds_.back();
    }

private:
    std::vector<double> milliseconds_;
};

bool skipped(benchmark::State& state) {
    if (!corpus::available()) {
        state.SkipWithError("TANSAKU_CORPUS is not set");
    }
    return !corpus::available();
}

/// Every position on the way through top95. With `all`, every tenth.
void hints(benchmark::State& state, bool all) {
    if (skipped(state)) {
        return;
    }
    Timings timings;
    int position = 0;
    while (state.KeepRunning()) {
        for (const std::string& line : corpus::lines("sudoku/sets/top95.txt")) {
            const Puzzle puzzle = fromLine(line);
            Attempt attempt{puzzle.givens};
            while (std::ranges::count(attempt.digits, 0) != 0) {
                const auto next = [&] { return hint(puzzle, attempt); };
                if (all && position++ % 10 == 0) {
                    timings.of([&] { return allHints(puzzle, attempt); });
                }
                attempt = follow(puzzle, attempt, all ? next() : timings.of(next));
            }
        }
    }
    timings.report(state);
}

void ratings(benchmark::State& state) {
    if (skipped(state)) {
        return;
    }
    Timings timings;
    std::vector<double> ours;
    std::vector<double> theirs;
    while (state.KeepRunning()) {
        for (const auto& row : corpus::table("sudoku/techniques/rated.tsv")) {
            const Puzzle puzzle = fromLine(row[0]);
            ours.push_back(timings.of(
                [&] { return rate(puzzle, upToTwoSolutions(puzzle).found.at(0))->value(); }));
            theirs.push_back(std::stod(row[1]));
        }
    }
    timings.report(state);
    state.SetItemsProcessed(std::ssize(ours));
    state.counters["spearman"] = testing::rankCorrelation(ours, theirs);
}

std::vector<Puzzle> sampleOfTheHardest(std::int64_t count) {
    const std::vector<std::string> lines = corpus::lines("sudoku/sets/hardest-11plus.txt");
    Random random(1);
    std::vector<Puzzle> sample;
    while (std::ssize(sample) < count) {
        sample.push_back(fromLine(random.pick(lines)));
    }
    return sample;
}

/// Only the hints that are dynamic or nested chains are timed.
void hardestHints(benchmark::State& state) {
    if (skipped(state)) {
        return;
    }
    Timings timings;
    int guesses = 0;
    std::size_t longest = 0;
    while (state.KeepRunning()) {
        for (const Puzzle& puzzle : sampleOfTheHardest(state.range(0))) {
            Attempt attempt{puzzle.givens};
            while (std::ranges::count(attempt.digits, 0) != 0) {
                const Advice next = timings.of([&] { return hint(puzzle, attempt); });
                if (next.step->technique < Technique::DynamicForcingChain) {
                    timings.dropLast();
                }
                guesses += next.step->technique == Technique::Guess ? 1 : 0;
                longest = std::max(longest, next.step->proof.size());
                attempt = follow(puzzle, attempt, next);
            }
        }
    }
    timings.report(state);
    state.counters["guesses"] = guesses;
    state.counters["most_links"] = static_cast<double>(longest);
}

void hardestRatings(benchmark::State& state) {
    if (skipped(state)) {
        return;
    }
    Timings timings;
    std::vector<double> values;
    while (state.KeepRunning()) {
        for (const Puzzle& puzzle : sampleOfTheHardest(state.range(0))) {
            values.push_back(timings.of(
                [&] { return rate(puzzle, upToTwoSolutions(puzzle).found.at(0))->value(); }));
        }
    }
    timings.report(state);
    std::ranges::sort(values);
    state.counters["lowest"] = values.front();
    state.counters["median"] = values[values.size() / 2];
    state.counters["highest"] = values.back();
}

/// The arguments are the size, the grade and the number of seeds.
void generating(benchmark::State& state) {
    Timings timings;
    Recipe recipe{.size = static_cast<int>(state.range(0)), .grade = grades.at(state.range(1))};
    int failures = 0;
    while (state.KeepRunning()) {
        for (recipe.seed = 1; std::cmp_less_equal(recipe.seed, state.range(2)); ++recipe.seed) {
            failures += timings.of([&] { return generate(recipe); }).puzzle ? 0 : 1;
        }
    }
    timings.report(state);
    state.counters["failures"] = failures;
    state.SetLabel(std::string(gradeId(*recipe.grade)));
}

BENCHMARK_CAPTURE(hints, next, false)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(hints, all, true)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(ratings)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(hardestHints)->Arg(20)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(hardestRatings)->Arg(20)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(generating)
    ->ArgsProduct({{9}, {0, 1, 2, 3, 4}, {100}})
    ->ArgsProduct({{16}, {0, 1, 2, 3, 4}, {3}})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tansaku::sudoku
