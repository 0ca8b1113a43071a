#include "app/controls/announcer.h"

#include <QAccessible>
#include <QQuickWindow>

namespace tansaku {

Announcer::Announcer(QQuickItem* parent) : QQuickItem(parent) {
    constexpr int restMilliseconds = 150;
    rest_.setSingleShot(true);
    rest_.setInterval(restMilliseconds);
    connect(&rest_, &QTimer::timeout, this, &Announcer::announce);
    connect(this, &Announcer::wordsChanged, this, [this] {
        if (QAccessible::isActive()) {
            rest_.start();
        }
    });
}

void Announcer::announce() {
    if (words_.isEmpty() || !isVisible() || window() == nullptr) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(this, words_);
#else
    // A screen reader reads the name of a notification that appears.
    QAccessibleEvent event(this, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace tansaku
