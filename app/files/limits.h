#pragma once

// The limits on input, as docs/formats.md states them. A puzzle's own are in its puzzle.h.

#include <cstdint>

namespace tansaku::files::limits {

/// For a file that is held in memory whole. A stream has no limit on either.
constexpr std::int64_t fileBytes = std::int64_t{256} << 20;
constexpr std::int64_t puzzlesHeld = 200'000;
constexpr std::int64_t cellsHeld = puzzlesHeld * 81;

constexpr int lineLength = 200'000;
/// How much text may pass without a puzzle in it.
constexpr int barrenLines = 50'000;
constexpr int barrenCharacters = 2'000'000;
/// Further problems are only counted.
constexpr int problemsNamed = 100;

constexpr int jsonCharacters = 4'000'000;
/// JSON's brackets and commas, or XML's elements and attributes, which bound their memory.
constexpr int values = 500'000;
/// The highest number that a cell's colour may have.
constexpr int colours = 16;

constexpr int xmlCharacters = 8'000'000;
constexpr int xmlAttributes = 200;
/// Of XML's elements, and of the brackets in source code.
constexpr int nesting = 64;

} // namespace tansaku::files::limits
