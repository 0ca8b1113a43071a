#pragma once

#include "engine/queens/methods/fast/coordinator.h"

namespace tansaku::queens::fast {

/// Searches the request's part for placements of that size, on the request's threads.
void searchRound(const Graph& graph, const Request& request, int size, Coordinator& coordinator);

} // namespace tansaku::queens::fast
