#pragma once

#include <QObject>
#include <QWindow>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace tansaku {

/// Shares two screens between the slides and the presenter.
class Screens : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool several READ several NOTIFY changed)

public:
    explicit Screens(QObject* parent = nullptr);

    [[nodiscard]] static bool several();
    /// Fills one screen with each. The presenter has the primary one, which is a laptop's own,
    /// unless they are swapped. There must be several.
    Q_INVOKABLE void share(QWindow* slides, QWindow* presenter, bool swapped);
    /// Puts the slides' window back where `share` found it.
    Q_INVOKABLE void giveBack(QWindow* slides);

signals:
    void changed();

private:
    std::optional<QRect> before_;
};

} // namespace tansaku
