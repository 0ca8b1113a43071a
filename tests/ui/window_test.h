#pragma once

#include "app/window/window.h"

#include <QFont>
#include <QGuiApplication>
#include <QQuickItem>
#include <QTemporaryDir>
#include <gmock/gmock.h>

class QFileDialog;

namespace tansaku {

/// The real window at 1280×720, worked with clicks and keys. Any warning from Qt fails the test.
class WindowTest : public ::testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Ends the program and starts it again.
    void relaunch();

    [[nodiscard]] Studio& studio() const { return program_->studio(); }
    [[nodiscard]] QQuickWindow& window() const { return *window_; }
    [[nodiscard]] QQmlEngine& engine() const { return program_->engine(); }
    /// A path in a folder that goes with the test.
    [[nodiscard]] QString scratch(const QString& name) const { return folder_.filePath(name); }
    /// Opens a built-in puzzle without asking.
    void load(std::string_view id) const;

    /// Every item on screen, those in front last.
    [[nodiscard]] std::vector<QQuickItem*> items() const;
    /// The frontmost item whose object name, or else whose text, is that. Null if there is none.
    [[nodiscard]] QQuickItem* find(const QString& name) const;
    /// The `text` of that item.
    [[nodiscard]] QString textOf(const QString& name) const;
    /// Whether any text on screen contains these words.
    [[nodiscard]] bool shows(const QString& words) const;

    /// Waits for the item to appear. Throws if it does not.
    void click(const QString& name) const;
    void clickAt(QPointF point, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers modifiers = {}) const;
    /// In the window's coordinates, on the item named "board".
    [[nodiscard]] QPointF centreOf(Target target) const;
    void clickOn(Target target, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers modifiers = {}) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& text) const;
    /// Waits for it to open. Throws if it does not.
    [[nodiscard]] QFileDialog& fileDialog() const;
    /// An empty name cancels it.
    void answerFileDialog(const QString& name) const;

    /// Lets events and layouts catch up.
    void settle() const;
    /// No layout on screen holds another, a repeater or wrapped text. Those need not settle.
    void expectFlatLayouts() const;
    /// Gives up after a minute, which only a fault should take.
    [[nodiscard]] bool eventually(const std::function<bool()>& condition) const;
    /// Saves the window into the folder that TANSAKU_SCREENSHOTS names, if it names one.
    void screenshot(const QString& name) const;

private:
    std::unique_ptr<Window> program_;
    QQuickWindow* window_ = nullptr;
    QTemporaryDir folder_;
};

} // namespace tansaku

inline void PrintTo(const QString& text, std::ostream* stream) {
    *stream << '"' << text.toStdString() << '"';
}
