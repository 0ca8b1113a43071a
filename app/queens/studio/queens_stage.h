#pragma once

// What drawing and playing queens have in common.

#include "app/studio/scene.h"

#include <QKeyEvent>

namespace tansaku {

/// The cells that hold a queen, ascending.
std::vector<int> queensIn(const std::vector<int>& values);

/// Space, Enter or Q.
bool togglesQueen(const QKeyEvent& event);
/// Delete or Backspace.
bool emptiesCell(const QKeyEvent& event);

std::vector<int> attackersOf(const queens::Puzzle& puzzle, const std::vector<int>& queens,
                             int cell);

/// What the queen in that cell attacks, what one would cover there, or why none may stand there.
QString describeCell(const queens::Puzzle& puzzle, Goal goal, const std::vector<int>& queens,
                     int cell);
QString describeFreeCells(const queens::Puzzle& puzzle, const std::vector<int>& queens);

} // namespace tansaku
