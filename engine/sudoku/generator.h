#pragma once

#include "engine/sudoku/rating.h"

namespace tansaku::sudoku {

/// What maps the pattern of givens onto itself.
enum class Symmetry : std::uint8_t { None, HalfTurn, QuarterTurn, LeftRight, TopBottom, Diagonal };
inline constexpr std::array symmetries{Symmetry::None,        Symmetry::HalfTurn,
                                       Symmetry::QuarterTurn, Symmetry::LeftRight,
                                       Symmetry::TopBottom,   Symmetry::Diagonal};

/// The word that the command line uses.
std::string_view symmetryId(Symmetry symmetry);
std::optional<Symmetry> symmetryFromId(std::string_view id);
Text symmetryName(Symmetry symmetry);
/// Where the symmetry takes a cell of a grid of that size.
int imageOf(int cell, int size, Symmetry symmetry);

/// The same recipe gives the same puzzle.
struct Recipe {
    int size = 9;
    /// With none, whatever comes of taking out as many givens as can go.
    std::optional<Grade> grade = {};
    Symmetry symmetry = Symmetry::HalfTurn;
    std::uint64_t seed = 1;
    /// Hints then use this technique, as nothing simpler gets through, and none from further up.
    /// Only those that ratings leave out may offer a way round it.
    std::optional<Technique> technique = {};
};

struct Generated {
    /// Proved to have one solution. Nothing when the generator was stopped or gave up.
    std::optional<Puzzle> puzzle = {};
    Rating rating = {};
    /// Why there is no puzzle.
    Message failure = {};
    /// Whether no seed could do better.
    bool impossible = false;
    /// Says so if hints find a way round the recipe's technique.
    Message caveat = {};
};

/// Gives up after a fixed number of grids. Throws `Refusal` for a size that no grid has.
Generated generate(const Recipe& recipe, const std::stop_token& stop = {});

} // namespace tansaku::sudoku
