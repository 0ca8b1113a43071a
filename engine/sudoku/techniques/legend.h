#pragma once

#include "engine/sudoku/techniques/step.h"

namespace tansaku::sudoku {

/// Says what each sign in a picture of that technique means, and whether its links have a
/// direction.
void addLegend(Highlight& picture, Technique technique);

} // namespace tansaku::sudoku
