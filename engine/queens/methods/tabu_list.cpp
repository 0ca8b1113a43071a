#include "engine/queens/methods/tabu_list.h"

namespace tansaku::queens {
namespace {

/// Weighing every attacked queen of a large cube takes three times as long, and finds no more.
constexpr std::size_t moversSampled = 4;

} // namespace

void TabuList::shortlistLeastAttacked(const Arrangement& arrangement) {
    // The queen who moves is at most one of a cell's attackers, so only cells with at most one
    // attacker more than the least attacked can be best.
    const std::size_t empty = arrangement.openCells().size() - arrangement.queens().size();
    for (int limit = 2;; ++limit) {
        arrangement.listEmptyCells(limit, targets_);
        if (targets_.size() == empty || std::ranges::any_of(targets_, [&](int cell) {
                return arrangement.coverOf(cell) < limit && movesLeft(cell) == 0;
            })) {
            return;
        }
    }
}

std::vector<int> TabuList::sample() {
    std::vector<int> movers = arrangement_.attackedQueens();
    if (arrangement_.needsCover()) {
        const std::vector<int> uncovered = arrangement_.uncoveredCells();
        targets_ = arrangement_.reachOf(random_.pick(uncovered.empty() ? movers : uncovered));
        std::erase_if(targets_, [&](int cell) { return arrangement_.holdsQueen(cell); });
        movers = arrangement_.queens();
    } else {
        shortlistLeastAttacked(arrangement_);
        std::erase_if(movers, [&](int cell) { return movesLeft(cell) > 0; });
        random_.shuffle(movers);
        movers.resize(std::min(movers.size(), moversSampled));
    }
    return movers;
}

Shift TabuList::bestShift() {
    algorithms::findBestAllowed(*this, best_);
    return best_.empty() ? Shift{} : best_.pick(random_);
}

void TabuList::remember(const Shift& shift) {
    ++clock_;
    if (shift.from != CellSet::none) {
        until_[shift.from] = clock_ + random_.between(1, tenure_);
        // With a short stay the same few queens trade places for ever. A stay that grows with
        // their number sends the faults wandering, and the regular patterns of large cubes form.
        const int stay = std::ssize(arrangement_.queens()) / 4;
        until_[shift.to] = clock_ + random_.between(0, stay);
    }
}

} // namespace tansaku::queens
