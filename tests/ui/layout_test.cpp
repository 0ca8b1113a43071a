#include "tests/ui/window_test.h"

#include <QQmlComponent>

namespace tansaku {
namespace {

using Layouts = WindowTest;

TEST_F(Layouts, FollowTheirChildrenWhenResizedBeforeAPolish) {
    QQmlComponent component(&engine());
    component.setData(R"(
        import QtQuick
        import QtQuick.Layouts
        import Tansaku
        ColumnLayout {
            property alias count: repeater.model
            readonly property real needed: inner.implicitWidth
            RowLayout {
                id: inner
                spacing: 0
                Repeater { id: repeater; model: 3; Item { implicitWidth: 10; implicitHeight: 10 } }
            }
        })",
                      {});
    const std::unique_ptr<QQuickItem> outer(qobject_cast<QQuickItem*>(component.create()));
    ASSERT_NE(outer, nullptr) << component.errorString().toStdString();
    outer->setParentItem(window().contentItem());
    for (const int count : {5, 1, 4}) {
        settle();
        outer->setProperty("count", count);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        outer->setWidth(100 + count);
        EXPECT_EQ(outer->property("needed").toInt(), 10 * count);
    }
}

TEST_F(Layouts, FollowTheirOwnChildrenInAWindowOrInAClosedPopup) {
    QQmlComponent component(&engine());
    component.setData(R"(
        import QtQuick
        import QtQuick.Layouts
        import Tansaku
        ColumnLayout {
            property alias count: repeater.model
            spacing: 0
            Repeater { id: repeater; model: 3; RowLayout { Item { implicitHeight: 10; Layout.fillWidth: true } } }
        })",
                      {});
    for (const bool open : {true, false}) {
        QQuickItem popup(open ? window().contentItem() : nullptr);
        popup.setVisible(open);
        const std::unique_ptr<QQuickItem> layout(qobject_cast<QQuickItem*>(component.create()));
        ASSERT_NE(layout, nullptr) << component.errorString().toStdString();
        layout->setParentItem(&popup);
        for (const int count : {5, 1, 4}) {
            settle();
            layout->setProperty("count", count);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            layout->setWidth(100 + count);
            EXPECT_EQ(layout->implicitHeight(), 10 * count) << open;
        }
    }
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
