#pragma once

#include <cstdint>
#include <numeric>
#include <optional>
#include <stop_token>
#include <vector>

namespace tansaku {

struct Sizes {
    /// Ascending.
    std::vector<int> all;
    /// Those that plain search gets through in seconds, and a few beyond.
    int usualSmallest = 0;
    int usualLargest = 0;
    /// 0 for a puzzle that has no choice of them.
    int dimensions = 0;
};

/// How an experiment makes puzzles of one kind to measure. Each puzzle has one, in its `rules.cpp`.
template <class Puzzle> struct Sizing {
    Sizes (*sizes)(int dimensions) = nullptr;
    int (*sizeOf)(const Puzzle&) = nullptr;
    /// Nothing when it is stopped. Throws `Refusal` when it gives up.
    std::optional<Puzzle> (*make)(int size, int dimensions, std::uint64_t seed,
                                  const std::stop_token& stop) = nullptr;
};

inline std::vector<int> everySize(int smallest, int largest) {
    std::vector<int> sizes(largest - smallest + 1);
    std::iota(sizes.begin(), sizes.end(), smallest);
    return sizes;
}

} // namespace tansaku
