#include "tests/tour/tour.h"

#include "tests/tour/layout_faults.h"

#include <QQmlContext>
#include <QRegularExpression>
#include <QTest>

namespace tansaku {
namespace {

/// While it lives, no frame is drawn. Drawing in software would be most of the tour's time, and
/// the checks need only the items' places.
class FramesHeld : public QObject {
public:
    explicit FramesHeld(QWindow& window) : window_(window) { window.installEventFilter(this); }
    ~FramesHeld() override { window_.requestUpdate(); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        return event->type() == QEvent::UpdateRequest || event->type() == QEvent::Expose;
    }

private:
    QWindow& window_;
};

void gatherVisible(QQuickItem& item, std::vector<QQuickItem*>& found) {
    if (item.isVisible()) {
        found.push_back(&item);
        for (QQuickItem* child : item.childItems()) {
            gatherVisible(*child, found);
        }
    }
}

std::vector<QQuickItem*> visibleIn(QQuickItem& layer) {
    std::vector<QQuickItem*> found;
    gatherVisible(layer, found);
    return found;
}

/// A menu or a form that drops from a button, which dialogs and tips do not.
bool dropsDown(const QObject& object) {
    return object.inherits("QQuickPopup") && !object.inherits("QQuickToolTip") &&
           !object.property("modal").toBool();
}

} // namespace

void Tour::SetUp() {
    WindowTest::SetUp();
    // Without a window manager the pointer stays in the middle, where it would hover.
    QCursor::setPos(window().screen()->geometry().bottomRight());
}

void Tour::await(const std::function<bool()>& condition) const {
    if (!eventually(condition)) {
        throw std::runtime_error("the screen was never reached");
    }
}

void Tour::visit(const QString& name, const std::function<void()>& reach) {
    tour(name, reach, false);
}

void Tour::visitWithMenus(const QString& name, const std::function<void()>& reach) {
    tour(name, reach, true);
}

void Tour::tour(const QString& name, const std::function<void()>& reach, bool withMenus) {
    if (!name.contains(QRegularExpression(qEnvironmentVariable("TANSAKU_TOUR")))) {
        return;
    }
    SCOPED_TRACE(name.toStdString());
    const FramesHeld held(window());
    reach();
    const QSize large(1280, 720);
    const QSize small(1024, 600);
    // Each differs from the last in one thing only, and seldom in its size, which moves every item.
    const std::vector<Setting> settings{{large, "en"}, {small, "en"}, {small, "ja"},
                                        {small, "ko"}, {large, "ko"}, {large, "ja"}};
    for (const Setting& setting : settings) {
        adopt(setting);
        inspect(name);
        if (withMenus) {
            inspectMenus(name);
        }
    }
    closePopups();
    adopt(settings.front());
    for (const auto& [fault, where] : std::exchange(faults_, {})) {
        ADD_FAILURE() << fault.toStdString() << ", at " << where.join(", ").toStdString();
    }
}

void Tour::adopt(const Setting& setting) {
    setting_ = QString("%1x%2-%3")
                   .arg(setting.size.width())
                   .arg(setting.size.height())
                   .arg(setting.language);
    studio().preferences()->setProperty("language", setting.language);
    window().resize(setting.size);
    await([&] { return window().contentItem()->size() == setting.size; });
}

std::vector<QQuickItem*> Tour::frontLayers() const {
    std::vector<QQuickItem*> layers = items();
    std::erase_if(layers, [](const QQuickItem* item) {
        return !item->inherits("QQuickPopupItem") || item->parent()->inherits("QQuickToolTip");
    });
    return layers.empty() ? std::vector{window().contentItem()} : layers;
}

void Tour::inspect(const QString& name) {
    const std::vector<LayoutFault> found = layoutFaultsIn(*frontLayers().back());
    for (const LayoutFault& fault : found) {
        QStringList& where = faults_[name + ": " + fault.words];
        where << setting_;
        where.removeDuplicates();
    }
    if (!found.empty() ||
        (qEnvironmentVariableIsSet("TANSAKU_TOUR") && setting_ == "1280x720-en")) {
        screenshot("tour-" + name + '-' + setting_);
    }
}

void Tour::inspectMenus(const QString& name) {
    QList<QPointer<QObject>> menus;
    for (const QQuickItem* item : visibleIn(*frontLayers().back())) {
        for (QObject* child : item->children()) {
            if (dropsDown(*child) && item->isEnabled() &&
                menusSeen_
                    .insert(setting_ + qmlContext(item)->baseUrl().fileName() +
                            item->property("text").toString() +
                            item->property("labels").toStringList().join(',') +
                            studio().room()->name())
                    .second) {
                menus << child;
            }
        }
    }
    for (const QPointer<QObject>& menu : std::as_const(menus)) {
        QMetaObject::invokeMethod(menu, "open");
        settle();
        inspect(name + "-menu");
        inspectSubmenus(name + "-submenu");
        QMetaObject::invokeMethod(menu, "close");
    }
}

void Tour::inspectSubmenus(const QString& name) {
    for (QQuickItem* entry : visibleIn(*frontLayers().back())) {
        if (auto* submenu = entry->property("subMenu").value<QObject*>();
            submenu != nullptr && entry->isEnabled()) {
            clickAt(entry->mapToScene(entry->boundingRect().center()));
            EXPECT_TRUE(submenu->property("visible").toBool());
            inspect(name);
            QMetaObject::invokeMethod(submenu, "close");
        }
    }
}

void Tour::closePopups() const {
    studio().documents()->answerCancel();
    studio().notify({}, Stage::Neutral);
    for (QQuickItem* layer : frontLayers()) {
        if (layer != window().contentItem()) {
            QMetaObject::invokeMethod(layer->parent(), "close");
        }
    }
    // Or what was last clicked would go on being pointed at.
    QTest::mouseMove(&window(), {1, 1});
}

} // namespace tansaku
