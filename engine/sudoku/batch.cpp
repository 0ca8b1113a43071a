#include "engine/sudoku/batch.h"

#include "engine/search/engine.h"
#include "engine/search/threads.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/methods/fast/lanes.h"

#include <algorithm>

namespace tansaku::sudoku {
namespace {

using namespace fast;

/// Several times what the hardest known puzzles need. Only long counts get this far.
constexpr std::uint32_t mostGuesses = 4096;

/// Each lane searches its own puzzle depth-first, and takes the next when it has finished.
class LaneQueue {
public:
    LaneQueue(std::span<const Grid> puzzles, std::span<BatchResult> results, std::uint64_t limit)
        : puzzles_(puzzles), results_(results), limit_(limit) {}

    void run(const std::stop_token& stop) {
        for (int lane = 0; lane < Lanes::count; ++lane) {
            takeNextPuzzle(lane);
        }
        while (busy_ != 0 && !stop.stop_requested()) {
            lanes_.sweep(std::bit_width(busy_));
            // Sorting the lanes first spares a branch for each that no processor could predict.
            std::uint32_t stuck = 0;
            std::uint32_t ended = 0;
            for (int lane = 0; lane < Lanes::count; ++lane) {
                const int finding = lanes_.word(lane, findingWord);
                stuck |= std::uint32_t{finding < stillChanging} << lane;
                ended |= std::uint32_t{finding > stillChanging} << lane;
            }
            for (stuck &= busy_; stuck != 0; stuck &= stuck - 1) {
                guess(std::countr_zero(stuck));
            }
            for (ended &= busy_; ended != 0; ended &= ended - 1) {
                endBranch(std::countr_zero(ended));
            }
        }
    }

private:
    struct Job {
        std::size_t puzzle = 0;
        std::vector<Board> waiting;
    };

    void takeNextPuzzle(int lane) {
        if (next_ == puzzles_.size()) {
            busy_ &= ~(1U << lane);
            return;
        }
        const Grid& givens = puzzles_[next_];
        if (std::ranges::max(givens) >= candidatesOfGiven.size()) {
            throw Refusal({TANSAKU_TR("A %1×%1 sudoku takes only digits from 1 to %1."), {9}});
        }
#pragma GCC unroll 81
        for (int cell = 0; cell < cellCount; ++cell) {
            lanes_.candidates(lane, cell) = candidatesOfGiven[givens[cell]];
        }
        jobs_[lane].puzzle = next_++;
        jobs_[lane].waiting.clear();
        busy_ |= 1U << lane;
    }

    void guess(int lane) {
        Job& job = jobs_[lane];
        if (++results_[job.puzzle].guesses > mostGuesses) {
            takeNextPuzzle(lane);
        } else {
            lanes_.guess(lane, lanes_.word(lane, findingWord), job.waiting.emplace_back());
        }
    }

    void endBranch(int lane) {
        Job& job = jobs_[lane];
        BatchResult& result = results_[job.puzzle];
        if (lanes_.word(lane, findingWord) == solved) {
            Grid another;
            Grid& digits = result.count++ == 0 ? result.solution : another;
#pragma GCC unroll 81
            for (int cell = 0; cell < cellCount; ++cell) {
                digits[cell] = lowestDigit(lanes_.candidates(lane, cell));
            }
            if (!isSolution(puzzles_[job.puzzle], digits)) {
                throw std::logic_error("the checker rejected a solution from a batch");
            }
        }
        if (job.waiting.empty() || result.count == limit_) {
            result.settled = true;
            takeNextPuzzle(lane);
        } else {
            lanes_.write(lane, job.waiting.back());
            job.waiting.pop_back();
        }
    }

    Lanes lanes_;
    std::span<const Grid> puzzles_;
    std::span<BatchResult> results_;
    std::uint64_t limit_;
    std::size_t next_ = 0;
    /// A bit for each lane that has a puzzle.
    std::uint32_t busy_ = 0;
    std::array<Job, Lanes::count> jobs_;
};

} // namespace

std::vector<BatchResult> solveBatch(std::span<const Grid> puzzles, std::uint64_t limit, int threads,
                                    const std::stop_token& stop) {
    std::vector<BatchResult> results(puzzles.size());
    // Lanes stand idle at the end of a piece, and threads at the end of the last one.
    const std::size_t pieces = threads > 1 ? std::size_t{4} * threads : 1;
    const std::size_t length =
        std::max<std::size_t>((puzzles.size() + pieces - 1) / pieces, 8 * Lanes::count);
    forEachIndex((puzzles.size() + length - 1) / length, threads, [&](std::size_t piece) {
        const std::size_t first = piece * length;
        const std::size_t count = std::min(length, puzzles.size() - first);
        LaneQueue(puzzles.subspan(first, count), std::span(results).subspan(first, count),
                  std::max<std::uint64_t>(limit, 1))
            .run(stop);
    });
    return results;
}

} // namespace tansaku::sudoku
