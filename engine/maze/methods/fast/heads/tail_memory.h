#pragma once

#include "engine/maze/methods/fast/heads/bit_maze.h"

#include <limits>

namespace tansaku::maze::fast {

/// Remembers tails that have been searched to the end. It grows as it fills, and at its limit a new
/// tail takes the place of an old one.
class TailMemory {
public:
    struct Entry {
        Roads open = 0;
        /// The score with which it was searched.
        std::int64_t score = 0;
        /// Everything else that tells two tails apart. Never 0.
        std::uint64_t place : 26 = 0;
        /// Every way to finish has multipliers of a lower rank than this.
        std::uint64_t rankLimit : 14 = 0;
        /// The routes that reached the needed score from there.
        std::uint64_t ties : 24 = 0;
    };
    static constexpr std::uint32_t mostTies = (1U << 24U) - 1;

    explicit TailMemory(std::size_t mostBytes)
        : mostEntries_(std::bit_floor(mostBytes / sizeof(Entry))), entries_(fewestEntries) {}

    /// Keeps only the ranks, which hold whatever score is needed.
    void forgetScores() {
        for (Entry& entry : entries_) {
            entry.score = std::numeric_limits<std::int64_t>::min();
        }
    }

    [[nodiscard]] const Entry* find(Roads open, std::uint32_t place) const {
        const Entry& entry = entries_[indexOf(open, place)];
        return entry.open == open && entry.place == place ? &entry : nullptr;
    }

    void store(const Entry& entry) {
        if (++stored_ > entries_.size() && entries_.size() < mostEntries_) {
            grow();
        }
        entries_[indexOf(entry.open, entry.place)] = entry;
    }

private:
    static constexpr std::size_t fewestEntries = 1024;

    [[nodiscard]] std::size_t indexOf(Roads open, std::uint32_t place) const {
        const Roads mixed =
            Roads{acrossOf(open) ^ 0x9e3779b97f4a7c15U ^ (Junctions{place} << 32U)} *
            (downOf(open) ^ 0xd1b54a32d192ed03U);
        return ((acrossOf(mixed) ^ downOf(mixed)) * 0xbf58476d1ce4e5b9U >> 32U) &
               (entries_.size() - 1);
    }

    void grow() {
        const std::vector<Entry> old =
            std::exchange(entries_, std::vector<Entry>(entries_.size() * 2));
        for (const Entry& entry : old) {
            if (entry.place != 0) {
                entries_[indexOf(entry.open, entry.place)] = entry;
            }
        }
    }

    std::size_t mostEntries_;
    std::vector<Entry> entries_;
    std::size_t stored_ = 0;
};

} // namespace tansaku::maze::fast
