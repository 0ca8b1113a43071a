#pragma once

#include "engine/queens/methods/fast/coordinator.h"

namespace tansaku::queens::fast {

/// The best size that the bounds do not rule out before any search.
int firstRound(const Graph& graph, Goal goal);

/// Searches the request's part for placements of that size, on the request's threads.
void searchRound(const Graph& graph, const Request& request, int size, Coordinator& coordinator);

} // namespace tansaku::queens::fast
