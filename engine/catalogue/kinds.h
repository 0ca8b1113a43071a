#pragma once

// What the rest of the catalogue asks of catalogue.cpp, which alone knows each puzzle's type.

#include "engine/catalogue/registry.h"
#include "engine/search/sizing.h"

namespace tansaku {

std::vector<RegisteredEngine> builtInEngines(PuzzleKind kind);
/// Its `sizeOf` takes only a puzzle of that kind.
Sizing<Puzzle> sizingOf(PuzzleKind kind);

} // namespace tansaku
