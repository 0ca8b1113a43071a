#pragma once

#include "engine/trace/tree_layout.h"

namespace tansaku::layout {

/// Gives each of the selected shapes its centre, and returns how broad they are together. A fold
/// keeps its width clear at every level down to its base, so that no edge can cross it.
double pack(std::vector<TreeShape>& shapes, const TreeQuery& query);

} // namespace tansaku::layout
