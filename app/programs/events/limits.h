#pragma once

// The limits on what a program prints, as docs/programs.md states them.

#include <cstdint>

namespace tansaku::programs::limits {

constexpr std::int64_t allBytes = std::int64_t{1024} << 20;
/// Of the compressed recording.
constexpr std::int64_t tapeBytes = std::int64_t{128} << 20;
/// Of all that is no event.
constexpr std::int64_t printedBytes = std::int64_t{16} << 20;
constexpr std::int64_t printedLines = 200'000;
constexpr std::int64_t lineBytes = std::int64_t{1} << 20;

constexpr int depth = 5'000;
/// Open nodes, with their ancestors.
constexpr int nodesHeld = 1'000'000;
/// A tree cannot fold open nodes, so further ones are counted and not drawn.
constexpr int nodesDrawn = 20'000;
constexpr int sourceLines = 100'000;
constexpr int series = 4;
/// Of a sentence, or of a printed line as it is shown.
constexpr int wordsShown = 400;

} // namespace tansaku::programs::limits
