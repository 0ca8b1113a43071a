#include "app/window/window.h"

#include <QFont>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QQuickStyle>
#include <QScreen>
#include <QStandardPaths>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(TansakuPlugin)
Q_IMPORT_QML_PLUGIN(Tansaku_ControlsPlugin)

namespace tansaku {
namespace {

/// Qt keeps a compiled QML file for as long as its own source is unchanged, even if an alias in it
/// leads into a file that has changed. So each build of the program has a cache of its own.
void chooseQmlCache() {
    const QDateTime built = QFileInfo(QCoreApplication::applicationFilePath()).lastModified();
    QDir caches(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/qmlcache");
    const QString own = caches.filePath(QString::number(built.toMSecsSinceEpoch()));
    if (!QFileInfo::exists(own)) {
        caches.removeRecursively();
    }
    qputenv("QML_DISK_CACHE_PATH", QFile::encodeName(own));
}

} // namespace

QRect firstGeometry(const QRect& screen) {
    // The frame is not known until the window is shown, so there is room for the tallest usual one.
    const QRect room = screen - QMargins(4, 48, 4, 8);
    QRect geometry({}, QSize(1440, 900).boundedTo(room.size()));
    geometry.moveCenter(room.center());
    return geometry;
}

void Window::prepare() {
    QCoreApplication::setOrganizationName("Tansaku");
    QCoreApplication::setApplicationName("Tansaku");
    QCoreApplication::setApplicationVersion(TANSAKU_VERSION);
    QGuiApplication::setDesktopFileName("tansaku");
    QQuickStyle::setStyle("Basic");
}

Window::Window()
    : studio_(std::make_unique<Studio>()), engine_(std::make_unique<QQmlApplicationEngine>()) {
    chooseQmlCache();
    QGuiApplication::setWindowIcon(QIcon(":/tansaku.svg"));
    // The portable package brings its fonts along.
    for (const QFileInfo& font :
         QDir(QCoreApplication::applicationDirPath() + "/../share/tansaku/fonts")
             .entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
    // Left to itself, the system may draw Japanese with the Chinese forms of its characters.
    for (const char* family : {"Inter", "DejaVu Sans Mono"}) {
        QFont::insertSubstitution(family, "Noto Sans CJK JP");
    }
    engine_->addImportPath("qrc:/qt/qml");
    QObject::connect(studio_.get(), &Studio::languageChanged, engine_.get(),
                     &QQmlEngine::retranslate);
}

Window::~Window() {
    engine_.reset();
    studio_.reset();
    waitForDestruction();
}

QQuickWindow* Window::open(QSize size) {
    engine_->setInitialProperties({{"studio", QVariant::fromValue(studio_.get())}});
    engine_->load(QUrl("qrc:/qt/qml/Tansaku/Main.qml"));
    auto* window = qobject_cast<QQuickWindow*>(
        engine_->rootObjects().value(engine_->rootObjects().size() - 1));
    if (window == nullptr) {
        return nullptr;
    }
    Preferences* preferences = studio_->preferences();
    const QRect last = preferences->window;
    const QScreen* lastScreen = last.isValid() ? QGuiApplication::screenAt(last.center()) : nullptr;
    const QRect room = (lastScreen != nullptr ? lastScreen : window->screen())->availableGeometry();
    window->setMinimumSize(window->minimumSize().boundedTo(firstGeometry(room).size()));
    if (!size.isEmpty()) {
        window->resize(size);
    } else {
        window->setGeometry(lastScreen != nullptr && room.contains(last) ? last
                                                                         : firstGeometry(room));
    }
    size.isEmpty() && preferences->maximised ? window->showMaximized() : window->showNormal();
    QObject::connect(studio_->documents(), &DocumentManager::mayClose, window,
                     [window, preferences] {
                         preferences->maximised = window->visibility() == QWindow::Maximized;
                         if (window->visibility() == QWindow::Windowed) {
                             preferences->window = window->geometry();
                         }
                         emit preferences->changed();
                     });
    return window;
}

} // namespace tansaku
