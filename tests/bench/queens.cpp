// The queens engines on plain boards and cubes. With TANSAKU_M_QUEENS set to that counter's
// program, it is timed in the same run.

#include "engine/catalogue/catalogue.h"
#include "engine/queens/hints.h"
#include "engine/queens/methods/fast/fast.h"
#include "engine/queens/rules.h"
#include "tests/bench/child_process.h"
#include "tests/support/simple_queens.h"

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

namespace tansaku::queens {
namespace {

/// Cases named long… take minutes, and run only when the filter has that word.
bool isLeftOut(benchmark::State& state) {
    const bool leftOut = benchmark::GetBenchmarkFilter().find("long") == std::string::npos;
    if (leftOut) {
        state.SkipWithError("runs only with --benchmark_filter=long");
    }
    return leftOut;
}

void prove(benchmark::State& state, const Puzzle& puzzle, Goal goal, int best) {
    const Request request{.goal = goal, .threads = static_cast<int>(state.range(0))};
    while (state.KeepRunning()) {
        const Outcome outcome = solve(puzzle, "fast", request);
        state.counters["nodes"] = outcome.nodes;
        if (!outcome.proven || outcome.value != best) {
            state.SkipWithError("the known value was not proved");
        }
    }
}

void longProof(benchmark::State& state, const Puzzle& puzzle, Goal goal, int best) {
    if (!isLeftOut(state)) {
        prove(state, puzzle, goal, best);
    }
}

void count16(benchmark::State& state) {
    while (state.KeepRunning()) {
        if (solve(Puzzle{2, 16}, "fast", {.goal = Goal::Classic, .countAll = true}).count !=
            14'772'512U) {
            state.SkipWithError("the count is wrong");
        }
    }
}

void withoutAvx512(benchmark::State& state, const std::function<void(benchmark::State&)>& run) {
    hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
    run(state);
    hwy::DisableTargets(0);
}

/// It checks its own count, and fails if that is wrong.
void count16ByMQueens(benchmark::State& state) {
    const char* program = std::getenv("TANSAKU_M_QUEENS");
    while (state.KeepRunning()) {
        const double seconds =
            program == nullptr ? 0 : testing::timeProgram({program, "16"}, "/dev/null");
        if (seconds == 0) {
            state.SkipWithError("TANSAKU_M_QUEENS does not name m-queens' program");
        }
        state.SetIterationTime(seconds);
    }
}

/// The time until a local search has the second argument's value in the first one's cube, with a
/// new seed each time.
void reach(benchmark::State& state, const char* engine, Goal goal) {
    const std::int64_t wanted = state.range(1);
    double slowest = 0;
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        const std::stop_source reached;
        const auto stopThere = [&](const Progress& record) {
            if (minimises(goal) ? record.value <= wanted : record.value >= wanted) {
                reached.request_stop();
            }
        };
        const std::clock_t started = std::clock();
        solve(Puzzle{3, static_cast<int>(state.range(0))}, engine,
              {.goal = goal, .seed = seed, .stop = reached.get_token(), .onRecord = stopThere});
        slowest = std::max(slowest, static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC);
        state.counters["reached"] += reached.stop_requested() ? 1 : 0;
    }
    state.counters["slowest_seconds"] = slowest;
}

/// The core-hours of the round that asks the first argument's cube for each size up to the second.
/// A forecast is in units of work, whose pace is taken from the third argument's round, run in
/// full.
void longForecast(benchmark::State& state, Goal goal) {
    if (isLeftOut(state)) {
        return;
    }
    constexpr std::uint64_t effort = 5'000'000'000;
    const Puzzle cube{3, static_cast<int>(state.range(0))};
    const Request request{.goal = goal};
    const auto searchFor = [&](const Request& asked) {
        return Search(fastestEngine(PuzzleKind::Queens), asked, rules().judge(cube, goal));
    };
    const auto workOf = [&](std::int64_t size) {
        Search search = searchFor(request);
        return fast::forecastRound(cube, search, static_cast<int>(size), effort);
    };
    while (state.KeepRunning()) {
        const std::clock_t started = std::clock();
        for (const int part : {0, 1}) {
            const Request half{.goal = goal, .part = {part, 2}};
            Search search = searchFor(half);
            fast::runRound(cube, search, static_cast<int>(state.range(2)));
        }
        const double seconds = static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
        const double pace = seconds / workOf(state.range(2));
        for (std::int64_t size = state.range(2) + 1; size <= state.range(1); ++size) {
            state.counters["hours_for_" + std::to_string(size)] = workOf(size) * pace / 3600;
        }
    }
}

/// The tests' second search, on puzzles too large for them.
void longSecondOpinion(benchmark::State& state, const Puzzle& puzzle, Goal goal) {
    if (isLeftOut(state)) {
        return;
    }
    while (state.KeepRunning()) {
        const testing::SmallestPlacements found = testing::simpleSearch(puzzle, goal);
        const Outcome outcome = solve(puzzle, "fast", {.goal = goal, .countAll = true});
        state.counters["count"] = static_cast<double>(found.count);
        if (outcome.value != found.queens || outcome.count != found.count) {
            state.SkipWithError("the two searches disagree");
        }
    }
}

/// A classic placement on the largest board, with a new seed each time.
void placeHundred(benchmark::State& state, const char* engine) {
    double slowest = 0;
    double moves = 0;
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        const Outcome outcome =
            solve(Puzzle{2, 100}, engine, {.goal = Goal::Classic, .seed = seed});
        slowest = std::max(slowest, outcome.seconds);
        moves += static_cast<double>(outcome.nodes);
        if (outcome.status != Status::Solved || outcome.seconds > 1) {
            state.SkipWithError("100 queens were not placed within a second");
        }
    }
    state.counters["slowest_seconds"] = slowest;
    state.counters["moves"] = {moves, benchmark::Counter::kAvgIterations};
}

