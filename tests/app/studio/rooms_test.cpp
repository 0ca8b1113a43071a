#include "app/queens/studio/queens_view_state.h"
#include "app/studio/background_task.h"
#include "app/studio/watch/transport.h"
#include "app/views/export/worksheet_settings.h"
#include "tests/support/recording.h"

#include <QCoreApplication>
#include <gtest/gtest.h>

namespace tansaku {
namespace {

TEST(Rooms, EachStandsAtItsKindAndHoldsOnlyItsOwnPuzzles) {
    for (const PuzzleKind kind : puzzleKinds) {
        const Room& room = roomOf(kind);
        SCOPED_TRACE(kindId(kind));
        EXPECT_EQ(room.kind(), kind);
        ASSERT_FALSE(room.builtIns().empty());
        for (const BuiltIn& builtIn : room.builtIns()) {
            EXPECT_EQ(kindOf(builtIn.document.puzzle), kind);
        }
        const WorksheetSettings::Generator generator = room.makeWorksheetSettings()->generator();
        ASSERT_EQ(generator == nullptr, room.worksheetOptions().isEmpty());
        if (generator) {
            EXPECT_EQ(kindOf(generator(1, {}).puzzle), kind);
        }
    }
}

TEST(Rooms, AStageKeepsARoomsChoicesWhileItShowsAnother) {
    const queens::Puzzle cube{3, 5};
    Stage stage;
    stage.show(Scene::of(cube));
    qobject_cast<QueensViewState*>(stage.viewState())->setRayFamilies(2);
    stage.moveCursor({cube.cellAt({1, 1, 3})}, false);
    EXPECT_EQ(cubeSettingsOf(stage).layer, 3);
    EXPECT_EQ(stage.boardComponent(), QUrl("CubeBoard.qml"));

    stage.show(Scene::of(subset::Puzzle{{1, 2}, 3}));
    EXPECT_EQ(qobject_cast<QueensViewState*>(stage.viewState()), nullptr);
    EXPECT_TRUE(stage.boardComponent().isEmpty());

    stage.show(Scene::of(cube));
    EXPECT_EQ(cubeSettingsOf(stage).directions, directionsOfFamilies(2));
    EXPECT_EQ(cubeSettingsOf(stage).layer, 0);
}

TEST(Transport, PutsNoStopOnALineWithoutSteps) {
    int argumentCount = 0;
    const QCoreApplication application(argumentCount, nullptr);
    Description engine = *findEngine(PuzzleKind::Subset, "backtrack");
    engine.code[0].steppedSince = noStep;
    engine.code[1].steppedSince = 1;
    tansaku::Run run;
    Transport transport(run);
    run.start(subset::Puzzle{{1, 2}, 3}, engine, {});
    transport.toggleStopLine(engine.code[0].id);
    transport.toggleStopLine(engine.code[1].id);
    EXPECT_EQ(transport.stopLines(), QList{engine.code[1].id});
    EXPECT_FALSE(run.code()[0].stepped);
    EXPECT_TRUE(run.code()[1].stepped);
    run.clear();
    waitForDestruction();
}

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
