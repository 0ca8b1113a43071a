#pragma once

#include "engine/sudoku/techniques/findings.h"

namespace tansaku::sudoku {

/// Cells of one house with one more candidate than cells: if any digit goes, all the rest are in.
struct AlmostLockedSet {
    CellSet cells;
    Digits digits = 0;
    int house = 0;
    int count = 0;
};

/// Smallest first, single cells included. On grids past 9×9 a set has at most four cells.
std::vector<AlmostLockedSet> almostLockedSets(const Board& board);

/// A set, with each digit's places in it and the outside places that see all of those.
struct SurveyedSet : AlmostLockedSet {
    SurveyedSet(const Board& board, const AlmostLockedSet& set);

    /// The digits that both sets have, and at most one can hold.
    [[nodiscard]] Digits restrictedWith(const SurveyedSet& other) const;

    std::vector<CellSet> places;
    std::vector<CellSet> seen;
};

std::vector<SurveyedSet> surveyedSets(const Board& board);

/// Draws a digit that only one of the two can hold.
void linkSets(Sketch& sketch, const SurveyedSet& from, const SurveyedSet& to, int digit);

} // namespace tansaku::sudoku
