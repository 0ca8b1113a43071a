#include "app/studio/documents/library.h"
#include "tests/support/recording.h"

#include <gtest/gtest.h>

namespace tansaku {
namespace {

TEST(Showcase, EachSudokuEngineFinishesItsOwnInAWatchableNumberOfSteps) {
    for (const Description* engine : enginesOf(PuzzleKind::Sudoku)) {
        SCOPED_TRACE(engine->id);
        const std::optional<files::Document> document = builtInPuzzle(engine->showcase);
        ASSERT_TRUE(document);
        const testing::Recording recording(document->puzzle, engine->id, {});
        EXPECT_NE(recording.outcome.status, Status::Unknown);
        EXPECT_LT(recording.trace.lastStep(), 5000U);
        const Frame last = recording.trace.frameAt(recording.trace.lastStep());
        EXPECT_EQ(std::ranges::count_if(last.pictures,
                                        [](const auto& drawn) { return drawn != nullptr; }),
                  std::ssize(engine->pictures));
    }
}

} // namespace
} // namespace tansaku
