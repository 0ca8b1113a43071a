#include "app/controls/clicker.h"

#include <QQuickWindow>

#include <algorithm>

namespace tansaku {
namespace {

QObjectList openPopups(const QQuickWindow& window) {
    QObjectList popups;
    for (const QQuickItem* layer : window.contentItem()->childItems()) {
        if (layer->inherits("QQuickOverlay")) {
            for (const QQuickItem* item : layer->childItems()) {
                if (item->inherits("QQuickPopupItem") && item->isVisible()) {
                    popups << item->parent();
                }
            }
        }
    }
    return popups;
}

} // namespace

Clicker::Clicker(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        if (window != nullptr) {
            window->installEventFilter(this);
        }
    });
}

bool Clicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !isVisible() || window() == nullptr) {
        return false;
    }
    const auto& press = *static_cast<QKeyEvent*>(event);
    if ((press.key() != Qt::Key_PageDown && press.key() != Qt::Key_PageUp) ||
        (press.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) {
        return false;
    }
    const QObjectList popups = openPopups(*window());
    if (std::ranges::any_of(
            popups, [](const QObject* popup) { return popup->property("modal").toBool(); })) {
        return false;
    }
    for (QObject* popup : popups) {
        QMetaObject::invokeMethod(popup, "close");
    }
    if (press.key() == Qt::Key_PageDown) {
        emit forward();
    } else {
        emit back();
    }
    return true;
}

} // namespace tansaku
