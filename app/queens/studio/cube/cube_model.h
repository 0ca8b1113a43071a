#pragma once

#include "app/queens/studio/cube/cube_space.h"
#include "app/queens/studio/queens_shapes.h"

namespace tansaku {

/// The meshes. The first three are in the order of `queens::RayFamily`.
enum class Solid : std::uint8_t { Box, Ball, Octahedron, Queen, SmallQueen, Plinth };

/// Something lit and opaque.
struct Piece {
    Solid solid = Solid::Box;
    /// Of its middle, or of a queen's or a plinth's foot.
    QVector3D position;
    float size = 1;
    QColor colour;
};

/// Something flat, which may be seen through. All are drawn in one instanced call.
struct Quad {
    /// quad.frag knows these by number.
    enum class Shape : std::uint8_t {
        Line,
        Rod,
        Tile,
        Disc,
        Ring,
        Frame,
        DashedFrame,
        DottedFrame
    };

    Shape shape = Shape::Tile;
    QVector3D centre;
    /// Its two edges.
    QVector3D length;
    QVector3D breadth;
    QColor colour;
    float depth = 0;
};

/// What is on its way. At rest, both shares are 1.
struct Motion {
    std::vector<int> arriving = {};
    std::vector<int> leaving = {};
    /// How far those queens have got.
    float moved = 1;
    /// How far the rays have grown. Each family takes a third.
    float grown = 1;
};

/// All that the 3D view draws.
struct CubeModel {
    CubeModel(const BoardFrame& frame, const AttackMap& map, const CubeSpace& space,
              const Motion& motion = {});

    std::vector<Piece> pieces;
    /// From back to front.
    std::vector<Quad> quads;
    /// How many of those lie behind everything, whatever their depth.
    std::size_t backdrop = 0;
};

} // namespace tansaku
