#include "engine/queens/methods/fast/swap_search.h"

#include "engine/queens/methods/fast/modular.h"

namespace tansaku::queens::fast {
namespace {

/// One move in this many lifts two queens, unless the attempt is already that far below its best.
constexpr int movesPerKick = 100;
constexpr int deepestFall = 2;
constexpr int longestTenure = 20;
/// An attempt ends after this many moves without a gain. Every fourth waits twice as long, and so
/// on.
constexpr std::int64_t shortestPatience = 500;
constexpr std::size_t mostPromising = 64;

} // namespace

bool SwapSearch::suits(const Puzzle& puzzle) {
    constexpr int smallest = 14;
    constexpr int mostFixed = 3;
    return puzzle.dimensions == 3 && puzzle.size >= smallest && puzzle.fixed.size() <= mostFixed &&
           std::ssize(puzzle.forbidden) <= puzzle.classicCount();
}

SwapSearch::SwapSearch(const Puzzle& puzzle, std::uint64_t seed)
    : puzzle_(puzzle), random_(seed), arrangement_(puzzle, Goal::Most), primes_(primesNear(puzzle)),
      emptyUntil_(puzzle.cellCount()) {
    startFrom(linearPlacement(puzzle));
    setOrigin(Origin::Formula);
}

void SwapSearch::startFrom(std::vector<int> cells) {
    start_ = std::move(cells);
    while (!arrangement_.queens().empty()) {
        arrangement_.remove(arrangement_.queens().front());
    }
    arrangement_.fill(random_, start_);
    attemptBest_ = arrangement_.size();
    patience_ = shortestPatience << (std::countr_zero(++attempts_) / 2);
    giveUpAt_ = clock_ + patience_;
    credit_ -= 20 * puzzle_.cellCount();
}

void SwapSearch::beginAttempt() {
    if (attemptBest_ > promisingSize_) {
        promisingSize_ = attemptBest_;
        promising_.clear();
    }
    if (attemptBest_ == promisingSize_) {
        promising_.push_back(start_);
        if (promising_.size() > mostPromising) {
            promising_.pop_front();
        }
    }
    startFrom(random_.chance(0.5) ? random_.pick(promising_)
                                  : randomLinearPlacement(puzzle_, random_.pick(primes_), random_));
}

void SwapSearch::moveOne() {
    ++clock_;
    credit_ -= 500 + (puzzle_.cellCount() / 8);
    const auto listAllowed = [&](int attackers) {
        arrangement_.listEmptyCells(attackers, cells_);
        std::erase_if(cells_, [&](int cell) {
            return emptyUntil_[cell] > clock_ && arrangement_.coverOf(cell) > 0;
        });
    };
    listAllowed(1);
    const auto free =
        std::ranges::partition(cells_, [&](int cell) { return arrangement_.coverOf(cell) > 0; });
    if (!free.empty()) {
        arrangement_.add(random_.pick(free));
        return;
    }
    const bool mayKick = arrangement_.size() > attemptBest_ - deepestFall;
    if (mayKick && (cells_.empty() || random_.below(movesPerKick) == 0)) {
        listAllowed(2);
    }
    if (cells_.empty()) {
        return;
    }
    const int cell = random_.pick(cells_);
    for (const int reached : arrangement_.reachOf(cell)) {
        if (arrangement_.holdsQueen(reached)) {
            arrangement_.remove(reached);
            emptyUntil_[reached] = clock_ + random_.between(2, longestTenure);
        }
    }
    arrangement_.add(cell);
}

std::optional<Solution> SwapSearch::advance(std::uint64_t work) {
    credit_ += static_cast<std::int64_t>(work);
    while (arrangement_.size() <= best_) {
        if (credit_ <= 0 || best_ == puzzle_.classicCount()) {
            return std::nullopt;
        }
        setOrigin(Origin::LocalSearch);
        if (clock_ >= giveUpAt_) {
            beginAttempt();
            continue;
        }
        moveOne();
        if (arrangement_.size() > attemptBest_) {
            attemptBest_ = arrangement_.size();
            giveUpAt_ = clock_ + patience_;
        }
    }
    best_ = arrangement_.size();
    return arrangement_.placement();
}

} // namespace tansaku::queens::fast
