#pragma once

#include <QQuick3DInstancing>
#include <QQuick3DTextureData>

namespace tansaku {

struct Quad;

/// The cube's quads, as the table that quad.vert reads.
class CubeInstances : public QQuick3DInstancing {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit CubeInstances(QQuick3DObject* parent = nullptr);

    void setQuads(const std::vector<Quad>& quads);

protected:
    QByteArray getInstanceBuffer(int* instanceCount) override;

private:
    QByteArray table_;
};

/// Every glyph, side by side. Red is where it takes its own colour, and green is all that it
/// covers, halo included, so one texture serves every theme.
class GlyphAtlas : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit GlyphAtlas(QQuick3DObject* parent = nullptr);
};

} // namespace tansaku
