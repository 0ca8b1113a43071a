#pragma once

#include "engine/sudoku/digits.h"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace tansaku::sudoku {

/// The set bits of a mask, from 0: `for (const int index : IndicesIn{mask})`.
struct IndicesIn {
    std::uint32_t left = 0;

    [[nodiscard]] constexpr IndicesIn begin() const { return *this; }
    [[nodiscard]] static constexpr IndicesIn end() { return {}; }
    constexpr int operator*() const { return std::countr_zero(left); }
    constexpr void operator++() { left &= left - 1; }
    constexpr bool operator==(const IndicesIn&) const = default;
};

/// Some cells of a grid of any size, visited in reading order.
class CellSet {
public:
    struct Iterator {
        const CellSet* set;
        int cell;

        int operator*() const { return cell; }
        void operator++() { cell = set->from(cell + 1); }
        bool operator==(const Iterator&) const = default;
    };

    CellSet() = default;
    CellSet(std::initializer_list<int> cells) {
        for (const int cell : cells) {
            insert(cell);
        }
    }

    void insert(int cell) { words_[cell / wordBits] |= bit(cell); }
    void erase(int cell) { words_[cell / wordBits] &= ~bit(cell); }

    [[nodiscard]] bool contains(int cell) const {
        return (words_[cell / wordBits] & bit(cell)) != 0;
    }
    [[nodiscard]] bool empty() const { return !meets(*this); }
    [[nodiscard]] int count() const {
        int cells = 0;
        for (const std::uint64_t word : words_) {
            cells += word == 0 ? 0 : std::popcount(word);
        }
        return cells;
    }
    /// The set must not be empty.
    [[nodiscard]] int first() const { return from(0); }
    [[nodiscard]] bool meets(const CellSet& other) const {
        std::uint64_t shared = 0;
        for (int word = 0; word < wordCount; ++word) {
            shared |= words_[word] & other.words_[word];
        }
        return shared != 0;
    }
    [[nodiscard]] bool within(const CellSet& other) const {
        for (int word = 0; word < wordCount; ++word) {
            if ((words_[word] & ~other.words_[word]) != 0) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] std::vector<int> listed() const {
        std::vector<int> cells;
        for (const int cell : *this) {
            cells.push_back(cell);
        }
        return cells;
    }

    [[nodiscard]] Iterator begin() const { return {this, first()}; }
    [[nodiscard]] Iterator end() const { return {this, wordCount * wordBits}; }

    CellSet& operator&=(const CellSet& other) { return *this = *this & other; }
    CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
    CellSet operator&(const CellSet& other) const {
        return combine(other, [](auto mine, auto theirs) { return mine & theirs; });
    }
    CellSet operator|(const CellSet& other) const {
        return combine(other, [](auto mine, auto theirs) { return mine | theirs; });
    }
    CellSet operator-(const CellSet& other) const {
        return combine(other, [](auto mine, auto theirs) { return mine & ~theirs; });
    }
    auto operator<=>(const CellSet&) const = default;

private:
    static constexpr int wordBits = 64;
    static constexpr int largestSize = largestBoxSide * largestBoxSide;
    static constexpr int wordCount = ((largestSize * largestSize) / wordBits) + 1;

    static std::uint64_t bit(int cell) { return std::uint64_t{1} << (cell % wordBits); }

    [[nodiscard]] int from(int cell) const {
        std::uint64_t wanted = ~(bit(cell) - 1);
        for (int word = cell / wordBits; word < wordCount; ++word) {
            if ((words_[word] & wanted) != 0) {
                return (word * wordBits) + std::countr_zero(words_[word] & wanted);
            }
            wanted = ~std::uint64_t{0};
        }
        return wordCount * wordBits;
    }
    template <class Operation>
    [[nodiscard]] CellSet combine(const CellSet& other, const Operation& operation) const {
        CellSet result;
        for (int word = 0; word < wordCount; ++word) {
            result.words_[word] = operation(words_[word], other.words_[word]);
        }
        return result;
    }

    std::array<std::uint64_t, wordCount> words_{};
};

} // namespace tansaku::sudoku
