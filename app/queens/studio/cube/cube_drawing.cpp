#include "app/queens/studio/cube/cube_drawing.h"

#include "app/queens/studio/cube/cube_labels.h"
#include "app/queens/studio/cube/cube_model.h"
#include "app/queens/studio/queens_view_state.h"
#include "app/views/painted_view.h"

namespace tansaku {
namespace {

/// It fits the square of side 1 around the origin.
QPainterPath outlineOf(Quad::Shape shape) {
    if (shape >= Quad::Shape::Frame) {
        const int dashes = static_cast<int>(shape) - static_cast<int>(Quad::Shape::Frame);
        return pathOf(static_cast<Glyph>(static_cast<int>(Glyph::Frame) + dashes));
    }
    QPainterPath round;
    round.addEllipse({}, 0.5, 0.5);
    if (shape == Quad::Shape::Ring) {
        round.addEllipse({}, 0.36, 0.36);
    }
    return round;
}

void drawQuad(QPainter& painter, const CubeSpace& space, const Quad& quad) {
    const auto at = [&](float along, float across) {
        return space.project(quad.centre + (quad.length * along) + (quad.breadth * across));
    };
    if (quad.shape <= Quad::Shape::Rod) {
        // A strip has a pixel to spare for the shader's smoothing.
        const qreal width = QLineF(at(0, -0.5F), at(0, 0.5F)).length() - 1;
        painter.setPen(QPen(quad.colour, std::round(std::max(width, 0.5) * 4) / 4, Qt::SolidLine,
                            Qt::FlatCap));
        painter.drawLine(at(-0.5F, 0), at(0.5F, 0));
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(quad.colour);
    if (quad.shape == Quad::Shape::Tile) {
        painter.drawPolygon(
            QPolygonF({at(-0.5F, -0.5F), at(0.5F, -0.5F), at(0.5F, 0.5F), at(-0.5F, 0.5F)}));
        return;
    }
    const QPointF along = at(0.5F, 0) - at(-0.5F, 0);
    const QPointF across = at(0, 0.5F) - at(0, -0.5F);
    const QPointF centre = at(0, 0);
    painter.drawPath(
        QTransform(along.x(), along.y(), across.x(), across.y(), centre.x(), centre.y())
            .map(outlineOf(quad.shape)));
}

void drawPiece(QPainter& painter, const CubeSpace& space, const Piece& piece, const Look& look) {
    const qreal side = piece.size / space.pixelAt(piece.position);
    const QPointF foot = space.project(piece.position);
    if (piece.solid <= Solid::Octahedron) {
        drawGlyph(painter, static_cast<Glyph>(piece.solid), foot,
                  side * (piece.solid == Solid::Octahedron ? 1.4 : 1), piece.colour);
    } else if (piece.solid == Solid::Plinth) {
        painter.fillRect(QRectF(foot - QPointF(side * 0.4, 0), QSizeF(side * 0.8, side * 0.09)),
                         piece.colour);
    } else {
        const QPointF middle = space.project(piece.position + QVector3D(0, piece.size * 0.28F, 0));
        // A rim keeps her apart from the rays and the queens behind her.
        drawGlyph(painter, Glyph::Crown, middle, side * 0.8, look.card);
        drawGlyph(painter, Glyph::Crown, middle, side * 0.7, piece.colour);
    }
}

} // namespace

void drawCube(QPainter& painter, const BoardFrame& frame, const Orbit& orbit) {
    const CubeSettings settings = cubeSettingsOf(frame);
    const AttackMap map(frame.scene, frame.pointer, settings, frame.focused);
    const CubeSpace space(std::get<queens::Puzzle>(*frame.scene.puzzle), settings, orbit,
                          frame.area.size(), frame.look.scale);
    CubeModel model(frame, map, space);
    // A piece goes before whatever lies in its own cell.
    const auto depthOf = [&](const Piece& piece) { return space.depthOf(piece.position) - 0.45F; };
    std::ranges::stable_sort(model.pieces, std::greater{}, depthOf);
    auto piece = model.pieces.begin();
    for (std::size_t index = 0; index <= model.quads.size(); ++index) {
        const bool last = index == model.quads.size();
        while (index >= model.backdrop && piece != model.pieces.end() &&
               (last || depthOf(*piece) > model.quads[index].depth)) {
            drawPiece(painter, space, *piece++, frame.look);
        }
        if (!last) {
            drawQuad(painter, space, model.quads[index]);
        }
    }
    for (const CubeLabel& label : labelsOf(frame, space)) {
        painter.setFont(frame.look.smallFont(label.current ? QFont::Bold : QFont::Normal));
        painter.setPen(label.current ? frame.look.accent : frame.look.muted);
        drawLabel(painter, label.centre, {}, label.name);
    }
}

} // namespace tansaku
