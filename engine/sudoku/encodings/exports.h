#pragma once

// Files for other people's solvers. Each opens with comments on how to read an answer back as a
// grid. The givens may clash: the file then has no solution. The SQL script is in sql.h.

#include "engine/sudoku/puzzle.h"

#include <string>

namespace tansaku::sudoku {

/// DIMACS CNF. The rules of the empty grid, and a unit clause for each given.
std::string cnfFile(const Puzzle& puzzle);

/// Weighted CNF with a `p wcnf` line. The same, but each given is a soft clause of weight 1.
std::string wcnfFile(const Puzzle& puzzle);

/// The same in the format of the MaxSAT Evaluations since 2022: no header, and `h` for hard.
std::string wcnf2022File(const Puzzle& puzzle);

/// Pseudo-Boolean constraints: an equality for each group and given, over the variables of the CNF.
std::string opbFile(const Puzzle& puzzle);

/// CPLEX LP: a binary for each cell and digit, and an equality for each group and given.
std::string lpFile(const Puzzle& puzzle);

/// A DIMACS graph, with a clique of one vertex for each digit to carry the givens.
std::string graphFile(const Puzzle& puzzle);

/// The coefficients of the `qubo` method's energy, in qbsolv's format.
std::string quboFile(const Puzzle& puzzle);

} // namespace tansaku::sudoku
