#pragma once

#include <QQuick3DInstancing>

namespace tansaku {

struct CubeModel;

/// One table of instances from a `CubeModel`: its pieces of one solid, or its quads.
class CubeInstances : public QQuick3DInstancing {
    Q_OBJECT
    QML_ELEMENT
    /// A `Solid`, or -1 for the quads.
    Q_PROPERTY(int solid MEMBER solid_ NOTIFY solidChanged)
    /// Qt cannot draw an empty table, so its model has to be hidden.
    Q_PROPERTY(bool empty READ empty NOTIFY emptyChanged)

public:
    using QQuick3DInstancing::QQuick3DInstancing;

    [[nodiscard]] bool empty() const { return table_.isEmpty(); }
    void take(const CubeModel& model);

signals:
    void solidChanged();
    void emptyChanged();

protected:
    QByteArray getInstanceBuffer(int* instanceCount) override;

private:
    int solid_ = -1;
    QByteArray table_;
};

} // namespace tansaku
