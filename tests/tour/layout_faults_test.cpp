// The tour is worth only as much as its checker, so each kind of fault is planted for it to find.

#include "tests/tour/layout_faults.h"
#include "tests/ui/window_test.h"

#include <QPainter>
#include <QQmlComponent>
#include <QQuickPaintedItem>

namespace tansaku {
namespace {

using Kind = LayoutFault::Kind;
using Kinds = std::vector<Kind>;

class Painting : public QQuickPaintedItem {
public:
    explicit Painting(std::function<void(QPainter&)> draw) : draw_(std::move(draw)) {}

    void paint(QPainter* painter) override {
        QFont font("Inter");
        font.setPixelSize(16);
        painter->setFont(font);
        draw_(*painter);
    }

private:
    std::function<void(QPainter&)> draw_;
};

class PlantedFaults : public WindowTest {
protected:
    [[nodiscard]] Kinds faultsOf(QQuickItem& item) const {
        item.setParentItem(window().contentItem());
        settle();
        Kinds kinds;
        for (const LayoutFault& fault : layoutFaultsIn(item)) {
            kinds.push_back(fault.kind);
        }
        item.setParentItem(nullptr);
        return kinds;
    }

    [[nodiscard]] Kinds faultsOf(const QByteArray& qml) const {
        QQmlComponent component(&engine());
        component.setData("import QtQuick\nimport Tansaku.Controls\nItem {" + qml + "}", {});
        const std::unique_ptr<QObject> made(component.create());
        if (made == nullptr) {
            throw std::runtime_error(component.errorString().toStdString());
        }
        return faultsOf(*qobject_cast<QQuickItem*>(made.get()));
    }

    [[nodiscard]] Kinds faultsPainted(std::function<void(QPainter&)> draw) const {
        Painting painting(std::move(draw));
        painting.setSize({200, 100});
        return faultsOf(painting);
    }
};

TEST_F(PlantedFaults, AreFoundInControls) {
    for (const char* sound :
         {R"(Column { TextButton { text: "Reveal" } Body { text: "次へ" } Note { text: "다음" } })",
          R"(ScrollColumn { width: 200; height: 30; Body { height: 2000; text: "far down" } })",
          R"(Body { text: "hidden" } Surface { width: 99; height: 40; Body { text: "over" } })"}) {
        EXPECT_EQ(faultsOf(sound), Kinds{}) << sound;
    }
    for (const char* cut :
         {R"(TextButton { width: 60; text: "Try it yourself" })",
          R"(Note { width: 60; maximumLineCount: 1; text: "Try it yourself" })",
          R"(Item { width: 40; height: 40; clip: true; Body { text: "Try it yourself" } })",
          R"(Surface { width: 40; height: 40; Body { text: "Try it yourself" } })",
          R"(Body { text: "Try it yourself" } Surface { x: 40; width: 99; height: 40 })",
          R"(Field { width: 50; value: "1234567890" })"}) {
        EXPECT_EQ(faultsOf(cut), Kinds{Kind::CutShort}) << cut;
    }
    EXPECT_EQ(faultsOf(R"(Body { text: "nodes" } Body { x: 30; y: 8; text: "depth" })"),
              Kinds{Kind::Overlap});
    for (const char* outside :
         {R"(Body { x: 1270; text: "nodes" })", R"(Surface { y: 700; width: 50; height: 50 })"}) {
        EXPECT_EQ(faultsOf(outside), Kinds{Kind::Outside}) << outside;
    }
}

TEST_F(PlantedFaults, AreFoundInAMenu) {
    click("Menu");
    QQuickItem* menu = find("Quit");
    while (!menu->inherits("QQuickPopupItem")) {
        menu = menu->parentItem();
    }
    EXPECT_TRUE(layoutFaultsIn(*menu).empty());
    menu->parent()->setProperty("width", 150);
    settle();
    EXPECT_THAT(layoutFaultsIn(*menu),
                ::testing::Contains(::testing::Field(&LayoutFault::kind, Kind::CutShort)));
}

TEST_F(PlantedFaults, AreFoundInPaintings) {
    EXPECT_EQ(faultsPainted([](QPainter& painter) {
                  painter.drawText(10, 20, "step 12 ステップ");
                  painter.drawText(10, 40, "nodes");
              }),
              Kinds{});
    EXPECT_EQ(faultsPainted([](QPainter& painter) { painter.drawText(-8, 20, "0.001"); }),
              Kinds{Kind::CutShort});
    EXPECT_EQ(faultsPainted([](QPainter& painter) {
                  painter.drawText(
                      10, 20, painter.fontMetrics().elidedText("Temperature", Qt::ElideRight, 60));
              }),
              Kinds{Kind::CutShort});
    EXPECT_EQ(faultsPainted([](QPainter& painter) {
                  painter.drawText(10, 20, "71");
                  painter.translate(12, 0);
                  painter.drawText(10, 20, "68");
              }),
              Kinds{Kind::Overlap});
}

} // namespace
} // namespace tansaku
