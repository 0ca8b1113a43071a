#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>

namespace tansaku {

/// Qt 6.10 frees a deleted View3D's nodes before its renderer, which then writes to them. So the
/// view has to leave its window one frame before it is deleted.
class SceneKeeper : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    using QQuickItem::QQuickItem;

    /// Takes the view from its dying owner, and deletes it after the next frame.
    Q_INVOKABLE void retire(QQuickItem* view);

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    /// A Loader takes its item out of the window before it deletes it.
    QPointer<QQuickWindow> lastWindow_;
};

} // namespace tansaku
