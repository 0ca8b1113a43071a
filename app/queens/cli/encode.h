#pragma once

#include "app/cli/command.h"

namespace tansaku::cli {

/// `puzzleFlags` are the room's.
Command encodeCommand(const std::vector<Flag>& puzzleFlags);

} // namespace tansaku::cli
