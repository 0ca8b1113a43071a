#pragma once

#include "app/cli/room.h"

namespace tansaku::cli {

ExitStatus solveSudokus(const Arguments& arguments, Solver& solver);
Command rateCommand();

} // namespace tansaku::cli
