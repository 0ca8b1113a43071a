#pragma once

// What drawing and playing queens have in common.

#include "app/studio/scene.h"

#include <QKeyEvent>

namespace tansaku {

/// Whether a cube is too large for all of its layers to be worked on at once.
inline bool showsOneLayer(const queens::Puzzle& puzzle) {
    return puzzle.layers() > 6;
}

/// Whether the target lies in a layer that is drawn too small to aim at. A click there only opens
/// that layer.
bool inMiniature(const queens::Puzzle& puzzle, const Pointer& pointer, Target target);

/// The layer of the cell in focus, or else of the last cell to change.
std::optional<int> layerOfInterest(const Scene& scene);

/// The cells that hold a queen, ascending.
std::vector<int> queensIn(const std::vector<int>& values);

/// Space, Enter or Q.
bool togglesQueen(const QKeyEvent& event);
/// Delete or Backspace.
bool emptiesCell(const QKeyEvent& event);

/// Where the keyboard starts.
Target firstCellOfLayer(const queens::Puzzle& puzzle, const Pointer& pointer);

std::vector<int> attackersOf(const queens::Puzzle& puzzle, const std::vector<int>& queens,
                             int cell);

/// What the queen in that cell attacks, what one would cover there, or why none may stand there.
QString describeCell(const queens::Puzzle& puzzle, const std::vector<int>& queens, int cell);
QString describeFreeCells(const queens::Puzzle& puzzle, const std::vector<int>& queens);

} // namespace tansaku
