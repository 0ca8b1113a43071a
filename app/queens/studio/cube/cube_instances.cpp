#include "app/queens/studio/cube/cube_instances.h"

#include "app/queens/studio/cube/cube_quads.h"

namespace tansaku {
namespace {

/// A slot of the atlas is this much wider than its glyph, for the halo.
constexpr float slotPerGlyph = 1.3F;

} // namespace

CubeInstances::CubeInstances(QQuick3DObject* parent) : QQuick3DInstancing(parent) {
    setHasTransparency(true);
}

void CubeInstances::setQuads(const std::vector<Quad>& quads) {
    table_.clear();
    table_.reserve(std::ssize(quads) * sizeof(InstanceTableEntry));
    for (const Quad& quad : quads) {
        const float scale = quad.glyph ? slotPerGlyph : 1;
        const auto row = [&](int axis) {
            return QVector4D(quad.length[axis] * scale, quad.breadth[axis] * scale, 0,
                             quad.centre[axis]);
        };
        // Colours stay in sRGB all the way, so that they match those of the flat layers.
        const QVector4D colour(quad.colour.redF(), quad.colour.greenF(), quad.colour.blueF(),
                               quad.colour.alphaF());
        const QVector4D slot = quad.glyph
                                   ? QVector4D(static_cast<int>(*quad.glyph), 1, 0, 0) / glyphCount
                                   : QVector4D();
        const InstanceTableEntry entry{row(0), row(1), row(2), colour, slot};
        table_.append(reinterpret_cast<const char*>(&entry), sizeof entry);
    }
    markDirty();
}

QByteArray CubeInstances::getInstanceBuffer(int* instanceCount) {
    *instanceCount = static_cast<int>(table_.size() / sizeof(InstanceTableEntry));
    return table_;
}

GlyphAtlas::GlyphAtlas(QQuick3DObject* parent) : QQuick3DTextureData(parent) {
    constexpr int slot = 256;
    QImage image(slot * glyphCount, slot, QImage::Format_RGBX8888);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < glyphCount; ++index) {
        const auto glyph = static_cast<Glyph>(index);
        // The texture's first row is its lowest.
        painter.setTransform(QTransform(slot / slotPerGlyph, 0, 0, -slot / slotPerGlyph,
                                        (index + 0.5) * slot, slot / 2.0));
        if (glyph == Glyph::Square || glyph == Glyph::Barred) {
            painter.fillPath(pathOf(glyph == Glyph::Square ? Glyph::Block : Glyph::Dot), Qt::green);
        }
        if (glyph != Glyph::Dot && glyph != Glyph::Ring) {
            const qreal halo = glyph == Glyph::Crown || glyph == Glyph::FixedCrown ? 0.1 : 0.18;
            painter.strokePath(pathOf(glyph),
                               QPen(Qt::green, halo, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        }
        painter.fillPath(pathOf(glyph), Qt::yellow);
    }
    painter.end();
    setSize(image.size());
    setFormat(RGBA8);
    setTextureData({reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()});
}

} // namespace tansaku
