#include "app/views/cube/scene_keeper.h"

namespace tansaku {

void SceneKeeper::retire(QQuickItem* view) {
    if (lastWindow_ != nullptr && lastWindow_->isSceneGraphInitialized()) {
        view->setParentItem(nullptr);
        view->setParent(lastWindow_);
        connect(lastWindow_, &QQuickWindow::afterSynchronizing, view, &QObject::deleteLater,
                Qt::QueuedConnection);
        lastWindow_->update();
    }
}

void SceneKeeper::itemChange(ItemChange change, const ItemChangeData& data) {
    if (change == ItemSceneChange && data.window != nullptr) {
        lastWindow_ = data.window;
    }
    QQuickItem::itemChange(change, data);
}

} // namespace tansaku
