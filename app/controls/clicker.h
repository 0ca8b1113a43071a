#pragma once

#include <QQuickItem>

namespace tansaku {

/// Takes Page Down and Page Up, which a presenter's clicker sends, from whatever has the focus,
/// and closes any open menu. Only a dialog keeps them. A `Shortcut` would be deaf under a menu.
class Clicker : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit Clicker(QQuickItem* parent = nullptr);

signals:
    void forward();
    void back();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace tansaku
