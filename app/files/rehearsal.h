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
    // Fetching it from memory, writing and freeing it take about twice as long again.
    constexpr double inAll = 3;
    // One try may have been interrupted.
    return inAll * std::min(once(), once());
}

} // namespace tansaku::files
