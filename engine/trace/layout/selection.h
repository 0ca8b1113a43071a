#pragma once

#include "engine/trace/layout/reader.h"

namespace tansaku::layout {

/// How much of a tree to open.
struct Detail {
    /// A subtree with more nodes is opened. With 0, each node has room of its own.
    double grain = 0;
    /// As in `TreeQuery`.
    std::optional<int> nearFrom = {};
    StepNumber recentSteps = 0;
};

/// The shapes to show, not yet placed. Those with one parent stand side by side, after it.
std::vector<TreeShape> select(const Reader& reader, const Detail& detail);

} // namespace tansaku::layout
