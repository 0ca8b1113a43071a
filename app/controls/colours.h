#pragma once

#include "app/controls/look.h"

namespace tansaku {

/// The colours and fonts of one theme. A handout has the light one, whichever the window is in.
class Colours : public tansaku::Look {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged)
    Q_PROPERTY(bool dark READ dark NOTIFY nameChanged)

public:
    explicit Colours(QObject* parent = nullptr);

    /// light, dark or contrast.
    [[nodiscard]] QString name() const { return name_; }
    void setName(const QString& name);
    [[nodiscard]] bool dark() const { return name_ == u"dark"; }

signals:
    void nameChanged();

private:
    QString name_;
};

} // namespace tansaku
