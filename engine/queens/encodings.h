#pragma once

// A question about queens as a file for other people's solvers, so that they can check an answer.
// Each file opens with comments on how to read it. It states the rules and nothing else: no
// symmetry, no bound and no code of an engine.

#include "engine/queens/puzzle.h"
#include "engine/search/goal.h"

#include <optional>
#include <string>

namespace tansaku::queens {

/// DIMACS CNF that is satisfiable just if a placement meets the goal with at most that many
/// queens, or under `most` and `classic` at least that many. Fixed queens count. Throws `Refusal`
/// if counting would take more than `mostCounterVariables`.
std::string cnfFile(const Puzzle& puzzle, Goal goal, int queens);
constexpr int mostCounterVariables = 2'000'000;

/// An integer program in CPLEX LP, whose optimum is the goal's. With `queens` it asks the same as
/// the CNF, and `classic` always asks for its own number.
std::string lpFile(const Puzzle& puzzle, Goal goal, std::optional<int> queens = {});

} // namespace tansaku::queens
