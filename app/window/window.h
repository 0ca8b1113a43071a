#pragma once

#include "app/studio/studio.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace tansaku {

/// Where the window first opens, within that part of a screen which no panel covers.
QRect firstGeometry(const QRect& screen);

/// The QML engine with the studio and its window. The program and the UI tests both open this.
class Window {
public:
    /// Call before the application object is made.
    static void prepare();

    Window();
    ~Window();

    /// Exists before the window does, so that it can be set up unseen.
    [[nodiscard]] Studio& studio() const { return *studio_; }
    /// Returns null if the QML does not load. An empty size takes the one last used.
    QQuickWindow* open(QSize size = {});
    [[nodiscard]] QQmlEngine& engine() const { return *engine_; }

private:
    std::unique_ptr<Studio> studio_;
    std::unique_ptr<QQmlApplicationEngine> engine_;
};

} // namespace tansaku
