#include "app/views/manual_view.h"
#include "tests/ui/window_test.h"

#include <QRegularExpression>

namespace tansaku {
namespace {

using Manual = WindowTest;

TEST_F(Manual, OpensFromTheMenuByKeyboardAndFollowsItsLinks) {
    press(Qt::Key_F10);
    press(Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return find("manual") != nullptr; }));
    auto& view = *qobject_cast<ManualView*>(find("manual"));
    EXPECT_TRUE(view.words().startsWith("Watching and racing"));
    press(Qt::Key_PageDown);
    EXPECT_GT(view.property("offset").toReal(), 100);
    click("The cube");
    EXPECT_EQ(view.property("offset"), 0);
    view.follow("formats.md#nothing-is-lost");
    EXPECT_TRUE(view.words().startsWith("Files and formats"));
    EXPECT_GT(view.property("offset").toReal(), 1000);
}

TEST_F(Manual, HasEveryPageAndHeadingThatItLinksTo) {
    press(Qt::Key_F1);
    auto& view = *qobject_cast<ManualView*>(find("manual"));
    const QStringList pages = QDir(":/manual/docs").entryList();
    EXPECT_EQ(view.property("pages").value<RowModel*>()->count(), pages.size());
    int links = 0;
    for (const QString& page : pages) {
        QFile file(":/manual/docs/" + page);
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        for (const QRegularExpressionMatch& link :
             QRegularExpression(R"(\]\(([\w-]+\.md)(#[\w-]+)?\))").globalMatch(file.readAll())) {
            EXPECT_TRUE(pages.contains(link.captured(1))) << link.captured().toStdString();
            view.follow(link.captured(1) + link.captured(2));
            EXPECT_EQ(view.property("offset").toReal() > 0, link.hasCaptured(2))
                << link.captured().toStdString();
            ++links;
        }
    }
    EXPECT_GT(links, 10);
}

} // namespace
} // namespace tansaku
