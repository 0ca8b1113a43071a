#include "app/views/screens.h"

#include <QGuiApplication>
#include <QScreen>

namespace tansaku {
namespace {

void fillScreen(QWindow& window, QScreen& screen) {
    // A window manager moves no window while it is full screen.
    window.showNormal();
    window.setScreen(&screen);
    window.setGeometry(screen.geometry());
    window.showFullScreen();
}

} // namespace

Screens::Screens(QObject* parent) : QObject(parent) {
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved}) {
        connect(qGuiApp, signal, this, &Screens::changed, Qt::QueuedConnection);
    }
}

bool Screens::several() {
    // Mirrored screens lie on top of each other.
    return std::ranges::any_of(QGuiApplication::screens(), [](const QScreen* screen) {
        return !screen->geometry().intersects(QGuiApplication::primaryScreen()->geometry());
    });
}

void Screens::share(QWindow* slides, QWindow* presenter, bool swapped) {
    QScreen* primary = QGuiApplication::primaryScreen();
    const QList<QScreen*> candidates = QList{slides->screen()} + QGuiApplication::screens();
    QScreen* other = *std::ranges::find_if(candidates, [&](const QScreen* screen) {
        return !screen->geometry().intersects(primary->geometry());
    });
    before_ = before_.value_or(slides->geometry());
    fillScreen(*slides, swapped ? *primary : *other);
    fillScreen(*presenter, swapped ? *other : *primary);
    presenter->requestActivate();
}

void Screens::giveBack(QWindow* slides) {
    if (const std::optional<QRect> before = std::exchange(before_, std::nullopt)) {
        slides->showNormal();
        if (QScreen* screen = QGuiApplication::screenAt(before->center())) {
            slides->setScreen(screen);
            slides->setGeometry(*before);
        }
        slides->requestActivate();
    }
}

} // namespace tansaku
