#include "engine/sudoku/analysis.h"

#include <chrono>

namespace tansaku::sudoku {
namespace {

std::optional<std::vector<int>> findRedundantGivens(const Puzzle& unique,
                                                    const Patience& patience) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point started = Clock::now();
    std::vector<int> redundant;
    for (int cell = 0; cell < unique.cellCount(); ++cell) {
        if (unique.givens[cell] == 0) {
            continue;
        }
        // Any second solution would differ in this cell.
        Puzzle otherwise = unique;
        otherwise.givens[cell] = 0;
        otherwise.candidates.resize(unique.cellCount(), unique.allDigits());
        otherwise.candidates[cell] = unique.allDigits() & ~digitBit(unique.givens[cell]);
        Patience left = patience;
        if (left.seconds) {
            *left.seconds -= std::chrono::duration<double>(Clock::now() - started).count();
        }
        const Solutions others = anySolution(otherwise, left);
        if (!others.settled || patience.stop.stop_requested()) {
            return std::nullopt;
        }
        if (others.none()) {
            redundant.push_back(cell);
        }
    }
    return redundant;
}

} // namespace

Analysis analyse(const Puzzle& puzzle, const Patience& patience,
                 const std::function<void(const Analysis&)>& onProgress) {
    validate(puzzle);
    Analysis analysis{.solutions = upToTwoSolutions(puzzle, patience)};
    const auto report = [&] {
        if (onProgress) {
            onProgress(analysis);
        }
    };
    const std::vector<Solution>& found = analysis.solutions.found;
    analysis.verdict = describe(analysis.solutions);
    for (int cell = 0; cell < puzzle.cellCount() && analysis.solutions.several(); ++cell) {
        if (found[0][cell] != found[1][cell]) {
            analysis.differences.push_back(cell);
        }
    }
    report();
    if (analysis.solutions.unique()) {
        analysis.rating = rate(puzzle, found.front(), patience);
        report();
        analysis.redundantGivens = findRedundantGivens(puzzle, patience);
    }
    return analysis;
}

std::optional<std::vector<Digits>> trueCandidates(const Puzzle& puzzle, const Patience& patience) {
    validate(puzzle);
    std::vector<Digits> seen(puzzle.cellCount());
    Puzzle trial = puzzle;
    trial.candidates.resize(puzzle.cellCount(), puzzle.allDigits());
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        // Each solution shows a new digit in this cell, and often in many others.
        const Digits allowed = trial.candidates[cell];
        while (puzzle.givens[cell] == 0 && (trial.candidates[cell] = allowed & ~seen[cell]) != 0) {
            const Solutions other = anySolution(trial, patience);
            if (!other.settled || patience.stop.stop_requested()) {
                return std::nullopt;
            }
            if (other.none()) {
                break;
            }
            for (int blank = 0; blank < puzzle.cellCount(); ++blank) {
                seen[blank] |= puzzle.givens[blank] == 0 ? digitBit(other.found[0][blank]) : 0;
            }
        }
        trial.candidates[cell] = allowed;
    }
    return seen;
}

} // namespace tansaku::sudoku
