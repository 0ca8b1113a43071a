#include "engine/maze/methods/fast/heads/products.h"

#include "engine/maze/methods/fast/heads/joins.h"

#include <cmath>
#include <numbers>

namespace tansaku::maze::fast {
namespace {

constexpr double ranksPerDoubling = 256;

} // namespace

Products::Products(const BitMaze& maze) {
    int total = 0;
    forEachRoad(maze.multipliers(), [&](int road) {
        ranks_[road] = static_cast<int>(
            std::lround(ranksPerDoubling * std::log2(static_cast<double>(maze.factor(road)))));
        total += ranks_[road];
        std::vector<Rung> all = rungs_;
        for (const Rung rung : rungs_) {
            all.push_back({rung.rank + ranks_[road], rung.product * maze.factor(road)});
        }
        std::ranges::inplace_merge(all, all.begin() + std::ssize(rungs_), {},
                                   [](Rung rung) { return std::pair(rung.rank, -rung.product); });
        rungs_.clear();
        for (const Rung rung : all) {
            if (rungs_.empty() || rung.product > rungs_.back().product) {
                rungs_.push_back(rung);
            }
        }
    });
    rungAt_.resize(total + 1);
    for (std::size_t rung = 0; rung < rungs_.size(); ++rung) {
        const int next = rung + 1 < rungs_.size() ? rungs_[rung + 1].rank : total + 1;
        std::fill(rungAt_.begin() + rungs_[rung].rank, rungAt_.begin() + next, rung);
    }
}

std::int64_t Products::ceiling(const Prospect& prospect, std::int32_t heaviest) const {
    __int128_t best = -largestScore - 1;
    if (heaviest < prospect.lowestSum) {
        return static_cast<std::int64_t>(best);
    }
    const int affordable = prospect.price == 0 ? prospect.highestRank
                                               : (heaviest - prospect.lowestSum) / prospect.price;
    for (int index = rungAt_[std::min(affordable, prospect.highestRank)]; index >= 0; --index) {
        const Rung rung = rungs_[index];
        const std::int32_t sum =
            std::min(heaviest - (prospect.price * rung.rank), prospect.highestSum);
        const __int128_t score = prospect.scale.scoreOf(prospect.base, sum, rung.product);
        // A debt only grows by being multiplied.
        best = std::max(best, score < 0 ? prospect.scale.scoreOf(prospect.base, sum, 1) : score);
        if (sum == prospect.highestSum || prospect.price == 0) {
            break;
        }
    }
    return static_cast<std::int64_t>(std::min<__int128_t>(best, largestScore));
}

std::int32_t Products::lightestFor(const Prospect& prospect, std::int64_t score) const {
    std::int32_t tooLight = prospect.lowestSum - 1;
    std::int32_t enough = heaviestTotal;
    while (enough - tooLight > 1) {
        const std::int32_t middle = tooLight + ((enough - tooLight) / 2);
        (ceiling(prospect, middle) >= score ? enough : tooLight) = middle;
    }
    return enough;
}

std::int32_t Products::fairPrice(const Scale& scale, double total) {
    const double price = total * scale.pointWorth() * std::numbers::ln2 / ranksPerDoubling;
    return static_cast<std::int32_t>(std::clamp<double>(price, 0, highestPrice));
}

} // namespace tansaku::maze::fast
