// Presenting on a display that has been parted into two screens.

#include "app/studio/lessons/classroom.h"
#include "tests/tour/layout_faults.h"
#include "tests/ui/window_test.h"

#include <QScreen>
#include <QTest>
#include <QThread>
#include <QTime>

namespace tansaku {
namespace {

class TwoScreens : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        ASSERT_EQ(QGuiApplication::screens().size(), 2);
    }

    /// Null while it is not shown.
    [[nodiscard]] QQuickWindow* desk() const {
        for (QWindow* other : QGuiApplication::topLevelWindows()) {
            if (other != &window() && other->isVisible()) {
                return qobject_cast<QQuickWindow*>(other);
            }
        }
        return nullptr;
    }

    [[nodiscard]] QVariant onDesk(const char* name, const char* property = "text") const {
        return desk()->findChild<QObject*>(name)->property(property);
    }

    void present() const {
        studio().classroom()->openText(
            "slide: One\npuzzle: queens-four\nengine: rows\nstop: step 3\nask: Why?\n"
            "answer: Because.\nnotes: Mention {nodes} <b>nodes</b>.\nslide: Two\nstop: end\n",
            "mine");
        press(Qt::Key_F5);
        ASSERT_TRUE(eventually([&] { return desk() != nullptr && desk()->isActive(); }));
        ASSERT_TRUE(eventually([&] { return studio().classroom()->ready(); }));
    }
};

TEST_F(TwoScreens, ThePresenterHasTheNotesTheNextSlideAndAClock) {
    const QRect before = window().geometry();
    present();
    EXPECT_EQ(desk()->geometry(), QGuiApplication::primaryScreen()->geometry());
    EXPECT_FALSE(window().geometry().intersects(desk()->geometry()));
    EXPECT_TRUE(onDesk("notes").toString().endsWith(" <b>nodes</b>."));
    EXPECT_FALSE(shows("Mention"));
    EXPECT_EQ(onDesk("comingAnswer"), "Not revealed yet: Because.");
    EXPECT_FALSE(shows("Because."));
    EXPECT_EQ(onDesk("nextTitle"), "Two");
    EXPECT_TRUE(eventually([&] { return onDesk("nextThumbnail", "ready").toBool(); }));
    EXPECT_TRUE(
        eventually([&] { return onDesk("timeOfDay") == QTime::currentTime().toString("HH:mm"); }));
    EXPECT_TRUE(eventually([&] { return onDesk("elapsed") != "0:00 so far"; }));
    for (const char* language : {"ja", "ko", "en"}) {
        studio().preferences()->setProperty("language", language);
        settle();
        desk()->grabWindow();
        for (const LayoutFault& fault : layoutFaultsIn(*desk()->contentItem())) {
            ADD_FAILURE() << language << ": " << fault.words.toStdString();
        }
    }

    QTest::keyClick(desk(), Qt::Key_PageDown);
    EXPECT_TRUE(eventually([&] { return shows("Because."); }));
    QTest::keyClick(desk(), Qt::Key_Right);
    EXPECT_EQ(textOf("slideTitle"), "Two");
    EXPECT_EQ(onDesk("nextTitle"), "This is the last slide.");
    QTest::keyClick(desk(), Qt::Key_B);
    EXPECT_NE(find("blank"), nullptr);
    QTest::keyClick(desk(), Qt::Key_Escape);
    QTest::keyClick(desk(), Qt::Key_Escape);
    EXPECT_FALSE(studio().presenting);
    EXPECT_EQ(desk(), nullptr);
    EXPECT_TRUE(eventually([&] { return window().geometry() == before; }));
}

TEST_F(TwoScreens, AreDrawnByOneThreadWhereOpenGlIsSoftware) {
    std::atomic<QThread*> drawing = nullptr;
    const QObject listener;
    QObject::connect(
        &window(), &QQuickWindow::beforeRendering, &listener,
        [&] { drawing = QThread::currentThread(); }, Qt::DirectConnection);
    window().update();
    ASSERT_TRUE(eventually([&] { return drawing != nullptr; }));
    EXPECT_EQ(drawing, QThread::currentThread());
}

TEST_F(TwoScreens, TheyAreSwappedAndOnlyALessonTakesBoth) {
    present();
    const QRect slides = window().geometry();
    QMetaObject::invokeMethod(desk(), "swapped");
    EXPECT_TRUE(eventually([&] { return desk()->geometry() == slides; }));
    EXPECT_EQ(window().geometry(), QGuiApplication::primaryScreen()->geometry());
    studio().setMode(Studio::WatchMode);
    EXPECT_EQ(desk(), nullptr);
    EXPECT_EQ(window().visibility(), QWindow::FullScreen);
}

} // namespace
} // namespace tansaku
