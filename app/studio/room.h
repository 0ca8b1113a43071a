#pragma once

#include "app/studio/drawing.h"
#include "app/studio/play.h"

namespace tansaku {

/// The stages of one workspace, which owns them.
struct Stages {
    Drawing* drawing = nullptr;
    /// Null for a puzzle that is not played by hand.
    Play* play = nullptr;
};

Stages makeStages(Workspace& workspace);

} // namespace tansaku
