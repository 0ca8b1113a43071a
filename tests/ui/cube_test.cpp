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
        return {stage().scene(), stage().pointer(), cubeSettingsOf(stage()).rayFamilies, true};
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
    click("pullApart");
    ASSERT_TRUE(eventually([&] { return view().spread() == 1; }));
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
    EXPECT_FALSE(view().moved());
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
        view().setSpread(0.5);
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
