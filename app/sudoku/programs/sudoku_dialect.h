#pragma once

#include "app/programs/dialect.h"

namespace tansaku::programs {

std::unique_ptr<Dialect> sudokuDialect(const Puzzle& puzzle, Goal goal);

} // namespace tansaku::programs
