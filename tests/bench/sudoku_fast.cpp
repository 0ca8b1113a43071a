// The fast engine on the public sets, proving uniqueness. With TANSAKU_TDOKU set to a shared
// library of tdoku, that solver is timed in the same run.

#include "engine/catalogue/catalogue.h"
#include "engine/sudoku/batch.h"
#include "engine/sudoku/census.h"
#include "tests/bench/child_process.h"
#include "tests/support/large_sudokus.h"

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include <dlfcn.h>

#include <fstream>

namespace tansaku::sudoku {
namespace {

struct Set {
    const char* name;
    /// How often the command line reads it, so that one run lasts about a second.
    int repeats;
};
constexpr std::array sets{Set{"easy-5000", 400}, Set{"17-clue", 150}, Set{"top1465", 500},
                          Set{"hardest-11plus", 25}};

/// The set that the first argument names. Empty, with the benchmark skipped, without the corpus.
std::vector<Puzzle> load(benchmark::State& state) {
    if (!corpus::available()) {
        state.SkipWithError("TANSAKU_CORPUS is not set");
        return {};
    }
    const std::string name = sets.at(state.range(0)).name;
    state.SetLabel(name);
    std::vector<Puzzle> puzzles;
    std::ranges::transform(corpus::lines("sudoku/sets/" + name + ".txt"),
                           std::back_inserter(puzzles), fromLine);
    return puzzles;
}

/// `countRight` solves all the puzzles once, and says how many got the known answer.
template <class CountRight>
void time(benchmark::State& state, std::size_t puzzles, const CountRight& countRight) {
    while (state.KeepRunning()) {
        if (static_cast<std::size_t>(countRight()) != puzzles) {
            state.SkipWithError("a puzzle got the wrong answer");
        }
    }
    state.SetItemsProcessed(state.iterations() * puzzles);
}

void tdoku(benchmark::State& state) {
    using Solver = std::size_t (*)(const char*, std::size_t, std::uint32_t, char*, std::size_t*);
    const char* path = std::getenv("TANSAKU_TDOKU");
    void* library = path == nullptr ? nullptr : dlopen(path, RTLD_NOW);
    void* symbol = library == nullptr ? nullptr : dlsym(library, "TdokuSolverDpllTriadSimd");
    if (symbol == nullptr) {
        state.SkipWithError("TANSAKU_TDOKU does not name tdoku's shared library");
        return;
    }
    std::vector<std::string> lines;
    std::ranges::transform(load(state), std::back_inserter(lines),
                           [](const Puzzle& puzzle) { return toLine(puzzle.givens); });
    time(state, lines.size(), [&] {
        return std::ranges::count_if(lines, [&](const std::string& line) {
            std::array<char, 82> solution{};
            std::size_t guesses = 0;
            return reinterpret_cast<Solver>(symbol)(line.c_str(), 2, 0, solution.data(),
                                                    &guesses) == 1;
        });
    });
}

void oneByOne(benchmark::State& state) {
    const std::vector<Puzzle> puzzles = load(state);
    time(state, puzzles.size(), [&] {
        return std::ranges::count_if(
            puzzles, [](const Puzzle& puzzle) { return countSolutions(puzzle, 2).count == 1; });
    });
}

/// As above, with all of a run: its limits, the check of the givens, and a verdict.
void runByRun(benchmark::State& state) {
    const std::vector<Puzzle> puzzles = load(state);
    time(state, puzzles.size(), [&] {
        return std::ranges::count_if(puzzles, [](const Puzzle& puzzle) {
            const Outcome outcome = solve(puzzle, "fast", {.goal = Goal::Unique});
            return outcome.proven && outcome.count == 1U;
        });
    });
}

void batch(benchmark::State& state) {
    std::vector<Grid> grids;
    std::ranges::transform(load(state), std::back_inserter(grids), gridOf, &Puzzle::givens);
    time(state, grids.size(),
         [&] { return std::ranges::count(solveBatch(grids, 2), 1U, &BatchResult::count); });
}

void withoutAvx512(void (*measure)(benchmark::State&), benchmark::State& state) {
    hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
    measure(state);
    hwy::DisableTargets(0);
}

void batchWithoutAvx512(benchmark::State& state) {
    withoutAvx512(batch, state);
}

void oneByOneWithoutAvx512(benchmark::State& state) {
    withoutAvx512(oneByOne, state);
}

/// End to end: starting, reading, solving, checking and printing, in the child's CPU time.
void commandLine(benchmark::State& state) {
    const std::vector<Puzzle> puzzles = load(state);
    const int repeats = sets.at(state.range(0)).repeats;
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        text += toLine(puzzle.givens) + '\n';
    }
    const auto input = testing::scratchFile();
    std::ofstream file(input);
    std::fill_n(std::ostream_iterator<std::string>(file), repeats, text);
    file.close();
    const auto program =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("tansaku-cli");
    while (state.KeepRunning()) {
        const double seconds = testing::timeProgram(
            {program, "solve", "sudoku", input, "--goal", "unique", "--threads", "1"}, "/dev/null");
        if (seconds == 0) {
            state.SkipWithError("tansaku-cli failed, or is not built");
        }
        state.SetIterationTime(seconds);
    }
    state.SetItemsProcessed(state.iterations() * repeats * puzzles.size());
    std::filesystem::remove(input);
}

void largeGrid(benchmark::State& state, const char* engine) {
    if (!corpus::available()) {
        state.SkipWithError("TANSAKU_CORPUS is not set");
        return;
    }
    const char* name = corpus::largeSudokus.at(state.range(0));
    state.SetLabel(name);
    const Puzzle puzzle = corpus::largeSudoku(name);
    time(state, 1, [&] { return solve(puzzle, engine, {}).status == Status::Solved; });
}

/// Peter Norvig's "hard1", a grid with 148,357,268 solutions.
void longCount(benchmark::State& state) {
    const Puzzle puzzle = fromLine(
        ".....6....59.....82....8....45........3........6..3.54...325..6..................");
    const Request request{
        .goal = Goal::Count, .limit = 1'000'000'000, .threads = static_cast<int>(state.range(0))};
    time(state, 1, [&] { return solve(puzzle, "fast", request).count == 148'357'268U; });
}

void eachSet(benchmark::internal::Benchmark* benchmark) {
    benchmark->DenseRange(0, 3)->Unit(benchmark::kMillisecond)->MinTime(1);
}

BENCHMARK(tdoku)->Apply(eachSet);
BENCHMARK(commandLine)->Apply(eachSet)->UseManualTime();
BENCHMARK(batch)->Apply(eachSet);
BENCHMARK(batchWithoutAvx512)->Apply(eachSet);
BENCHMARK(oneByOne)->Apply(eachSet);
BENCHMARK(oneByOneWithoutAvx512)->Apply(eachSet);
BENCHMARK(runByRun)->Apply(eachSet);
BENCHMARK_CAPTURE(largeGrid, fast, "fast")->Apply(eachSet);
BENCHMARK_CAPTURE(largeGrid, sat, "sat")->Apply(eachSet);
BENCHMARK(longCount)->Arg(1)->Arg(2)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace tansaku::sudoku
