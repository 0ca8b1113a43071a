#include "engine/sudoku/methods/fast/shares.h"

#include "engine/sudoku/digits.h"
#include "engine/sudoku/geometry.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tansaku::sudoku::fast {
namespace {

/// Strikes a cell's one candidate from its peers, and so on. False at a contradiction.
bool strikeFrom(const Geometry& geometry, Share& share, int cell) {
    return std::ranges::all_of(geometry.peers[cell], [&](int peer) {
        if ((share[peer] & share[cell]) == 0) {
            return true;
        }
        share[peer] &= ~share[cell];
        return share[peer] != 0 &&
               (!std::has_single_bit(share[peer]) || strikeFrom(geometry, share, peer));
    });
}

/// The candidates beyond one for each cell: a rough measure of the work in a share.
int roomIn(const Share& share) {
    int room = 0;
    for (const Digits digits : share) {
        room += std::popcount(digits & (digits - 1));
    }
    return room;
}

int tightestOpenCell(const Share& share) {
    const auto tightest = std::ranges::min_element(share, {}, [](Digits digits) {
        const int count = std::popcount(digits);
        return count > 1 ? count : std::numeric_limits<int>::max();
    });
    return static_cast<int>(tightest - share.begin());
}

} // namespace

Share wholeOf(const Puzzle& puzzle) {
    Share share(puzzle.cellCount());
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        share[cell] = puzzle.allowed(cell);
    }
    return share;
}

Puzzle restrictedTo(const Puzzle& puzzle, const Share& share) {
    return {puzzle.boxRows, puzzle.boxColumns, puzzle.givens, share};
}

std::vector<Share> subdivide(const Puzzle& puzzle, std::vector<Share> shares, int wanted,
                             Search& search) {
    const Geometry& geometry = Geometry::of(puzzle);
    std::multimap<int, Share, std::greater<>> byRoom;
    const auto keep = [&](Share& share) {
        const int room = roomIn(share);
        byRoom.emplace(room, std::move(share));
    };
    for (Share& share : shares) {
        bool possible = true;
        for (int cell = 0; possible && cell < std::ssize(share); ++cell) {
            possible = !std::has_single_bit(share[cell]) || strikeFrom(geometry, share, cell);
        }
        if (possible) {
            keep(share);
        }
    }
    // Branches can die as fast as they are made, so their number is bounded too.
    for (int cuts = 0; cuts < 2 * wanted && std::ssize(byRoom) < wanted && !search.done(); ++cuts) {
        if (byRoom.empty() || byRoom.begin()->first == 0) {
            break;
        }
        const Share parent = std::move(byRoom.extract(byRoom.begin()).mapped());
        const int cell = tightestOpenCell(parent);
        for (const int digit : DigitsIn{parent[cell]}) {
            Share child = parent;
            child[cell] = digitBit(digit);
            if (strikeFrom(geometry, child, cell)) {
                keep(child);
            }
        }
    }
    shares.clear();
    for (auto& [room, share] : byRoom) {
        shares.push_back(std::move(share));
    }
    return shares;
}

std::vector<double> weightsOf(const std::vector<Share>& shares) {
    // The product of the cells' choices ignores every rule. This root of it fits real counts best.
    constexpr double power = 1.0 / 8;
    std::array<double, (largestBoxSide * largestBoxSide) + 1> factors{1};
    for (std::size_t choices = 1; choices < factors.size(); ++choices) {
        factors[choices] = std::pow(choices, power);
    }
    std::vector<double> weights;
    double total = 0;
    for (const Share& share : shares) {
        double& weight = weights.emplace_back(1);
        for (const Digits digits : share) {
            weight *= factors[std::popcount(digits)];
        }
        total += weight;
    }
    for (double& weight : weights) {
        weight /= total;
    }
    return weights;
}

std::vector<Share> sharesOfPart(const Puzzle& puzzle, Search& search) {
    const Part part = search.request().part;
    // Each part gets several shares, large and small, which evens out their times.
    constexpr std::int64_t sharesEach = 32;
    constexpr std::int64_t mostShares = 32768;
    std::vector<Share> all =
        subdivide(puzzle, {wholeOf(puzzle)}, std::min(part.count * sharesEach, mostShares), search);
    std::vector<Share> own;
    for (std::size_t index = part.index; index < all.size(); index += part.count) {
        own.push_back(std::move(all[index]));
    }
    return own;
}

} // namespace tansaku::sudoku::fast
