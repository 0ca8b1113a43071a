#pragma once

// Hints in words and in JSON, which `hint` and `rate` share.

#include "app/cli/commands/hint.h"
#include "engine/sudoku/hints.h"

namespace tansaku::cli {

QString adviceLines(const sudoku::Advice& advice, const Namer& namer);
QJsonObject adviceJson(const sudoku::Advice& advice, const sudoku::Puzzle& puzzle,
                       const Namer& namer);

std::vector<HintOutput> sudokuHints(const HintQuery& query);

} // namespace tansaku::cli
