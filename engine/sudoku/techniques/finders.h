#pragma once

#include "engine/sudoku/techniques/findings.h"

namespace tansaku::sudoku {

// singles.cpp
void findFullHouses(const Board& board, Findings& findings);
void findHiddenSingles(const Board& board, Findings& findings);
void findNakedSingles(const Board& board, Findings& findings);

// locked_candidates.cpp
void findLockedCandidates(const Board& board, Findings& findings);

// subsets.cpp, for 2 to 4 cells
void findNakedSubsets(const Board& board, Findings& findings, int count);
void findHiddenSubsets(const Board& board, Findings& findings, int count);

// fish.cpp, for 2 to 4 lines
void findFish(const Board& board, Findings& findings, int count);
void findFinnedFish(const Board& board, Findings& findings, int count);

// franken_fish.cpp, for 2 to 4 houses
void findFrankenFish(const Board& board, Findings& findings, int count);
void findFinnedFrankenFish(const Board& board, Findings& findings, int count);

// single_digit.cpp
void findTurbotFish(const Board& board, Findings& findings);
void findEmptyRectangles(const Board& board, Findings& findings);

// wings.cpp
void findXyWings(const Board& board, Findings& findings);
void findXyzWings(const Board& board, Findings& findings);
void findWWings(const Board& board, Findings& findings);

// uniqueness.cpp
void findUniqueRectangles(const Board& board, Findings& findings);
void findBugPlusOne(const Board& board, Findings& findings);

// avoidable_rectangles.cpp
void findAvoidableRectangles(const Board& board, Findings& findings);

// colouring.cpp
void findRemotePairs(const Board& board, Findings& findings);
void findSimpleColouring(const Board& board, Findings& findings);
void findMultiColouring(const Board& board, Findings& findings);

// chains.cpp
/// What a chain may be made of.
enum class Links : std::uint8_t {
    OneDigit,
    /// Also a digit's places where a box meets a line, as one node.
    OneDigitGrouped,
    /// Strong links only within cells of two candidates.
    PairCells,
    Plain,
    Grouped,
    /// Groups, and strong links between the digits of an almost locked set.
    Sets,
};
void findChains(const Board& board, Findings& findings, Links links);

// almost_locked_sets.cpp
void findAlsXz(const Board& board, Findings& findings);

// sue_de_coq.cpp
void findSueDeCoq(const Board& board, Findings& findings);

// set_chains.cpp
void findAlsXyWings(const Board& board, Findings& findings);
void findAlsChains(const Board& board, Findings& findings);

// death_blossom.cpp
void findDeathBlossoms(const Board& board, Findings& findings);

// forcing_chains.cpp
void findForcingChains(const Board& board, Findings& findings);
void findDynamicForcingChains(const Board& board, Findings& findings);
void findNestedForcingChains(const Board& board, Findings& findings);
/// The simplest forcing chain against one candidate, which must be false.
std::optional<Step> chainAgainst(const Board& board, Choice candidate, const Cancelled& cancelled);

} // namespace tansaku::sudoku
