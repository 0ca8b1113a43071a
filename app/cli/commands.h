#pragma once

#include "app/cli/command.h"

namespace tansaku::cli {

Command enginesCommand();
Command solveCommand();
Command hintCommand();
Command generateCommand();
Command convertCommand();
Command experimentCommand();
Command starterCommand();
Command checkCommand();
Command markCommand();
Command splitCommand();
Command workCommand();
Command mergeCommand();

} // namespace tansaku::cli
