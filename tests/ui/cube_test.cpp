#include "app/queens/studio/cube/cube_compass.h"
#include "app/queens/studio/cube/cube_view.h"
#include "app/queens/studio/queens_view_state.h"
#include "tests/ui/window_test.h"

#include <QPointer>
#include <QSignalSpy>
#include <QTest>

#include <atomic>
#include <thread>

namespace tansaku {
namespace {

class Cube : public WindowTest {
protected:
    static constexpr int centre = 62;

    void SetUp() override {
        WindowTest::SetUp();
        load("queens-cube-5");
        press(Qt::Key_P, Qt::ControlModifier);
        ASSERT_TRUE(eventually([&] { return find("cubeView") != nullptr; }));
    }
    [[nodiscard]] CubeView& view() const { return *qobject_cast<CubeView*>(find("cubeView")); }
    [[nodiscard]] QPoint seen(int cell) const {
        const CubeSpace space = view().space();
        return view().mapToScene(space.project(space.positionOf(cell))).toPoint();
    }
    [[nodiscard]] const Stage& stage() const { return *studio().stage(); }
    [[nodiscard]] AttackMap map() const {
        return {stage().scene(), stage().pointer(), cubeSettingsOf(stage()), true};
    }
    [[nodiscard]] QPoint inCompass(const queens::Point& step) const {
        const auto* compass = qobject_cast<CubeCompass*>(find("compass"));
        return compass->mapToScene(compass->centreOf(Direction::of(step))).toPoint();
    }
    void pointAt(QPoint point) const {
        QTest::mouseMove(&window(), point + QPoint(1, 0));
        QTest::mouseMove(&window(), point);
        settle();
    }
};

TEST_F(Cube, PicksPreviewsAndShowsRaysByFamily) {
    pointAt(seen(centre));
    EXPECT_EQ(textOf("sentence"), "A queen at (2,2,2) would cover 53 of the 125 free cells.");
    EXPECT_TRUE(map().previewing());
    clickAt(seen(centre));
    EXPECT_EQ(textOf("sentence"),
              "This queen attacks 52 cells in 26 directions. 72 cells are still free.");
    screenshot("cube-rays");
    EXPECT_EQ(map().beams.size(), 26);
    click("rays0");
    EXPECT_EQ(map().beams.size(), 20);
    click("rays1");
    EXPECT_EQ(map().beams.size(), 8);

    pointAt(centreOf({0}).toPoint());
    EXPECT_EQ(textOf("sentence"),
              "(0,0,0) is attacked by the queen at (2,2,2), along a space diagonal.");
    screenshot("cube-attacker");
    for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_Right, Qt::Key_Down,
                              Qt::Key_Down, Qt::Key_Space}) {
        press(key);
    }
    EXPECT_EQ(map().queens, std::vector({centre, 123}));
    clickAt(seen(centre));
    EXPECT_EQ(map().queens, std::vector({123}));
}

TEST_F(Cube, TurnsZoomsAndPullsApartWithoutLosingItsAim) {
    const QPoint before = seen(0);
    const QPoint middle = seen(centre);
    QTest::mousePress(&window(), Qt::LeftButton, {}, middle);
    QTest::mouseMove(&window(), middle + QPoint(50, 12));
    QTest::mouseRelease(&window(), Qt::LeftButton, {}, middle + QPoint(50, 12));
    EXPECT_NE(seen(0), before);
    EXPECT_TRUE(map().queens.empty());
    click("Layers");
    ASSERT_TRUE(eventually([&] { return view().orbit().spread == 1; }));
    for (const int cell : {0, 34, centre, 91, 124}) {
        pointAt(seen(cell));
        EXPECT_EQ(stage().pointer().hover.index, cell);
    }
    clickAt(seen(centre));
    studio().preferences()->setProperty("theme", "dark");
    screenshot("cube-apart");

    press(Qt::Key_Tab);
    ASSERT_TRUE(view().hasActiveFocus());
    const float yaw = view().orbit().yaw;
    press(Qt::Key_Left);
    press(Qt::Key_Plus);
    EXPECT_NE(view().orbit().yaw, yaw);
    EXPECT_GT(view().orbit().zoom, 1);
    press(Qt::Key_Home);
    EXPECT_EQ(view().orbit(), Orbit::corner(true, 2));

    click("x");
    pointAt(seen(91));
    EXPECT_EQ(stage().pointer().hover.index, 91);
    screenshot("cube-sliced");
    clickOn({centre});
    press(Qt::Key_PageUp);
    EXPECT_EQ(stage().pointer().cursor.index, centre + 1);
}

