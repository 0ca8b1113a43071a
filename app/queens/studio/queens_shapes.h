#pragma once

// The shapes and colours that the flat layers, the cube and the ray switches share.

#include "app/queens/studio/attack_map.h"
#include "app/views/boards/board_painter.h"

#include <QPainterPath>

namespace tansaku {

/// The first three are in the order of `queens::RayFamily`.
enum class Glyph : std::uint8_t {
    Plus,
    Cross,
    Diamond,
    Crown,
    FixedCrown,
    Dot,
    Square,
    Block,
    Ring,
    Barred,
    Minus
};
constexpr int glyphCount = static_cast<int>(Glyph::Minus) + 1;

/// To be filled. It fits the square of side 1 around the origin.
const QPainterPath& pathOf(Glyph glyph);
void drawGlyph(QPainter& painter, Glyph glyph, QPointF centre, qreal side, const QColor& colour);

inline Glyph glyphOf(queens::RayFamily family) {
    return static_cast<Glyph>(family);
}
inline Glyph crownOf(const AttackMap::Cell& cell) {
    return cell.state == AttackMap::State::Fixed ? Glyph::FixedCrown : Glyph::Crown;
}

QColor familyColour(const Look& look, queens::RayFamily family);
QColor beamColour(const Look& look, const AttackMap::Beam& beam);
QColor crownColour(const Look& look, const Scene& scene, const AttackMap& map, int cell);
/// How far the queen in that cell has eased in.
qreal arrivalOf(const BoardFrame& frame, int cell);

} // namespace tansaku
