#include "app/queens/studio/cube/cube_builder.h"

namespace tansaku {

float CubeBuilder::reachedAt(int cell) const {
    if (motion.grown >= 1 || !map.source.valid() || !map.cells[cell].ray) {
        return 1;
    }
    const QVector3D way =
        vectorOf(puzzle.pointOf(cell)) - vectorOf(puzzle.pointOf(map.source.index));
    const float cells = std::max({std::abs(way.x()), std::abs(way.y()), std::abs(way.z())});
    const float tip = grownOf(*map.cells[cell].ray) * longestRay();
    return std::clamp(((tip - cells) * 3) + 1, 0.0F, 1.0F);
}

int CubeBuilder::longestRay() const {
    const auto [low, high] = std::ranges::minmax(puzzle.pointOf(map.source.index));
    return std::max(high, puzzle.size - 1 - low);
}

void CubeBuilder::add(Quad quad, float nearer) const {
    if (quad.colour.alpha() > 1) {
        quad.depth = space.depthOf(quad.centre) - nearer;
        model.quads.push_back(quad);
    }
}

void CubeBuilder::addStrip(Quad::Shape shape, QVector3D from, QVector3D to, float width,
                           const QColor& colour) const {
    const QVector3D centre = (from + to) / 2;
    QVector3D sideways = QVector3D::crossProduct(to - from, centre - space.eye()).normalized();
    // A rod is lit on the side that is up and to the left.
    sideways *= QVector3D::dotProduct(sideways, space.up() - (space.right() * 0.7F)) < 0 ? -1 : 1;
    // One more pixel is lost in smoothing.
    add({shape, centre, to - from, sideways * (width + space.pixelAt(centre)), colour});
}

void CubeBuilder::addLine(QVector3D from, QVector3D to, qreal pixels, const QColor& colour) const {
    addStrip(Quad::Shape::Line, from, to, space.pixelAt((from + to) / 2) * look.scaled(pixels),
             colour);
}

void CubeBuilder::addFlat(Quad::Shape shape, int cell, float side, const QColor& colour,
                          float nearer) const {
    add({shape, space.positionOf(cell) + space.tileOffset(),
         space.strideAlong(slicing.across()) * side, space.strideAlong(slicing.down()) * side,
         colour},
        nearer);
}

void CubeBuilder::addFacing(Quad::Shape shape, QVector3D centre, float side,
                            const QColor& colour) const {
    add({shape, centre, space.right() * side, space.up() * side, colour});
}

} // namespace tansaku
