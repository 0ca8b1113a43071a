#include "engine/catalogue/catalogue.h"
#include "tests/support/corpus.h"
#include "tests/support/mazes.h"

#include <gtest/gtest.h>

namespace tansaku::testing {
namespace {

/// Returns how many mazes it tried.
int expectKnownScores(std::string_view engine, int mostJunctions) {
    int tried = 0;
    for (const KnownMaze& known : knownMazes()) {
        if (known.puzzle.junctionCount() <= mostJunctions) {
            const Outcome outcome = solve(known.puzzle, engine, {.goal = Goal::Best});
            EXPECT_TRUE(outcome.proven) << known.name;
            EXPECT_EQ(outcome.value, known.best) << known.name;
            ++tried;
        }
    }
    return tried;
}

TEST(MazeCorpus, CompleteEnginesScore36OnTheFirstSample) {
    TANSAKU_NEEDS_CORPUS();
    const maze::Puzzle sample = mazeFrom(corpus::text("maze/public/sample1.txt"));
    for (const Description* engine : enginesOf(PuzzleKind::Maze)) {
        if (engine->complete) {
            EXPECT_EQ(solve(sample, engine->id, {.goal = Goal::Best}).value, 36) << engine->id;
        }
    }
}

TEST(MazeCorpus, TeachingEnginesMeetTheKnownScoresUpTo20Junctions) {
    TANSAKU_NEEDS_CORPUS();
    EXPECT_GE(expectKnownScores("backtrack", 20), 20);
    EXPECT_GE(expectKnownScores("propagate", 20), 20);
}

TEST(MazeCorpus, FastMeetsEveryKnownScore) {
    TANSAKU_NEEDS_CORPUS();
    EXPECT_GE(expectKnownScores("fast", 100), 50);
}

TEST(MazeCorpus, FastProvesTheMazesWithManyMultipliers) {
    TANSAKU_NEEDS_CORPUS();
    const auto rows = corpus::table("maze/many/expected.tsv");
    EXPECT_GE(rows.size(), 4U);
    for (const auto& row : rows) {
        SCOPED_TRACE(row[0]);
        const Outcome outcome =
            solve(mazeFrom(corpus::text("maze/many/" + row[0])), "fast", {.goal = Goal::Best});
        EXPECT_TRUE(outcome.proven);
        EXPECT_GE(outcome.value, std::stoll(row[1]));
        if (row[2] == "yes") {
            EXPECT_EQ(outcome.value, std::stoll(row[1]));
        }
    }
}

} // namespace
} // namespace tansaku::testing
