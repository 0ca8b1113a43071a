#pragma once

#include <algorithm>
#include <chrono>

namespace tansaku::files {

/// For `Request::secondsPerListed`: what it will take to write out a solution that `format` spells.
template <class Format> double secondsToWrite(const Format& format) {
    const auto once = [&] {
        const auto started = std::chrono::steady_clock::now();
        format();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    };
    // One try may have been interrupted.
    const double spelling = std::min(once(), once());
    // Fetching, writing and freeing it outweigh a quick spelling, but do not grow with a slow one.
    constexpr double mostBesides = 1e-6;
    return (1.5 * spelling) + std::min(2 * spelling, mostBesides);
}

} // namespace tansaku::files
