#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>

namespace tansaku {

/// The views that have left one window. Qt 6.10 releases a deleted view's textures only when
/// another view is drawn or the last one goes, and warns if the window closes before that. So they
/// go together, at the start of a frame that draws those that stay.
class SceneDeleter : public QObject {
    Q_OBJECT

public:
    explicit SceneDeleter(QQuickWindow* window);

    void add(QQuickItem* view);

private:
    void beginFrame();

    QQuickWindow* window_;
    /// Whether a frame has begun since the last was added.
    bool allHaveLeft_ = false;
};

/// Qt 6.10 frees a deleted View3D's nodes before its renderer, which then writes to them. So the
/// view has to leave its window one frame before it is deleted.
class SceneKeeper : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    using QQuickItem::QQuickItem;

    /// Takes the view from its dying owner, and deletes it after the next frame.
    Q_INVOKABLE void deleteAfterFrame(QQuickItem* view);

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    /// A Loader takes its item out of the window before it deletes it.
    QPointer<QQuickWindow> lastWindow_;
};

} // namespace tansaku
