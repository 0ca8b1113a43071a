// A change to one of these numbers changes what a class sees, so it raises the engine's revision.
// Engines whose path rests on a solver's heuristics or on `exp` repeat only within one build.

#include "engine/catalogue/catalogue.h"
#include "tests/engine/contract/sample_puzzles.h"

#include <gtest/gtest.h>

namespace tansaku::testing {
namespace {

void expectNodes(const Puzzle& puzzle, const Request& request,
                 const std::map<std::string_view, std::uint64_t>& pinned) {
    for (const auto& [engine, nodes] : pinned) {
        EXPECT_EQ(solve(puzzle, engine, request).nodes, nodes) << engine;
    }
}

TEST(NodeCounts, OfSudokuEnginesArePinned) {
    expectNodes(sudoku::fromLine(toughSudoku), {.goal = Goal::Unique},
                {{"backtrack", 567'792},
                 {"forward-check", 24'089},
                 {"mrv", 814},
                 {"propagate", 22},
                 {"dlx", 231},
                 {"fast", 4},
                 {"human", 64},
                 {"chr", 22},
                 {"rewrite", 134},
                 {"sql", 63'088},
                 {"colouring", 900},
                 {"finite-model", 22},
                 {"tree-dp", 7990},
                 {"tensor", 6397},
                 {"cp", 24},
                 {"cp-sat", 4},
                 {"bdd", 220},
                 {"zdd", 220},
                 {"model-check", 42'444}});
    expectNodes(sudoku::fromLine(gentleSudoku), {}, {{"tabu", 28}, {"genetic", 5976}});
}

TEST(NodeCounts, OfQueensEnginesArePinned) {
    expectNodes(queens::Puzzle{3, 4}, {.goal = Goal::Fewest},
                {{"backtrack", 83'720}, {"propagate", 415}});
    expectNodes(queens::Puzzle{2, 8}, {.goal = Goal::Classic, .countAll = true}, {{"fast", 278}});
    expectNodes(queens::Puzzle{2, 6}, {.goal = Goal::Cover}, {{"backtrack", 1348}});
    expectNodes(queens::Puzzle{2, 20}, {.goal = Goal::Classic}, {{"tabu", 33}});
}

TEST(NodeCounts, OfMazeEnginesArePinned) {
    expectNodes(mazeFrom(smallMaze), {.goal = Goal::Best},
                {{"backtrack", 16'920}, {"propagate", 1006}, {"beam", 7257}});
    expectNodes(mazeFrom(smallMaze), {.goal = Goal::Routes}, {{"fast", 304}});
}

TEST(NodeCounts, OfSubsetEnginesArePinned) {
    expectNodes(subset::Puzzle{{3, 7, 12, 14, 19, 23, 28, 41}, 62}, {.goal = Goal::Count},
                {{"enumerate", 510}, {"backtrack", 166}});
}

} // namespace
} // namespace tansaku::testing
