#include "app/studio/lessons/classroom.h"
#include "tests/ui/window_test.h"

namespace tansaku {
namespace {

using Layouts = WindowTest;

TEST_F(Layouts, KeepTheLessonsApartWhenTheirDialogOpensAgain) {
    click("Lessons");
    click("Lesson 1 · " + QString::number(studio().classroom()->lessonCards()[0].slides) +
          " slides");
    click("Try it yourself");
    click("Lessons");
    press(Qt::Key_Escape);
    click("Lessons");
    std::vector<QRectF> cards;
    for (const QQuickItem* item : items()) {
        if (item->property("slides").isValid()) {
            const QRectF card = item->mapRectToScene(item->boundingRect());
            EXPECT_FALSE(card.isEmpty());
            EXPECT_TRUE(
                std::ranges::none_of(cards, [&](QRectF other) { return other.intersects(card); }));
            cards.push_back(card);
        }
    }
    EXPECT_EQ(std::ssize(cards), studio().classroom()->lessonCards().size());
}

TEST_F(Layouts, KeepTheTransportInLineAtEveryScale) {
    const auto middleOf = [&](const QString& name) {
        return find(name)->mapToScene(find(name)->boundingRect().center()).y();
    };
    for (const QSize size :
         {QSize(1280, 720), QSize(1900, 1150), QSize(960, 600), QSize(1440, 810)}) {
        window().resize(size);
        ASSERT_TRUE(eventually([&] { return window().contentItem()->size() == size; }));
        EXPECT_TRUE(eventually([&] {
            return qAbs(middleOf("Stop the search (Esc)") - middleOf("Play (Space)")) <= 1;
        }));
    }
}

TEST_F(Layouts, KeepTheTopBarApartOnANarrowScreen) {
    const auto areaOf = [&](const QString& name) {
        return find(name)->mapRectToScene(find(name)->boundingRect());
    };
    const QSize size = firstGeometry({0, 0, 800, 600}).size();
    window().setMinimumSize(size);
    window().resize(size);
    ASSERT_TRUE(eventually([&] { return window().contentItem()->size() == size; }));
    settle();
    EXPECT_TRUE(eventually([&] { return areaOf("Race").right() <= areaOf("Library").left(); }));
}

TEST(FirstWindow, LeavesRoomOnTheScreenForATitleBar) {
    EXPECT_EQ(firstGeometry({0, 0, 1920, 1200}).size(), QSize(1440, 900));
    for (const QRect screen :
         {QRect(0, 0, 1366, 768), QRect(0, 32, 1280, 688), QRect(1920, 0, 1024, 600)}) {
        EXPECT_TRUE(screen.contains(firstGeometry(screen) + QMargins(2, 40, 2, 2)));
    }
}

} // namespace
} // namespace tansaku
