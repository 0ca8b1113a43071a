// The maze engines on the public mazes. With TANSAKU_CHALLERUNF set to that solver's program, it is
// timed in the same run. Cases named long… take minutes, and run only when the filter has that
// word.

#include "engine/catalogue/catalogue.h"
#include "engine/maze/generator.h"
#include "tests/bench/child_process.h"
#include "tests/support/corpus.h"
#include "tests/support/mazes.h"

#include <benchmark/benchmark.h>

#include <fstream>
#include <numeric>

namespace tansaku::testing {
namespace {

constexpr std::array publicMazes{"public/12_66.txt", "public/sample3.txt"};
/// Those that maze/expected.tsv leaves open.
constexpr std::array openMazes{"large/b7x7_k7_s0.txt", "large/b8x8_k6_s0.txt",
                               "large/b10x10_k6_s0.txt"};

bool require(benchmark::State& state, bool condition, const char* otherwise) {
    if (!condition) {
        state.SkipWithError(otherwise);
    }
    return condition;
}

bool hasCorpus(benchmark::State& state) {
    return require(state, corpus::available(), "TANSAKU_CORPUS is not set");
}

bool longCaseWanted(benchmark::State& state) {
    return require(state, benchmark::GetBenchmarkFilter().find("long") != std::string::npos,
                   "runs only with --benchmark_filter=long") &&
           hasCorpus(state);
}

KnownMaze publicMaze(benchmark::State& state) {
    const std::string name = publicMazes.at(state.range(0));
    state.SetLabel(name);
    const std::vector<KnownMaze> known = knownMazes();
    return *std::ranges::find(known, name, &KnownMaze::name);
}

void prove(benchmark::State& state, const KnownMaze& known) {
    const Outcome outcome = solve(known.puzzle, "fast", {.goal = Goal::Best});
    require(state, outcome.proven && outcome.value == known.best, "a maze got the wrong score");
}

void provePublic(benchmark::State& state) {
    if (hasCorpus(state)) {
        const KnownMaze known = publicMaze(state);
        while (state.KeepRunning()) {
            prove(state, known);
        }
    }
}

void longChallerunF(benchmark::State& state) {
    const char* program = std::getenv("TANSAKU_CHALLERUNF");
    if (!longCaseWanted(state) ||
        !require(state, program != nullptr, "TANSAKU_CHALLERUNF is not set")) {
        return;
    }
    const KnownMaze known = publicMaze(state);
    while (state.KeepRunning()) {
        state.SetIterationTime(timeProgram(
            {program, corpus::pathOf("maze/" + known.name), "-1", "-1", "1"}, scratchFile()));
        std::string printed;
        std::ifstream(scratchFile()) >> printed;
        std::filesystem::remove(scratchFile());
        require(state, printed.starts_with("6,6," + std::to_string(known.best) + ","),
                "challerunF failed, or gave another score");
    }
}

/// Every known score of a maze with more junctions than the first argument, up to the second.
void proveKnown(benchmark::State& state) {
    if (!hasCorpus(state)) {
        return;
    }
    std::vector<KnownMaze> mazes = knownMazes();
    std::erase_if(mazes, [&](const KnownMaze& known) {
        const int junctions = known.puzzle.junctionCount();
        return junctions <= state.range(0) || junctions > state.range(1);
    });
    std::pair<double, std::string> slowest;
    while (state.KeepRunning()) {
        for (const KnownMaze& known : mazes) {
            const std::clock_t started = std::clock();
            prove(state, known);
            const double seconds = static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
            slowest = std::max(slowest, {seconds, known.name});
        }
    }
    state.counters["mazes"] = mazes.size();
    state.counters["slowest_seconds"] = slowest.first;
    state.SetLabel(slowest.second);
}

using NamedMazes = std::vector<std::pair<std::string, maze::Puzzle>>;

void proveAll(benchmark::State& state, const NamedMazes& mazes) {
    std::pair<double, std::string> slowest;
    while (state.KeepRunning()) {
        for (const auto& [name, puzzle] : mazes) {
            const std::clock_t started = std::clock();
            const Outcome outcome = solve(puzzle, "fast", {.goal = Goal::Best, .timeLimit = 600});
            require(state, outcome.proven, "a maze was not proved");
            const double seconds = static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
            slowest = std::max(slowest, {seconds, name});
        }
    }
    state.counters["mazes"] = mazes.size();
    state.counters["slowest_seconds"] = slowest.first;
    state.SetLabel(slowest.second);
}

void proveMany(benchmark::State& state) {
    if (!hasCorpus(state)) {
        return;
    }
    NamedMazes mazes;
    for (const auto& row : corpus::table("maze/many/expected.tsv")) {
        mazes.emplace_back(row[0], mazeFrom(corpus::text("maze/many/" + row[0])));
    }
    proveAll(state, mazes);
}

/// The arguments are the side, and the fewest and the most multipliers. Each number gets three
/// mazes.
void proveGenerated(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    NamedMazes mazes;
    for (auto multipliers = static_cast<int>(state.range(1)); multipliers <= state.range(2);
         ++multipliers) {
        for (int seed = 1; seed <= 3; ++seed) {
            mazes.emplace_back(
                std::to_string(multipliers) + " multipliers, seed " + std::to_string(seed),
                maze::generate({.width = side, .height = side, .multipliers = multipliers},
                               (100 * multipliers) + seed));
        }
    }
    proveAll(state, mazes);
}

/// Five mazes of this side with 4 multipliers, from any junction to any other.
void proveFreeEnds(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    NamedMazes mazes;
    for (int seed = 1; seed <= 5; ++seed) {
        maze::Puzzle puzzle =
            maze::generate({.width = side, .height = side, .multipliers = 4}, seed);
        puzzle.starts.resize(puzzle.junctionCount());
        std::iota(puzzle.starts.begin(), puzzle.starts.end(), 0);
        puzzle.ends = puzzle.starts;
        mazes.emplace_back("seed " + std::to_string(seed), puzzle);
    }
    proveAll(state, mazes);
}

void longGenerated(benchmark::State& state) {
    if (longCaseWanted(state)) {
        proveGenerated(state);
    }
}

void longFreeEnds(benchmark::State& state) {
    if (longCaseWanted(state)) {
        proveFreeEnds(state);
    }
}

/// The second argument is the number of threads.
void longOpen(benchmark::State& state) {
    if (!longCaseWanted(state)) {
        return;
    }
    const std::string name = openMazes.at(state.range(0));
    const maze::Puzzle puzzle = mazeFrom(corpus::text("maze/" + name));
    while (state.KeepRunning()) {
        const Outcome outcome = solve(
            puzzle, "fast",
            {.goal = Goal::Best, .threads = static_cast<int>(state.range(1)), .timeLimit = 600});
        state.SetLabel(name + ": " + std::to_string(*outcome.value) +
                       (outcome.proven ? " proved" : " to " + std::to_string(*outcome.bound)));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_megabytes"] = usage.ru_maxrss / 1024.0;
}

void routesOn7x7(benchmark::State& state) {
    const maze::Puzzle puzzle = maze::uniformPuzzle(7, 7, {maze::Operation::Add, 1});
    while (state.KeepRunning()) {
        // OEIS A013990.
        require(state, solve(puzzle, "fast", {.goal = Goal::Routes}).count == 30'766'606'427'588U,
                "the count is wrong");
    }
}

/// How far below the best score an engine ends in 2 s, at worst over three seeds.
void shortfall(benchmark::State& state, const char* engine) {
    if (!hasCorpus(state)) {
        return;
    }
    const KnownMaze known = publicMaze(state);
    std::int64_t lowest = known.best;
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        const Request request{.goal = Goal::Best, .seed = seed, .timeLimit = 2};
        lowest = std::min(lowest, solve(known.puzzle, engine, request).value.value_or(0));
    }
    state.counters["percent_below"] = 100.0 * (known.best - lowest) / known.best;
}

void eachPublic(benchmark::internal::Benchmark* benchmark) {
    benchmark->DenseRange(0, publicMazes.size() - 1)->Unit(benchmark::kMillisecond);
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK(provePublic)->Apply(eachPublic)->MinTime(1);
BENCHMARK(longChallerunF)->Apply(eachPublic)->Iterations(1)->UseManualTime();
BENCHMARK(proveKnown)->Args({0, 64})->Args({64, 100})->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(proveMany)->Apply(once);
BENCHMARK(proveGenerated)->Args({6, 0, 45})->Args({7, 0, 15})->Apply(once);
BENCHMARK(longGenerated)->Args({7, 16, 45})->Apply(once);
BENCHMARK(proveFreeEnds)->Arg(10)->Apply(once);
BENCHMARK(longFreeEnds)->Arg(12)->Apply(once);
BENCHMARK(longOpen)
    ->ArgsProduct({{0, 1, 2}, {1, 2}})
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(routesOn7x7)->MinTime(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shortfall, beam, "beam")->Apply(eachPublic)->Iterations(3);
BENCHMARK_CAPTURE(shortfall, anneal, "anneal")->Apply(eachPublic)->Iterations(3);
BENCHMARK_CAPTURE(shortfall, tabu, "tabu")->Apply(eachPublic)->Iterations(3);
BENCHMARK_CAPTURE(shortfall, genetic, "genetic")->Apply(eachPublic)->Iterations(3);

} // namespace
} // namespace tansaku::testing
