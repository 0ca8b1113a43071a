#pragma once

#include "engine/maze/completion.h"
#include "engine/search/hint.h"

namespace tansaku::maze {

// The route is as in completion.h. `seconds` covers all the searches of one call.

/// Whether the maze's best score is still possible. When it is not, `goodPrefix` is the length, in
/// junctions, of the longest beginning from which it is; if time ran short, of one from which a
/// better score is known.
Check checkRoute(const Puzzle& puzzle, const std::vector<int>& route, double seconds,
                 const std::stop_token& stop = {});

/// The best score still possible, the next road and the reason; or the wrong turn, if there was
/// one. For a player who goes on in spite of it, pass `continuing(puzzle, route)` as the puzzle.
/// When time allows no proof, the hint follows the best route found and says so.
/// A placement is a road, or the start variable, and the junction that it leads to.
Hint hintFor(const Puzzle& puzzle, const std::vector<int>& route, double seconds,
             const std::stop_token& stop = {});

/// The same hint for someone who sees it drawn on a maze without numbers on its junctions. It names
/// no junction, and leaves the sum of its move to the player.
Hint hintOnBoard(const Puzzle& puzzle, const std::vector<int>& route, double seconds,
                 const std::stop_token& stop = {});

} // namespace tansaku::maze
