#pragma once

#include <QQuick3DGeometry>

namespace tansaku {

/// The mesh of one `Solid`, one unit in size. Qt's own primitives have far too many triangles for
/// a software renderer.
class SolidMesh : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int solid READ solid WRITE setSolid NOTIFY solidChanged REQUIRED)

public:
    using QQuick3DGeometry::QQuick3DGeometry;

    [[nodiscard]] int solid() const { return solid_; }
    void setSolid(int solid);

signals:
    void solidChanged();

private:
    int solid_ = -1;
};

} // namespace tansaku
