#include "app/queens/studio/cube/scene_keeper.h"

#include <utility>

namespace tansaku {
namespace {

void redrawScenes(QQuickItem* item) {
    if (item->inherits("QQuick3DViewport")) {
        item->update();
    }
    for (QQuickItem* child : item->childItems()) {
        redrawScenes(child);
    }
}

} // namespace

SceneDeleter::SceneDeleter(QQuickWindow* window) : QObject(window), window_(window) {
    connect(window, &QQuickWindow::afterAnimating, this, &SceneDeleter::beginFrame);
}

void SceneDeleter::add(QQuickItem* view) {
    view->setParentItem(nullptr);
    view->setParent(this);
    allHaveLeft_ = false;
    window_->update();
}

void SceneDeleter::beginFrame() {
    if (children().isEmpty()) {
        return;
    }
    if (!std::exchange(allHaveLeft_, true)) {
        window_->update();
        return;
    }
    qDeleteAll(QObjectList(children()));
    redrawScenes(window_->contentItem());
}

void SceneKeeper::deleteAfterFrame(QQuickItem* view) {
    if (lastWindow_ != nullptr && lastWindow_->isSceneGraphInitialized()) {
        auto* deleter =
            lastWindow_->findChild<SceneDeleter*>(QString(), Qt::FindDirectChildrenOnly);
        (deleter != nullptr ? deleter : new SceneDeleter(lastWindow_))->add(view);
    }
}

void SceneKeeper::itemChange(ItemChange change, const ItemChangeData& data) {
    if (change == ItemSceneChange && data.window != nullptr) {
        lastWindow_ = data.window;
    }
    QQuickItem::itemChange(change, data);
}

} // namespace tansaku