TEST_F(Cube, LayersSeenFromAboveShowAndPickTheCurrentOne) {
    clickOn({centre});
    click("Layers");
    ASSERT_TRUE(eventually([&] { return view().orbit().spread == 1; }));
    view().look(CubeView::Top);
    pointAt({1, 1});
    screenshot("cube-layers-top");
    // In her layer the first is attacked and the second free. In the highest, both are free.
    const QImage image = window().grabWindow();
    const auto lightness = [&](int cell) {
        return qGray(image.pixel(seen(cell) + QPoint(18, 18)));
    };
    EXPECT_LT(lightness(centre + 1) + 30, lightness(centre + 7));
    pointAt(seen(centre + 7));
    EXPECT_EQ(stage().pointer().hover.index, centre + 7);
}

TEST_F(Cube, TheCompassTellsSwitchesAndLooksAlongADirection) {
    clickOn({centre});
    pointAt(inCompass({1, -1, 0}));
    EXPECT_EQ(textOf("compassVector"), "(+1, −1, 0)");
    EXPECT_EQ(textOf("compassWords"), "across a face\n2 cells: (3,1,2) (4,0,2)");
    clickAt(inCompass({1, -1, 0}));
    pointAt({1, 1});
    EXPECT_EQ(map().beams.size(), 25);

    press(Qt::Key_Tab);
    press(Qt::Key_Tab);
    press(Qt::Key_Down);
    press(Qt::Key_PageDown);
    EXPECT_EQ(textOf("compassVector"), "(+1, +1, −1)");
    press(Qt::Key_Space, Qt::ShiftModifier);
    EXPECT_EQ(map().beams.size(), 1);
    EXPECT_TRUE(shows("(1 shown)"));
    press(Qt::Key_Return);
    EXPECT_LE((seen(24) - seen(centre)).manhattanLength(), 2);
    EXPECT_LT(view().space().depthOf(view().space().positionOf(24)),
              view().space().depthOf(view().space().positionOf(centre)));
}

TEST_F(Cube, TheCursorGoesToAHintsLayerAndTheKeysWorkInAFilledPanel) {
    load("queens-cube-4");
    const qreal width = view().width();
    click("fillPanel");
    EXPECT_GT(view().width(), width);
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown}) {
        press(key);
    }
    EXPECT_EQ(stage().pointer().cursor.index, 48);
    for (int stageOfHint = 1; stageOfHint <= 3; ++stageOfHint) {
        press(Qt::Key_H);
        ASSERT_TRUE(eventually([&] { return studio().play()->hintStage() == stageOfHint; }));
        EXPECT_EQ(cubeSettingsOf(stage()).layer, cellOfInterest(stage().scene()).index / 16);
        EXPECT_EQ(stage().pointer().cursor.index / 16, cubeSettingsOf(stage()).layer);
    }
}

TEST_F(Cube, TheLayerFollowsASearchToTheQueenItLifts) {
    load("queens-cube-4");
    press(Qt::Key_W, Qt::ControlModifier);
    for (const char* engine : {"backtrack", "propagate"}) {
        studio().workspace()->choice()->setEngine(engine);
        int lifts = 0;
        for (StepNumber step = 1; step <= 60; ++step) {
            press(Qt::Key_Right);
            ASSERT_TRUE(eventually([&] { return studio().run()->step() == step; }));
            const Frame& frame = studio().run()->frame();
            if ((frame.happenings & backtracked) != 0) {
                const auto cell = frame.sentence.arguments.front().payload;
                EXPECT_EQ(cubeSettingsOf(stage()).lifted, cell) << engine << step;
                EXPECT_EQ(cubeSettingsOf(stage()).layer, cell / 16) << engine << step;
                ++lifts;
            }
        }
        EXPECT_GT(lifts, 0);
    }
}

TEST_F(Cube, AHeatMapTakesThePlaceOfTheShading) {
    press(Qt::Key_W, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return shows("attacked"); }));
    Scene scene = stage().scene();
    Overlay heat;
    for (int cell = 0; cell < 125; ++cell) {
        heat.numbers.push_back(static_cast<float>(cell * cell) / (124 * 124));
    }
    scene.overlay = std::make_shared<const Picture>(heat);
    studio().stage()->show(scene);
    settle();
    EXPECT_TRUE(shows("dead ends") && shows("most"));
    EXPECT_EQ(find("attacked"), nullptr);
    const QImage image = window().grabWindow();
    const auto redness = [&](QPointF point) {
        return image.pixelColor(point.toPoint()).red() - image.pixelColor(point.toPoint()).blue();
    };
    EXPECT_GT(redness(centreOf({112})), redness(centreOf({centre})) + 40);
    EXPECT_GT(redness(seen(112)), redness(seen(centre)) + 40);
    screenshot("cube-heat");
    click("Cube");
    screenshot("cube-heat-whole");
}

