#pragma once

#include <cstdint>
#include <string_view>

namespace tansaku {

/// What a proof rests on: whole numbers and logic alone, or also a solver's tolerances.
enum class Basis : std::uint8_t { Exact, FloatingPoint };

/// The word that the command line uses.
constexpr std::string_view basisId(Basis basis) {
    return basis == Basis::Exact ? "exact" : "floating-point";
}

} // namespace tansaku
