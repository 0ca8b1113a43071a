#pragma once

// The flags that say which puzzle to search and how, which `solve` and `split` share.

#include "app/cli/input.h"

namespace tansaku::cli {

struct SearchSetup {
    PuzzleKind kind;
    const Description* engine = nullptr;
    Request request = {};
};

/// PUZZLE, FILE, and the flags of the puzzles and of the search.
std::vector<Flag> searchFlags();
/// With `splitting`, the default engine is one that can search a part.
SearchSetup setupFrom(const Arguments& arguments, bool splitting = false);

/// The values that an option takes, for people.
QString rangeOf(const Option& option);

/// --time-limit and --threads, which `searchFlags` includes.
std::vector<Flag> resourceFlags();
void readResources(const Arguments& arguments, Request& request);

/// Streams the puzzles that FILE and the flags describe.
[[nodiscard]] ExitStatus forEachPuzzle(const Arguments& arguments, PuzzleKind kind,
                                       const EntryVisitor& visit);

} // namespace tansaku::cli
