#pragma once

#include "engine/search/search.h"
#include "engine/sudoku/encodings/graph.h"

namespace tansaku::sudoku {

/// Searches the list colourings of any graph by DSATUR. A solution is a colour for each vertex.
void colourGraph(const ListGraph& graph, Search& search);

} // namespace tansaku::sudoku
