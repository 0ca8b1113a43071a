#include "app/queens/studio/queens_shapes.h"

#include <QPainter>

namespace tansaku {
namespace {

QPainterPath bar(qreal length, qreal width, qreal degrees = 0) {
    QPainterPath path;
    path.addRoundedRect(QRectF(-length / 2, -width / 2, length, width), width / 2, width / 2);
    return QTransform().rotate(degrees).map(path);
}

QPainterPath disc(qreal radius, QPointF centre = {}) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath square(qreal side, qreal corner) {
    QPainterPath path;
    path.addRoundedRect(QRectF(-side / 2, -side / 2, side, side), corner, corner);
    return path;
}

QPainterPath together(std::initializer_list<QPainterPath> parts) {
    QPainterPath whole;
    whole.setFillRule(Qt::WindingFill);
    for (const QPainterPath& part : parts) {
        whole.addPath(part);
    }
    return whole;
}

QPainterPath crown() {
    QPainterPath body;
    body.addPolygon(QPolygonF({{-0.43, -0.2},
                               {-0.19, 0.03},
                               {0, -0.33},
                               {0.19, 0.03},
                               {0.43, -0.2},
                               {0.33, 0.34},
                               {-0.33, 0.34}}));
    body.closeSubpath();
    return together(
        {body, disc(0.07, {-0.43, -0.21}), disc(0.075, {0, -0.34}), disc(0.07, {0.43, -0.21})});
}

QPainterPath ring() {
    return together({disc(0.5), disc(0.41).toReversed()});
}

} // namespace

const QPainterPath& pathOf(Glyph glyph) {
    static const std::array<QPainterPath, glyphCount> paths{
        together({bar(1, 0.27), bar(1, 0.27, 90)}),
        together({bar(1.08, 0.27, 45), bar(1.08, 0.27, -45)}),
        QTransform().rotate(45).map(square(0.72, 0.08)), crown(),
        // A fixed queen stands on a plinth.
        together({crown().translated(0, -0.06), bar(0.84, 0.12).translated(0, 0.41)}), disc(0.5),
        together({square(1, 0.22), square(0.74, 0.11).toReversed()}), square(1, 0.22), ring(),
        together({ring(), bar(0.96, 0.1, -45)}), bar(1, 0.24)};
    return paths.at(static_cast<std::size_t>(glyph));
}

void drawGlyph(QPainter& painter, Glyph glyph, QPointF centre, qreal side, const QColor& colour) {
    painter.fillPath(QTransform(side, 0, 0, side, centre.x(), centre.y()).map(pathOf(glyph)),
                     colour);
}

QColor familyColour(const Look& look, queens::RayFamily family) {
    return std::array{look.accent, look.good, look.cause}.at(static_cast<std::size_t>(family));
}

QColor beamColour(const Look& look, const AttackMap::Beam& beam) {
    return beam.kind == AttackMap::Beam::Kind::Clash ? look.bad : familyColour(look, beam.family);
}

QColor crownColour(const Look& look, const Scene& scene, const AttackMap& map, int cell) {
    if (map.cells[cell].clashing) {
        return look.bad;
    }
    if (map.source.isVariable(cell) || map.cells[cell].role == Role::Focus) {
        return look.active;
    }
    return scene.solved ? look.good : look.ink;
}

qreal arrivalOf(const BoardFrame& frame, int cell) {
    return frame.arrival < 1 && std::ranges::count(frame.scene.fresh, cell) != 0 ? frame.arrival
                                                                                 : 1;
}

} // namespace tansaku