TEST_F(Cube, AFlatBoardCanGoWithoutItsShading) {
    load("queens-eight");
    clickOn({0});
    pointAt({1, 1});
    // The two cells are of one colour on a chessboard, and only the first is attacked.
    const auto alike = [&] {
        const QImage image = window().grabWindow();
        const QPoint aside(-15, 15);
        return image.pixel(centreOf({27}).toPoint() + aside) ==
               image.pixel(centreOf({29}).toPoint() + aside);
    };
    EXPECT_FALSE(alike());
    click("boardMenu");
    click("No shading");
    click("boardMenu");
    click("chessNames");
    EXPECT_TRUE(alike());
    EXPECT_TRUE(cubeSettingsOf(stage()).chessNames);
    EXPECT_TRUE(find("board")->hasActiveFocus());
    screenshot("board-chess");
}

using FirstKeys = WindowTest;

TEST_F(FirstKeys, ReachEveryBoardWithoutAClick) {
    for (const Qt::Key mode : {Qt::Key_P, Qt::Key_D, Qt::Key_W}) {
        press(mode, Qt::ControlModifier);
        for (const Qt::Key room : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_1}) {
            press(room, Qt::ControlModifier);
            EXPECT_EQ(window().activeFocusItem(), find("board")) << mode << ' ' << room;
        }
    }
    press(Qt::Key_P, Qt::ControlModifier);
    press(Qt::Key_2, Qt::ControlModifier);
    press(Qt::Key_Right);
    press(Qt::Key_Space);
    EXPECT_EQ(std::ranges::count(studio().stage()->scene().values, queens::queen), 1);
    // The board is exchanged under the keyboard, and the first key needs no arrow before it.
    load("queens-eight");
    press(Qt::Key_Space);
    EXPECT_EQ(studio().stage()->scene().values[0], queens::queen);
    press(Qt::Key_D, Qt::ControlModifier);
    press(Qt::Key_4, Qt::ControlModifier);
    press(Qt::Key_7);
    EXPECT_EQ(std::get<subset::Puzzle>(studio().workspace()->puzzle()).items.front(), 7);
}

TEST_F(FirstKeys, ReturnToTheBoardByEscapeFromEveryControl) {
    for (const Qt::Key mode : {Qt::Key_P, Qt::Key_D}) {
        for (const char* puzzle : {"queens-cube-5", "queens-eight"}) {
            load(puzzle);
            press(mode, Qt::ControlModifier);
            for (int tabs = 1; tabs <= 12; ++tabs) {
                for (int tab = 0; tab < tabs; ++tab) {
                    press(Qt::Key_Tab);
                }
                press(Qt::Key_Escape);
                ASSERT_EQ(window().activeFocusItem(), find("board")) << puzzle << ' ' << tabs;
            }
        }
    }
}

TEST_F(Cube, CanBeLeftWhileItsFrameIsBeingDrawn) {
    std::atomic<bool> drawing = false;
    const auto slowFrame = QObject::connect(
        &window(), &QQuickWindow::beforeRendering, &window(),
        [&] {
            drawing = true;
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        },
        Qt::DirectConnection);
    for (int round = 0; round < 3; ++round) {
        studio().setKind(PuzzleKind::Queens);
        ASSERT_TRUE(eventually([&] { return find("cubeView") != nullptr; }));
        QTest::qWait(600);
        drawing = false;
        view().look(round % 2 == 0 ? CubeView::Top : CubeView::Front);
        ASSERT_TRUE(eventually([&] { return drawing.load(); }));
        studio().setKind(PuzzleKind::Sudoku);
        // The view goes first, and it puts off deleting its scene.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        EXPECT_EQ(find("cubeView"), nullptr);
    }
    QObject::disconnect(slowFrame);
    window().grabWindow();
}

/// The fixture closes the window, and fails on whatever Qt says about the scenes' remains. The
/// parameters are the frames after leaving the first cube, the second, and whether a third stays.
class CubesBeforeClosing : public Cube,
                           public ::testing::WithParamInterface<std::tuple<int, int, bool>> {
protected:
    void draw(int frames) const {
        settle();
        for (int frame = 0; frame < frames; ++frame) {
            QSignalSpy begun(&window(), &QQuickWindow::afterAnimating);
            window().update();
            ASSERT_TRUE(begun.wait(60'000));
        }
    }
};

TEST_P(CubesBeforeClosing, LeaveNothingBehind) {
    const auto [afterFirst, afterSecond, third] = GetParam();
    draw(2);
    const QPointer<QQuickItem> first = find("cubeScene");
    ASSERT_NE(first, nullptr);
    studio().setKind(PuzzleKind::Sudoku);
    studio().setKind(PuzzleKind::Queens);
    draw(afterFirst);
    studio().setKind(PuzzleKind::Sudoku);
    if (third) {
        studio().setKind(PuzzleKind::Queens);
    }
    draw(afterSecond);
    EXPECT_TRUE(afterSecond < 2 || first.isNull());
}

INSTANTIATE_TEST_SUITE_P(, CubesBeforeClosing,
                         ::testing::Combine(::testing::Range(0, 2), ::testing::Range(0, 3),
                                            ::testing::Bool()));

} // namespace
} // namespace tansaku
