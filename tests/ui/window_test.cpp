#include "tests/ui/window_test.h"

#include "app/studio/documents/library.h"
#include "app/views/boards/board_view.h"
#include "app/window/graphics.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QQmlContext>
#include <QTest>

#include <malloc.h>

#include <ranges>

namespace tansaku {
namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtDebugMsg && type != QtInfoMsg) {
        ADD_FAILURE() << message.toStdString();
    }
}

void gather(QQuickItem* item, std::vector<QQuickItem*>& found) {
    if (item->isVisible()) {
        found.push_back(item);
        QList<QQuickItem*> children = item->childItems();
        std::ranges::stable_sort(children, {}, &QQuickItem::z);
        for (QQuickItem* child : std::as_const(children)) {
            gather(child, found);
        }
    }
}

} // namespace

void WindowTest::SetUp() {
    qInstallMessageHandler(failOnWarning);
    // Qt is not built with a sanitizer, so freed memory is overwritten to make its use show.
    mallopt(M_PERTURB, 0xA5);
    relaunch();
}

void WindowTest::relaunch() {
    program_.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    program_ = std::make_unique<Window>();
    studio().preferences()->setProperty("reducedMotion", true);
    studio().preferences()->setProperty("language", "en");
    window_ = program_->open({1280, 720});
    ASSERT_NE(window_, nullptr);
    window_->requestActivate();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window_, 60'000));
    settle();
}

void WindowTest::TearDown() {
    if (HasFailure() && window_ != nullptr && window_->isVisible()) {
        screenshot(::testing::UnitTest::GetInstance()->current_test_info()->name());
    }
    program_.reset();
    // Otherwise the next test is blamed for what the window left behind.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    qInstallMessageHandler(nullptr);
}

void WindowTest::load(std::string_view id) const {
    studio().load(builtInPuzzle(id).value());
    settle();
}

std::vector<QQuickItem*> WindowTest::items() const {
    std::vector<QQuickItem*> found;
    gather(window_->contentItem(), found);
    return found;
}

QQuickItem* WindowTest::find(const QString& name) const {
    const std::vector<QQuickItem*> all = items();
    for (const char* property : {"objectName", "text"}) {
        for (QQuickItem* item : all | std::views::reverse) {
            if (item->property(property).toString() == name) {
                return item;
            }
        }
    }
    return nullptr;
}

QString WindowTest::textOf(const QString& name) const {
    const QQuickItem* item = find(name);
    return item == nullptr ? QString() : item->property("text").toString();
}

bool WindowTest::shows(const QString& words) const {
    return std::ranges::any_of(items(), [&](const QQuickItem* item) {
        return item->property("text").toString().contains(words);
    });
}

void WindowTest::click(const QString& name) const {
    if (!eventually([&] { return find(name) != nullptr; })) {
        throw std::runtime_error("nothing on screen is called " + name.toStdString());
    }
    settle();
    const QQuickItem* item = find(name);
    clickAt(item->mapToScene(item->boundingRect().center()));
}

void WindowTest::clickAt(QPointF point, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers) const {
    QTest::mouseClick(window_, button, modifiers, point.toPoint());
    settle();
}

QPointF WindowTest::centreOf(Target target) const {
    const auto* board = qobject_cast<BoardView*>(find("board"));
    if (board == nullptr) {
        throw std::runtime_error("no board is on screen");
    }
    return board->mapToScene(board->centreOf(target));
}

void WindowTest::clickOn(Target target, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers) const {
    clickAt(centreOf(target), button, modifiers);
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window_, key, modifiers);
    settle();
}

void WindowTest::type(const QString& text) const {
    for (const QChar character : text) {
        QTest::keyClick(window_, character.toLatin1());
    }
    settle();
}

QFileDialog& WindowTest::fileDialog() const {
    const auto shown = [] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()); };
    if (!eventually([&] { return shown() != nullptr; })) {
        throw std::runtime_error("no file dialog is open");
    }
    return *shown();
}

void WindowTest::answerFileDialog(const QString& name) const {
    auto* field = fileDialog().findChild<QLineEdit*>("fileNameEdit");
    field->setText(name);
    QTest::keyClick(field, name.isEmpty() ? Qt::Key_Escape : Qt::Key_Return);
    ASSERT_TRUE(eventually(
        [&] { return QApplication::activeModalWidget() == nullptr && window_->isActive(); }));
}

void WindowTest::settle() const {
    // Items are placed when a frame is prepared, and drawing one in software is slow. Heights pass
    // from the inside out, so the innermost go first.
    for (int round = 0; round < 4; ++round) {
        const std::vector<QQuickItem*> all = items();
        for (const QPointer<QQuickItem>& item :
             QList<QPointer<QQuickItem>>(all.rbegin(), all.rend())) {
            if (item != nullptr) {
                item->ensurePolished();
            }
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
    }
}

void WindowTest::expectFlatLayouts() const {
    for (const QQuickItem* item : items()) {
        if (item->parentItem() != nullptr && item->parentItem()->inherits("QQuickLayout")) {
            const bool wraps =
                item->inherits("QQuickText") && item->property("wrapMode").toInt() != 0;
            EXPECT_FALSE(item->inherits("QQuickLayout") || item->inherits("QQuickRepeater") ||
                         wraps)
                << "A layout in " << qmlContext(item)->baseUrl().fileName().toStdString()
                << " holds a " << item->metaObject()->className();
        }
    }
}

bool WindowTest::eventually(const std::function<bool()>& condition) const {
    const bool met = QTest::qWaitFor(condition, 60'000);
    settle();
    return met;
}

void WindowTest::screenshot(const QString& name) const {
    if (const QString folder = qEnvironmentVariable("TANSAKU_SCREENSHOTS"); !folder.isEmpty()) {
        window_->grabWindow().save(folder + '/' + name + ".png");
    }
}

} // namespace tansaku

int main(int argc, char** argv) {
    ::testing::InitGoogleMock(&argc, argv);
    // Tests must neither read nor change the settings of whoever runs them.
    const QTemporaryDir home;
    for (const char* variable :
         {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toUtf8());
    }
    tansaku::Window::prepare();
    // The tests work Qt's own file dialog, whatever the desktop.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    tansaku::chooseGraphics();
    return RUN_ALL_TESTS();
}
