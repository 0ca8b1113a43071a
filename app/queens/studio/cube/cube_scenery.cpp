// What stands still in the 3D view: the box, its floor, and the plates.

#include "app/queens/studio/cube/cube_builder.h"

namespace tansaku {
namespace {

/// The corners of the box's section at that height along an axis, in order round it.
std::array<QVector3D, 4> sectionOf(const CubeSpace& space, int axis, float at) {
    const std::array ends = space.box();
    std::array<QVector3D, 4> section;
    for (int corner = 0; corner < 4; ++corner) {
        QVector3D point;
        point[axis] = at;
        point[(axis + 1) % 3] = ends.at((corner + 1) / 2 % 2)[(axis + 1) % 3];
        point[(axis + 2) % 3] = ends.at(corner / 2)[(axis + 2) % 3];
        section.at(corner) = space.positionOf(point);
    }
    return section;
}

void addRim(const CubeBuilder& builder, const std::array<QVector3D, 4>& section, qreal pixels,
            const QColor& colour) {
    for (int edge = 0; edge < 4; ++edge) {
        builder.addLine(section.at(edge), section.at((edge + 1) % 4), pixels, colour);
    }
}

void addWall(const CubeBuilder& builder, const std::array<QVector3D, 4>& wall, float strength) {
    const QColor colour = withAlpha(builder.look.faint, 0.3 * strength);
    for (int line = 1; line < builder.puzzle.size; ++line) {
        const float share = static_cast<float>(line) / builder.puzzle.size;
        for (const auto& [along, across] : {std::pair(1, 3), {3, 1}}) {
            const QVector3D start = wall[0] + ((wall.at(along) - wall[0]) * share);
            builder.addLine(start, start + wall.at(across) - wall[0], 0.8, colour);
        }
    }
}

void addFloor(const CubeBuilder& builder, float strength) {
    const CubeSpace& space = builder.space;
    const Look& look = builder.look;
    const int size = builder.puzzle.size;
    const auto addTile = [&](int x, int y, const QColor& colour) {
        builder.add({Quad::Shape::Tile, space.positionOf(QVector3D(x, y, space.box()[0].z())),
                     space.strideAlong(0), space.strideAlong(1), colour});
    };
    const qreal faded = showsOneLayer(builder.puzzle) ? 0.4 * strength : strength;
    for (int cell = 0; cell < size * size; ++cell) {
        const bool odd = ((cell % size) + (cell / size)) % 2 != 0;
        const QColor square = isDark(look) ? blend(look.card, look.faint, odd ? 0.2F : 0.38F)
                                           : blend(look.card, look.muted, odd ? 0.24F : 0.06F);
        addTile(cell % size, cell / size, withAlpha(square, faded));
    }
    // Each queen's place on the floor says where she is in depth.
    for (const int queen : builder.map.queens) {
        const auto [x, y, z] = builder.puzzle.pointOf(queen);
        if (!showsOneLayer(builder.puzzle) || builder.map.source.isVariable(queen)) {
            addTile(x, y,
                    withAlpha(crownColour(look, builder.scene, builder.map, queen),
                              (builder.map.source.isVariable(queen) ? 0.45 : 0.2) * strength));
        }
    }
}

/// Whether the tile lies in front of a queen on another layer, whom it would hide.
bool veilsQueen(const CubeBuilder& builder, int cell, const std::vector<QVector3D>& heads) {
    const CubeSpace& space = builder.space;
    const QVector3D tile = space.positionOf(cell);
    const QPointF seen = space.project(tile);
    return std::ranges::any_of(heads, [&](QVector3D head) {
        const QPointF way = (space.project(head) - seen) * space.pixelAt(head);
        return std::abs(way.x()) < 0.7 && std::abs(way.y()) < 0.5 * space.queenHeight() &&
               (head.y() - tile.y()) * (space.eye().y() - tile.y()) < 0;
    });
}

void addTiles(const CubeBuilder& builder) {
    const AttackMap& map = builder.map;
    const qreal receded = isDark(builder.look) ? 0.85 : 0.62;
    std::vector<QVector3D> heads;
    heads.reserve(map.queens.size());
    for (const int queen : map.queens) {
        heads.push_back(builder.space.footOf(queen) +
                        QVector3D(0, 0.6F * builder.space.queenHeight(), 0));
    }
    for (int cell = 0; cell < builder.puzzle.cellCount(); ++cell) {
        const AttackMap::Cell& held = map.cells[cell];
        const float plated = builder.platedAt(cell);
        if (plated <= 0 || builder.onHiddenPlate(cell)) {
            continue;
        }
        const bool recedes = !map.heated && held.count == 0 && !held.role && !held.holdsQueen() &&
                             held.state != AttackMap::State::Free && map.shading != Shading::None;
        const float solidity = veilsQueen(builder, cell, heads) ? 0.5F : 1;
        const QColor colour = blend(builder.tiles.groundOf(cell), builder.tiles.colourOf(cell),
                                    builder.reachedAt(cell));
        builder.addFlat(Quad::Shape::Tile, cell, 1,
                        withAlpha(colour, plated * solidity * (recedes ? receded : 0.97)));
    }
}

void addPlates(const CubeBuilder& builder) {
    const CubeSpace& space = builder.space;
    const Look& look = builder.look;
    const bool large = showsOneLayer(builder.puzzle);
    // In the true cube, the slice is marked only once there is something to place by it.
    const bool wanted = builder.map.queens.size() > 1 || builder.frame.pointer.cursor.valid() ||
                        builder.map.queens != builder.puzzle.fixed || builder.settings.axis != 2 ||
                        builder.settings.lifted >= 0;
    for (int layer = 0; layer < builder.puzzle.size; ++layer) {
        std::array section = sectionOf(space, builder.slicing.axis, layer);
        for (QVector3D& corner : section) {
            corner += space.tileOffset();
        }
        if (layer != builder.settings.layer || builder.scene.solved) {
            const QColor colour = builder.scene.solved ? look.good : look.faint;
            addRim(builder, section, 1, withAlpha(colour, space.spread() * (large ? 0.3 : 0.7)));
            continue;
        }
        const float marked = large || wanted ? 1 : space.spread();
        addRim(builder, section, 1.2 + space.spread(), withAlpha(look.accent, marked * 0.85));
        if (!large) {
            builder.add({Quad::Shape::Tile, (section[0] + section[2]) / 2, section[1] - section[0],
                         section[3] - section[0],
                         withAlpha(look.accent, 0.09 * marked * (1 - space.spread()))});
        }
    }
}

} // namespace

void addBackdrop(const CubeBuilder& builder) {
    const CubeSpace& space = builder.space;
    const float strength = 1 - space.spread();
    for (int face = 0; face < 6 && strength > 0; ++face) {
        const auto [axis, high] = std::div(face, 2);
        const std::array wall = sectionOf(space, axis, space.box().at(high)[axis]);
        const QVector3D outwards = space.strideAlong(axis) * (high != 0 ? 1 : -1);
        if (QVector3D::dotProduct(outwards, space.eye() - wall[0]) >= 0) {
            continue;
        }
        if (axis == 2 && high == 0) {
            addFloor(builder, strength);
        } else {
            addWall(builder, wall, showsOneLayer(builder.puzzle) ? strength / 2 : strength);
        }
    }
}

void addScenery(const CubeBuilder& builder) {
    const std::array corners = builder.space.corners();
    const QColor colour = builder.scene.solved ? builder.look.good : builder.look.faint;
    for (int corner = 0; corner < 8; ++corner) {
        for (int axis = 0; axis < 3; ++axis) {
            if ((corner >> axis & 1) == 0) {
                // Between the plates only the posts are left.
                const float left = axis == builder.slicing.axis ? 0.4F : 0;
                builder.addLine(corners.at(corner), corners.at(corner | 1 << axis), 1.2,
                                withAlpha(colour, std::lerp(0.9F, left, builder.space.spread())));
            }
        }
    }
    addTiles(builder);
    addPlates(builder);
}

} // namespace tansaku
