#pragma once

#include "engine/search/picture.h"
#include "engine/sudoku/methods/solver/diagrams/diagram.h"

namespace tansaku::sudoku {

constexpr int mostVerticesDrawn = 90;

/// The diagram itself when it is small, and otherwise its width at each variable.
Picture pictureOf(const Diagram& diagram, const ExactCover& cover,
                  const std::vector<int>& path = {});

} // namespace tansaku::sudoku
