#pragma once

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace tansaku {

/// A timer that fires once. QML's own `Timer` is a paused animation, and if it ends beside a real
/// one, Qt may stop its animation driver twice.
class Delay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool running READ running NOTIFY runningChanged)

public:
    explicit Delay(QObject* parent = nullptr);

    [[nodiscard]] bool running() const { return timer_.isActive(); }
    /// Starts again if it is running.
    Q_INVOKABLE void start(int milliseconds);
    Q_INVOKABLE void stop();

signals:
    void runningChanged();
    void triggered();

private:
    QTimer timer_;
};

} // namespace tansaku
