#pragma once

#include "engine/search/hint.h"
#include "engine/sudoku/techniques/technique.h"

namespace tansaku::sudoku {

/// A node of a chain: the claim that one of these cells holds the digit.
struct Claim {
    int digit = 0;
    std::vector<int> cells;
};

/// One use of a technique.
struct Step {
    Technique technique = Technique::Guess;
    /// In tenths on the Sudoku Explainer scale.
    int difficulty = 0;
    /// How much there is to follow, which decides between steps of one difficulty.
    int length = 0;
    /// Why the move is right, in one sentence that names the cells.
    Message idea = {};
    /// For a chain, the reasoning link by link.
    std::vector<Message> proof = {};
    /// Cells and digits, in reading order.
    std::vector<Choice> placements = {};
    std::vector<Choice> eliminations = {};
    /// The pattern: its houses, its candidates by role and its links, without the eliminations.
    Highlight pattern = {};
    /// For an alternating chain, its nodes. The first two are strongly linked.
    std::vector<Claim> chain = {};
    /// One for each sentence of `proof`.
    std::vector<Inference> inferences = {};
};

} // namespace tansaku::sudoku