/// A whole game of hints, each allowed the command line's 10 s.
void followHints(benchmark::State& state, const Puzzle& puzzle, Goal goal) {
    while (state.KeepRunning()) {
        std::vector<int> queens;
        for (Hint next; (next = hint(puzzle, goal, queens, 10)).kind == Hint::Kind::Move;) {
            queens.push_back(next.placements.front().variable);
        }
        state.counters["queens"] = queens.size();
    }
}

void repeated(benchmark::internal::Benchmark* benchmark) {
    benchmark->MinTime(1)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

void twentySeeds(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(20)->Unit(benchmark::kMillisecond);
}

void publishedCubes(benchmark::internal::Benchmark* benchmark) {
    for (int size = 3; size <= 13; ++size) {
        benchmark->Args({size, *bestKnown({3, size}, Goal::Most).value});
    }
}

BENCHMARK_CAPTURE(prove, fewest_6_cube, Puzzle{3, 6}, Goal::Fewest, 9)->Arg(1)->Apply(repeated);
BENCHMARK_CAPTURE(prove, fewest_17_board, Puzzle{2, 17}, Goal::Fewest, 9)->Arg(1)->Apply(repeated);
BENCHMARK_CAPTURE(prove, fewest_7_cube, Puzzle{3, 7}, Goal::Fewest, 12)
    ->Arg(1)
    ->Arg(2)
    ->Apply(repeated);
BENCHMARK_CAPTURE(prove, most_6_cube, Puzzle{3, 6}, Goal::Most, 21)->Arg(1)->Apply(repeated);
BENCHMARK_CAPTURE(prove, cover_13_board, Puzzle{2, 13}, Goal::Cover, 7)->Arg(1)->Apply(repeated);
BENCHMARK_CAPTURE(prove, cover_17_board, Puzzle{2, 17}, Goal::Cover, 9)->Arg(1)->Apply(repeated);
BENCHMARK_CAPTURE(prove, cover_6_cube, Puzzle{3, 6}, Goal::Cover, 8)->Arg(1)->Apply(repeated);
BENCHMARK_CAPTURE(longProof, cover_7_cube, Puzzle{3, 7}, Goal::Cover, 12)->Arg(1)->Apply(repeated);
BENCHMARK_CAPTURE(longForecast, fewest, Goal::Fewest)->Args({8, 15, 12})->Apply(repeated);
BENCHMARK_CAPTURE(longForecast, cover, Goal::Cover)->Args({8, 15, 11})->Apply(repeated);
BENCHMARK_CAPTURE(longSecondOpinion, fewest_6_cube, Puzzle{3, 6}, Goal::Fewest)->Apply(repeated);
BENCHMARK_CAPTURE(longSecondOpinion, cover_6_cube, Puzzle{3, 6}, Goal::Cover)->Apply(repeated);
BENCHMARK(count16)->Apply(repeated);
BENCHMARK_CAPTURE(withoutAvx512, count16, count16)->Apply(repeated);
BENCHMARK_CAPTURE(withoutAvx512, fewest_6_cube,
                  std::bind(prove, std::placeholders::_1, Puzzle{3, 6}, Goal::Fewest, 9))
    ->Arg(1)
    ->Apply(repeated);
BENCHMARK_CAPTURE(withoutAvx512, fewest_17_board,
                  std::bind(prove, std::placeholders::_1, Puzzle{2, 17}, Goal::Fewest, 9))
    ->Arg(1)
    ->Apply(repeated);
BENCHMARK(count16ByMQueens)->Apply(repeated)->UseManualTime();
BENCHMARK_CAPTURE(reach, tabu_most, "tabu", Goal::Most)->Apply(publishedCubes)->Apply(twentySeeds);
BENCHMARK_CAPTURE(reach, tabu_most_100_seeds, "tabu", Goal::Most)
    ->Args({12, 133})
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(reach, fast_most, "fast", Goal::Most)
    ->Args({14, 172})
    ->Args({20, 363})
    ->Apply(twentySeeds);
BENCHMARK_CAPTURE(reach, tabu_fewest, "tabu", Goal::Fewest)
    ->Args({5, 6})
    ->Args({6, 10})
    ->Apply(twentySeeds);
BENCHMARK_CAPTURE(reach, anneal_fewest, "anneal", Goal::Fewest)
    ->Args({5, 6})
    ->Args({6, 10})
    ->Apply(twentySeeds);
BENCHMARK_CAPTURE(placeHundred, min_conflicts, "min-conflicts")
    ->Iterations(1000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(placeHundred, hill_climb, "hill-climb")->Apply(twentySeeds);
BENCHMARK_CAPTURE(followHints, fewest_7_cube, Puzzle{3, 7}, Goal::Fewest)->Apply(repeated);
BENCHMARK_CAPTURE(followHints, fewest_13_board, Puzzle{2, 13}, Goal::Fewest)->Apply(repeated);
BENCHMARK_CAPTURE(followHints, most_7_cube, Puzzle{3, 7}, Goal::Most)->Apply(repeated);

} // namespace
} // namespace tansaku::queens
