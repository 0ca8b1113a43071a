#include "engine/sudoku/methods/solver/all_different.h"

#include "engine/sudoku/digits.h"

#include <algorithm>

namespace tansaku::sudoku {
namespace {

constexpr std::size_t mostCells = std::size_t{largestBoxSide} * largestBoxSide;

struct Augmenter {
    std::span<const Digits> domains;
    Matching matching = {};
    std::array<int, mostCells + 1> owners = {};
    Digits taken = 0;
    HallSet visited = {};

    bool augment(int cell) {
        visited.cells |= 1U << cell;
        if (const Digits free = domains[cell] & ~taken; free != 0) {
            return give(cell, lowestDigit(free));
        }
        while (const Digits untried = domains[cell] & ~visited.digits) {
            const int digit = lowestDigit(untried);
            visited.digits |= digitBit(digit);
            if (augment(owners[digit])) {
                return give(cell, digit);
            }
        }
        return false;
    }

    bool give(int cell, int digit) {
        matching.digits[cell] = digit;
        owners[digit] = cell;
        taken |= digitBit(digit);
        return true;
    }
};

} // namespace

Matching matchDigits(std::span<const Digits> domains) {
    Augmenter search{domains};
    for (int cell = 0; cell < std::ssize(domains) && !search.matching.shortage; ++cell) {
        search.visited = {};
        if (!search.augment(cell)) {
            search.matching.shortage = search.visited;
        }
    }
    return search.matching;
}

// The digits that a cell reaches along alternating paths belong to the smallest Hall set with that
// cell. Cells that reach the same digits are one strongly connected component.
std::vector<HallSet> hallSets(std::span<const Digits> domains, const Matching& matching) {
    const int count = std::ssize(domains);
    std::array<Digits, mostCells> reach{};
    std::ranges::copy(domains, reach.begin());
    for (int via = 0; via < count; ++via) {
        for (int cell = 0; cell < count; ++cell) {
            reach[cell] |= (reach[cell] & digitBit(matching.digits[via])) != 0 ? reach[via] : 0;
        }
    }
    std::sort(reach.begin(), reach.begin() + count, [](Digits first, Digits second) {
        return std::pair(std::popcount(first), first) < std::pair(std::popcount(second), second);
    });
    std::vector<HallSet> sets;
    std::array<Digits, mostCells> left{};
    std::ranges::copy(domains, left.begin());
    for (const Digits digits : std::span(reach).first(count)) {
        HallSet set{.digits = digits};
        bool removes = false;
        for (int cell = 0; cell < count; ++cell) {
            if ((digits & digitBit(matching.digits[cell])) != 0) {
                set.cells |= 1U << cell;
            } else {
                removes = removes || (left[cell] & digits) != 0;
                left[cell] &= ~digits;
            }
        }
        if (removes) {
            sets.push_back(set);
        }
    }
    return sets;
}

} // namespace tansaku::sudoku
