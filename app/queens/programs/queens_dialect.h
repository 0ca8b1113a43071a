#pragma once

#include "app/programs/dialect.h"

namespace tansaku::programs {

std::unique_ptr<Dialect> queensDialect(const Puzzle& puzzle, Goal goal);

} // namespace tansaku::programs
