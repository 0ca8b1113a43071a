#pragma once

#include "engine/sudoku/solutions.h"
#include "engine/sudoku/techniques/step.h"

#include <array>

namespace tansaku::sudoku {

/// Bands of the Sudoku Explainer scale.
enum class Grade : std::uint8_t { Easy, Medium, Hard, Expert, Extreme };
inline constexpr std::array grades{Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert,
                                   Grade::Extreme};

/// The word that the command line uses.
std::string_view gradeId(Grade grade);
std::optional<Grade> gradeFromId(std::string_view id);
Text gradeName(Grade grade);
/// The band of a difficulty in tenths.
Grade gradeOf(int difficulty);
/// The top of a band, in tenths.
int ceilingOf(Grade grade);

struct Rating {
    /// Of the hardest step, in tenths on the Sudoku Explainer scale.
    int difficulty = 0;
    /// 0 when techniques suffice, as they always do up to 9×9. With a guess, the true rating may be
    /// higher.
    int guesses = 0;
    /// From the givens to the solution.
    std::vector<Step> steps = {};

    [[nodiscard]] double value() const { return difficulty / 10.0; }
    [[nodiscard]] Grade grade() const { return gradeOf(difficulty); }
};

/// Solves by the cheapest steps there are. `solution` must be the puzzle's only one. Returns
/// nothing when patience runs out, or as soon as a step above `ceiling` is needed.
std::optional<Rating> rate(const Puzzle& puzzle, const Solution& solution,
                           const Patience& patience = {},
                           int ceiling = std::numeric_limits<int>::max());

} // namespace tansaku::sudoku
