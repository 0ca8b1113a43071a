// Long runs of the fast engine, on a clock that counts guesses so that no test waits for a real
// one.

#include "engine/search/search.h"
#include "engine/sudoku/rules.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace tansaku::sudoku {
namespace {

/// Arto Inkala's puzzle without three of its givens.
constexpr std::string_view loose =
    "...................7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

Outcome runOnGuesses(const Puzzle& puzzle, const Request& request, double guessesInASecond) {
    const Engine<Puzzle>& engine = *std::ranges::find(
        rules().engines, "fast", [](const auto& listed) { return listed.description.id; });
    Search search(engine.description, request, rules().judge(puzzle, request.goal));
    search.useClock([&] { return search.nodes() / guessesInASecond; });
    engine.run(puzzle, search);
    return search.conclude();
}

/// The furthest that an estimate strays from the true share of the guesses.
double worstError(const Puzzle& puzzle, Request request) {
    std::vector<Progress> reports;
    request.onProgress = [&](const Progress& progress) { reports.push_back(progress); };
    const Outcome outcome = runOnGuesses(puzzle, request, 10'000);
    // Threads start the count, and its estimate, again.
    const double redone = request.threads > 1 ? 20'000 : 0;
    std::erase_if(reports, [&](const Progress& report) {
        return !report.estimate || report.nodes < 1.1 * redone;
    });
    EXPECT_GE(reports.size(), 10U);
    double worst = 0;
    for (const Progress& report : reports) {
        const double share = (report.nodes - redone) / (outcome.nodes - redone);
        worst = std::max(worst, std::abs(report.estimate->share - share));
    }
    return worst;
}

TEST(FastSudokuProgress, ACountEstimatesItsShareAloneWithThreadsAndInParts) {
    for (const Puzzle& puzzle : {fromLine(loose), fromLine("123" + std::string(33, '.'))}) {
        for (const int threads : {1, 2}) {
            for (const Part part : {Part{}, Part{1, 2}}) {
                EXPECT_LT(
                    worstError(puzzle, {.goal = Goal::Count, .threads = threads, .part = part}),
                    0.25)
                    << puzzle.size() << " with " << threads << " in " << part.count;
            }
        }
    }
}

TEST(FastSudokuProgress, ACountThatWillMeetItsLimitIsMeasuredAgainstIt) {
    for (const int size : {9, 12}) {
        for (const int threads : {1, 2}) {
            const std::uint64_t limit = size == 9 ? 500'000 : 100'000;
            EXPECT_LT(worstError(emptyPuzzle(size).value(),
                                 {.goal = Goal::Count, .limit = limit, .threads = threads}),
                      0.25)
                << size << " with " << threads;
        }
    }
}

TEST(FastSudokuProgress, ThreadsKeepToTheTimeLimit) {
    constexpr double guessesInASecond = 1e7;
    for (const int threads : {1, 2}) {
        const Outcome outcome = runOnGuesses(
            Puzzle{},
            {.goal = Goal::Count, .limit = 1'000'000'000, .threads = threads, .timeLimit = 0.01},
            guessesInASecond);
        EXPECT_FALSE(outcome.proven);
        EXPECT_LT(outcome.seconds, 0.015) << threads;
    }
}

} // namespace
} // namespace tansaku::sudoku
