#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace tansaku::queens {

/// Some of a puzzle's cells, one bit each. Sets that meet must be of the same puzzle.
class CellSet {
public:
    static constexpr int none = -1;

    explicit CellSet(int cellCount) : words_((cellCount + 63) / 64) {}

    [[nodiscard]] bool contains(int cell) const { return (words_[cell / 64] & bit(cell)) != 0; }
    void insert(int cell) { words_[cell / 64] |= bit(cell); }
    void erase(int cell) { words_[cell / 64] &= ~bit(cell); }

    /// The lowest member from `cell` on, or `none`.
    [[nodiscard]] int firstFrom(int cell) const {
        std::uint64_t wanted = ~(bit(cell) - 1);
        for (int word = cell / 64; word < std::ssize(words_); ++word) {
            if (const std::uint64_t bits = words_[word] & wanted; bits != 0) {
                return (word * 64) + std::countr_zero(bits);
            }
            wanted = ~std::uint64_t{0};
        }
        return none;
    }
    [[nodiscard]] bool empty() const { return firstFrom(0) == none; }
    [[nodiscard]] int size() const { return countShared(*this); }
    [[nodiscard]] int countShared(const CellSet& other) const {
        int count = 0;
        for (std::size_t word = 0; word < words_.size(); ++word) {
            const std::uint64_t shared = words_[word] & other.words_[word];
            count += shared == 0 ? 0 : std::popcount(shared);
        }
        return count;
    }
    [[nodiscard]] bool meets(const CellSet& other) const {
        return !std::ranges::equal(
            words_, other.words_,
            [](std::uint64_t own, std::uint64_t theirs) { return (own & theirs) == 0; });
    }
    /// Ascending.
    [[nodiscard]] std::vector<int> cells() const {
        std::vector<int> members;
        for (int cell = firstFrom(0); cell != none; cell = firstFrom(cell + 1)) {
            members.push_back(cell);
        }
        return members;
    }
    [[nodiscard]] std::span<const std::uint64_t> words() const { return words_; }

    /// Becomes `set` without `removed`, in place: the hot loops must not allocate.
    void assignDifference(const CellSet& set, const CellSet& removed) {
        std::ranges::transform(set.words_, removed.words_, words_.begin(),
                               [](std::uint64_t kept, std::uint64_t gone) { return kept & ~gone; });
    }
    /// Takes away a row of bits that is at least as long.
    void eraseAll(const std::uint64_t* row) {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            words_[word] &= ~row[word];
        }
    }
    CellSet& operator-=(const CellSet& other) {
        assignDifference(*this, other);
        return *this;
    }
    friend CellSet operator&(CellSet one, const CellSet& other) {
        std::ranges::transform(one.words_, other.words_, one.words_.begin(), std::bit_and{});
        return one;
    }

private:
    static std::uint64_t bit(int cell) { return std::uint64_t{1} << (cell % 64); }

    std::vector<std::uint64_t> words_;
};

} // namespace tansaku::queens
