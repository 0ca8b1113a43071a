#include "app/queens/studio/cube/cube_instances.h"

#include "app/queens/studio/cube/cube_model.h"

namespace tansaku {

void CubeInstances::take(const CubeModel& model) {
    QByteArray table;
    const auto append = [&](const std::array<QVector3D, 4>& columns, const QColor& colour,
                            float shape) {
        const auto row = [&](int axis) {
            return QVector4D(columns[0][axis], columns[1][axis], columns[2][axis],
                             columns[3][axis]);
        };
        // Colours stay in sRGB all the way, so that they match those of the flat layers.
        const InstanceTableEntry entry{
            row(0), row(1), row(2),
            QVector4D(colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()),
            QVector4D(shape, 0, 0, 0)};
        table.append(reinterpret_cast<const char*>(&entry), sizeof entry);
    };
    if (solid_ < 0) {
        for (const Quad& quad : model.quads) {
            append({quad.length, quad.breadth, {}, quad.centre}, quad.colour,
                   static_cast<float>(quad.shape));
        }
    }
    for (const Piece& piece : model.pieces) {
        if (static_cast<int>(piece.solid) == solid_ && piece.size > 0) {
            append({unitAlong(0) * piece.size, unitAlong(1) * piece.size, unitAlong(2) * piece.size,
                    piece.position},
                   piece.colour, 0);
        }
    }
    if (table != table_) {
        const bool wasEmpty = std::exchange(table_, table).isEmpty();
        markDirty();
        if (wasEmpty != empty()) {
            emit emptyChanged();
        }
    }
}

QByteArray CubeInstances::getInstanceBuffer(int* instanceCount) {
    *instanceCount = static_cast<int>(table_.size() / sizeof(InstanceTableEntry));
    return table_;
}

} // namespace tansaku
