#pragma once

#include "engine/catalogue/game.h"
#include "engine/sudoku/hints.h"

namespace tansaku {

/// Only centre marks are a cell's list of candidates, so corner marks are no part of it.
sudoku::Attempt attemptOf(const Position& position);

/// Which of a game's marks are seen, and what typing one does.
class PencilMarks {
public:
    struct Settings {
        /// Every candidate is shown, and the player strikes some out.
        bool automatic = false;
        bool hideImpossible = false;
    };

    PencilMarks(const sudoku::Puzzle& puzzle, const Game& game, const Position& position,
                Settings settings);

    /// What a hint would take the cell's candidates to be.
    [[nodiscard]] sudoku::Digits candidates(int cell) const { return candidates_[cell]; }
    [[nodiscard]] sudoku::Digits centre(int cell) const;
    [[nodiscard]] sudoku::Digits corners(int cell) const;
    /// Whether the centre holds just what was typed there, and no list that came whole.
    [[nodiscard]] bool typedOnly(int cell) const;

    /// Each adds the mark to all of the cells or, if all have it, takes it from all. The move is
    /// empty if none can show it.
    [[nodiscard]] Move toggleCentre(const std::vector<int>& cells, int digit) const;
    [[nodiscard]] Move toggleCorner(const std::vector<int>& cells, int digit) const;

private:
    /// Whether the cell shows all that it may hold, though it has no marks that say so.
    [[nodiscard]] bool listedUnasked(int cell) const;
    [[nodiscard]] sudoku::Digits marks(int cell) const { return position_.marks[cell]; }
    [[nodiscard]] sudoku::Digits storedCorners(int cell) const;
    [[nodiscard]] std::vector<int> takers(std::vector<int> cells, int digit, bool hiding) const;

    const sudoku::Puzzle& puzzle_;
    const Position& position_;
    Settings settings_;
    /// What the digits in sight leave to each cell.
    std::vector<sudoku::Digits> possible_;
    std::vector<sudoku::Digits> candidates_;
    std::vector<sudoku::Digits> typed_;
};

} // namespace tansaku
