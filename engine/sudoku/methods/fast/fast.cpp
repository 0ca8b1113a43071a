// The fast engine: it drives an `Explorer`, shows a glimpse of it now and then, and shares a long
// count between threads.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/search/threads.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/methods/fast/explore.h"
#include "engine/sudoku/methods/fast/shares.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace tansaku::sudoku {
namespace {

using namespace fast;

enum Line : std::uint8_t { start, loop, propagate, drop, report, guess, divide };
enum Series : std::uint8_t { coveredSeries, solutionSeries, guessSeries };

/// A count that needs fewer guesses is over before threads would pay.
constexpr std::uint64_t guessesAlone = 20'000;
constexpr int sharesForEachThread = 128;
constexpr int slicesBetweenLocks = 128;
constexpr std::uint64_t slicesBetweenEstimates = 1024;

/// One share's search, and how much of it the estimate has been told.
struct Walk {
    Explorer& explorer;
    /// The share's fraction of the whole run.
    double weight = 1;
    double credited = 0;
};

template <class Observer> class Fast {
public:
    Fast(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), request_(search.request()), observer_(search) {}

    void run() {
        observer_.step(start, fitsLanes(puzzle_)
                                  ? TANSAKU_TR("Search up to 32 branches at once, one in each "
                                               "vector lane. The board shows one of them.")
                                  : TANSAKU_TR("Search with bitsets, and learn from each dead "
                                               "end. The board shows glimpses."));
        if (request_.part.count != 1) {
            searchPart();
        } else if (!searchAlone(puzzle_, 1) && !search_.done()) {
            countTogether({wholeOf(puzzle_)});
        }
        search_.exhaust();
    }

private:
    void searchPart() {
        const std::vector<Share> shares = sharesOfPart(puzzle_, search_);
        shareCount_ = shares.size();
        const std::vector<double> weights = weightsOf(shares);
        std::size_t next = 0;
        while (next < shares.size() &&
               searchAlone(restrictedTo(puzzle_, shares[next]), weights[next])) {
            ++next;
        }
        if (next < shares.size() && !search_.done()) {
            countTogether(shares);
        }
    }

    /// False when the run is over, or should go on with threads.
    bool searchAlone(const Puzzle& puzzle, double weight) {
        return explore(puzzle, [&](Explorer& explorer) { return walkAlone({explorer, weight}); });
    }

    bool walkAlone(Walk walk) {
        Found found{.wantedWhole = request_.listAll ? Found{}.wanted : 2};
        for (bool more = true; more;) {
            if (search_.done() || threadsWouldPay()) {
                return false;
            }
            const Found before{.solutions = found.solutions, .guesses = found.guesses};
            more = walk.explorer.advance(found);
            search_.countNodes(found.guesses - before.guesses);
            tell(walk, 1, more);
            if (found.solutions > before.solutions) {
                handIn(found.whole, found.solutions - before.solutions);
                found.whole.clear();
            }
        }
        ++sharesDone_;
        return true;
    }

    void handIn(const std::vector<Solution>& whole, std::uint64_t count) {
        for (const Solution& solution : whole) {
            if (search_.solutionsFound() == search_.solutionsWanted()) {
                return;
            }
            observer_.setAll(solution);
            if constexpr (Observer::watching) {
                observer_.setAllCandidates(std::vector<Digits>(solution.size()));
            }
            observer_.submit(rootNode, solution);
            observer_.step(report, TANSAKU_TR("A branch has filled every cell: a solution."));
        }
        search_.addCount(count - whole.size());
    }

    /// Threads only count. The solutions shown were found alone, and so are the same without them.
    [[nodiscard]] bool threadsWouldPay() const {
        return request_.threads > 1 && search_.goal() == Goal::Count && !request_.listAll &&
               search_.nodes() >= guessesAlone && search_.solutionsFound() > 0;
    }

    /// Starts the count again, since the little that was done alone is not worth handing over.
    void countTogether(const std::vector<Share>& whole) {
        const int wanted = sharesForEachThread * std::min(request_.threads, 256);
        const std::vector<Share> shares = subdivide(puzzle_, whole, wanted, search_);
        shareCount_ = shares.size();
        sharesDone_ = 0;
        credited_ = 0;
        search_.restartEstimate();
        observer_.step(divide,
                       TANSAKU_TR("This count is long, so cut it up for the threads. Shares: %1."),
                       shares.size());
        const std::vector<double> weights = weightsOf(shares);
        forEachIndex(shares.size(), request_.threads,
                     [&](std::size_t index) { countShare(shares[index], weights[index]); });
    }

    void countShare(const Share& share, double weight) {
        if (const std::scoped_lock lock(turn_); search_.done()) {
            return;
        }
        explore(restrictedTo(puzzle_, share),
                [&](Explorer& explorer) { walkTogether({explorer, weight}); });
    }

    void walkTogether(Walk walk) {
        for (bool more = true; more;) {
            Found found;
            for (int slice = 0; more && slice < slicesBetweenLocks; ++slice) {
                more = walk.explorer.advance(found);
            }
            const std::scoped_lock lock(turn_);
            search_.countNodes(found.guesses);
            countedTogether_ += found.solutions;
            search_.addCount(countedTogether_ -
                             std::min(countedTogether_, search_.solutionsFound()));
            tell(walk, slicesBetweenLocks, more);
            sharesDone_ += more ? 0 : 1;
            more = more && !doneAfter(slicesBetweenLocks);
        }
    }

    /// The search reads its clock once in up to a thousand questions, a pace that it learns from
    /// single slices. So it is asked once for each slice, or it could be a thousand turns late.
    bool doneAfter(int slices) {
        bool done = false;
        for (int slice = 0; slice < slices && !done; ++slice) {
            done = search_.done();
        }
        return done;
    }

    void tell(Walk& walk, int slices, bool more) {
        slices_ += slices;
        if (!more || slices_ >= nextEstimate_) {
            estimate(walk, more);
        }
        glimpse(walk.explorer, more);
    }

    /// A count ends when its shares are covered or its limit is reached, whichever comes first. Any
    /// other goal may be met at any moment.
    void estimate(Walk& walk, bool more) {
        nextEstimate_ = slices_ + slicesBetweenEstimates;
        if (!request_.counts() || search_.goal() == Goal::Unique) {
            return;
        }
        const double credit = walk.weight * (more ? walk.explorer.estimate() : 1);
        credited_ += credit - std::exchange(walk.credited, credit);
        const double ofLimit = static_cast<double>(search_.solutionsFound()) /
                               static_cast<double>(search_.solutionsWanted());
        search_.estimateShare(std::max(credited_, ofLimit));
    }

    /// Shows each of the first slices, and then ever fewer of them.
    void glimpse(const Explorer& explorer, bool more) {
        if constexpr (Observer::watching) {
            if (slices_ < nextGlimpse_ && (more || sharesDone_ + 1 < shareCount_)) {
                return;
            }
            nextGlimpse_ = slices_ + std::min<std::uint64_t>(slices_ / 32, 1U << 14U);
            const std::vector<Digits> position = explorer.position();
            for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
                const bool decided = std::has_single_bit(position[cell]);
                observer_.set(cell, decided ? lowestDigit(position[cell]) : puzzle_.givens[cell]);
                observer_.setCandidates(cell, decided ? 0 : position[cell]);
            }
            const double percent =
                100 * (sharesDone_ + (more ? explorer.covered() : 1)) / shareCount_;
            observer_.measure(coveredSeries, percent);
            observer_.measure(solutionSeries, search_.solutionsFound());
            observer_.measure(guessSeries, search_.nodes());
            observer_.step(
                propagate,
                TANSAKU_TR("Guesses so far: %1. Roughly %2 per cent of the search is covered."),
                search_.nodes(), static_cast<int>(percent));
        }
    }

