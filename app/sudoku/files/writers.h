#pragma once

#include "app/files/room.h"

namespace tansaku::files {

/// A set of digits as their symbols, ascending.
QString symbolsOf(sudoku::Digits digits);

/// Rows of numbers with `separator` between them.
QString numberRows(const std::vector<int>& digits, int size, QChar separator, const QString& blank);
/// A grid with borders round its boxes.
QString boxedDigits(const sudoku::Puzzle& shape, const std::vector<int>& digits);

std::span<const Writer> sudokuWriters();

} // namespace tansaku::files
