#pragma once

#include "engine/maze/methods/fast/heads/bit_maze.h"

#include <algorithm>

namespace tansaku::maze::fast {

/// A power of two that brings a maze's sums into the range of a join's weights.
class Scale {
public:
    /// The scaled sum stays within this, but for rounding.
    static constexpr int bits = 17;

    explicit Scale(std::int64_t sum)
        : finer_(std::max(bits - widthOf(sum), 0)), coarser_(std::max(widthOf(sum) - bits, 0)) {}

    /// Rounds upwards.
    [[nodiscard]] std::int64_t weightOf(std::int64_t number) const {
        return -((-number << finer_) >> coarser_);
    }
    /// The same for a number of any size. Those below `lightest` are raised to it.
    [[nodiscard]] std::int32_t weightOf(std::int64_t number, std::int32_t lightest) const {
        const __int128_t weight = -((-__int128_t{number} << finer_) >> coarser_);
        return static_cast<std::int32_t>(std::max<__int128_t>(weight, lightest));
    }
    /// No whole number is higher, and still at most `times` × (`base` + what a weight stands for).
    [[nodiscard]] __int128_t scoreOf(std::int64_t base, std::int64_t weight,
                                     std::int64_t times) const {
        return (__int128_t{base} * times) + ((__int128_t{weight} * times << coarser_) >> finer_);
    }
    [[nodiscard]] double pointWorth() const { return 1.0 * (1 << finer_) / (1LL << coarser_); }

private:
    static int widthOf(std::int64_t sum) { return std::bit_width(static_cast<std::uint64_t>(sum)); }

    int finer_;
    int coarser_;
};

/// What is known of some routes that score at most product × (`base` + sum), where the product is
/// that of their multipliers.
struct Prospect {
    std::int64_t base = 0;
    Scale scale{0};
    /// Limits on the sum, as weights, and on the multipliers' rank.
    std::int32_t lowestSum = 0;
    std::int32_t highestSum = 0;
    int highestRank = 0;
    /// The sum plus `price` times the rank is at most the weight of the heaviest join.
    std::int32_t price = 0;
};

/// Turns products into sums, which a join can weigh. A multiplier's *rank* is about its logarithm.
/// A table of the highest product for each total of ranks turns them back, so the bounds are exact
/// however the ranks were rounded.
class Products {
public:
    /// The ranks of a maze sum to less than 2¹⁴, so at this price a join stays in range.
    static constexpr std::int32_t highestPrice = 1 << 13;

    explicit Products(const BitMaze& maze);

    [[nodiscard]] int rank(int road) const { return ranks_[road]; }
    [[nodiscard]] std::int64_t highestAt(int rank) const { return rungs_[rungAt_[rank]].product; }
    /// No route of the prospect scores more, if no join outweighs `heaviest`.
    [[nodiscard]] std::int64_t ceiling(const Prospect& prospect, std::int32_t heaviest) const;
    /// The lightest join that leaves room for a score.
    [[nodiscard]] std::int32_t lightestFor(const Prospect& prospect, std::int64_t score) const;
    /// The price at which rank and sum trade evenly, where base and sum come to `total`.
    [[nodiscard]] static std::int32_t fairPrice(const Scale& scale, double total);

private:
    struct Rung {
        int rank = 0;
        std::int64_t product = 1;
    };

    ForEachRoad<int> ranks_ = {};
    /// Rising in both.
    std::vector<Rung> rungs_ = {{}};
    /// For each rank, the last rung that is no higher.
    std::vector<std::uint16_t> rungAt_;
};

} // namespace tansaku::maze::fast