    const Puzzle& puzzle_;
    Search& search_;
    const Request& request_;
    Observer observer_;

    /// Held by a thread while it uses the search, the observer or anything below.
    std::mutex turn_;
    Count countedTogether_ = 0;
    std::size_t shareCount_ = 1;
    std::size_t sharesDone_ = 0;
    /// What all walks have been credited with, from 0 to 1.
    double credited_ = 0;
    std::uint64_t slices_ = 0;
    std::uint64_t nextEstimate_ = slicesBetweenEstimates;
    std::uint64_t nextGlimpse_ = 0;
};

} // namespace

Engine<Puzzle> fastEngine() {
    return {
        {
            .id = "fast",
            .name = TANSAKU_TR("Fast"),
            .family = Family::Fast,
            .summary = TANSAKU_TR("Searches 32 branches at once in vector lanes; on "
                                  "other sizes, learns from dead ends."),
            .card =
                {TANSAKU_TR("A set of bits for each cell’s candidates."),
                 TANSAKU_TR(
                     "Singles, with locked candidates on 9×9 and learned clauses on other sizes."),
                 TANSAKU_TR("A solution, a proof that it is unique, or an exact count."),
                 TANSAKU_TR("No solution: every branch ended in a contradiction.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .coarse = true,
            .splits = true,
            .showcase = "sudoku-several",
            .code = {{start, 0, TANSAKU_TR("open one branch: the puzzle")},
                     {loop, 0, TANSAKU_TR("while a branch is open:"), noStep},
                     {propagate, 1, TANSAKU_TR("propagate the newest branches")},
                     {drop, 1, TANSAKU_TR("drop each that fails"), noStep},
                     {report, 1, TANSAKU_TR("report each that is full")},
                     {guess, 1, TANSAKU_TR("guess in each that is stuck"), noStep},
                     {divide, 1, TANSAKU_TR("if a count runs long: use threads")}},
            .series = {{TANSAKU_TR("Per cent covered")},
                       {TANSAKU_TR("Solutions"), 1},
                       {TANSAKU_TR("Guesses"), 1}},
        },
        runObserved<Fast>,
    };
}

} // namespace tansaku::sudoku
