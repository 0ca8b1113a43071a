#pragma once

// Lists as arguments of a sentence. Each is packed into one number, so that it travels through a
// trace and is put into words only when it is shown.

#include "engine/search/text.h"
#include "engine/sudoku/techniques/board.h"

namespace tansaku::sudoku {

/// "r1c1, r1c2 and r2c2". More than six cells that share no house end in "and 3 more cells".
Argument allOf(const Board& board, const CellSet& cells);
/// "r1c1 or r1c2", for cells of one house.
Argument anyOf(const Board& board, const CellSet& cells);
/// "1, 2 and 5".
Argument allOf(Digits digits);
/// "1 or 2".
Argument anyOf(Digits digits);
/// "rows 1 and 5", for two or more rows or columns, with bit n - 1 for the nth.
Argument linesOf(int kind, std::uint32_t lines);

/// "row 1, row 5 and box 2", for up to five houses.
Argument housesOf(const std::vector<int>& houses);

bool isList(const Argument& argument);
std::string writeList(const Puzzle& puzzle, const Argument& list, const Namer& namer,
                      const Translate& translate);

} // namespace tansaku::sudoku
