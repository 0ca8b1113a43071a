#pragma once

#include "engine/queens/rays.h"

namespace tansaku {

/// One of a queen's directions, numbered as the cells of a cube of 3 are, with herself at 13.
struct Direction {
    static constexpr int count = 27;

    int code = -1;

    static Direction of(const queens::Point& step) {
        return {step[0] + (3 * step[1]) + (9 * step[2]) + (count / 2)};
    }
    [[nodiscard]] bool valid() const { return code >= 0 && code != count / 2; }
    [[nodiscard]] queens::Point step() const {
        return {(code % 3) - 1, (code / 3 % 3) - 1, (code / 9) - 1};
    }
    [[nodiscard]] queens::RayFamily family() const {
        return static_cast<queens::RayFamily>(2 - std::ranges::count(step(), 0));
    }
    [[nodiscard]] int bit() const { return 1 << code; }
    bool operator==(const Direction&) const = default;
};

/// The bits of every direction whose family's bit is set.
inline int directionsOfFamilies(int families) {
    int directions = 0;
    for (int code = 0; code < Direction::count; ++code) {
        const Direction direction{code};
        if (direction.valid() && (families >> static_cast<int>(direction.family()) & 1) != 0) {
            directions |= direction.bit();
        }
    }
    return directions;
}

/// Cuts a cube into layers across one axis. Each is seen from that axis's high end, and where z
/// lies in the layer it points up. So a layer is never mirrored: the cube is only tipped over.
struct Slicing {
    int size = 1;
    int axis = 2;

    /// The axes along a flat layer's rows and down its columns.
    [[nodiscard]] int across() const { return axis == 0 ? 1 : 0; }
    [[nodiscard]] int down() const { return axis == 2 ? 1 : 2; }

    [[nodiscard]] queens::Point pointAt(int column, int row, int layer) const {
        queens::Point point{};
        point[across()] = axis == 0 ? size - 1 - column : column;
        point[down()] = axis == 2 ? row : size - 1 - row;
        point[axis] = layer;
        return point;
    }
    /// Its column, row and layer.
    [[nodiscard]] std::array<int, 3> placeOf(const queens::Point& point) const {
        return {axis == 0 ? size - 1 - point[across()] : point[across()],
                axis == 2 ? point[down()] : size - 1 - point[down()], point[axis]};
    }
};

inline char axisLetter(int axis) {
    return static_cast<char>('x' + axis);
}

/// Whether a cube is too large for all of its layers to be worked on at once.
inline bool showsOneLayer(const queens::Puzzle& puzzle) {
    return puzzle.layers() > 6;
}

/// What the colour of a cell says.
enum class Shading : std::uint8_t {
    /// Whether it is free or attacked.
    Attacks,
    /// How many queens attack it.
    Attackers,
    /// How many free cells a queen there would take, her own included.
    Cost,
    None
};

/// How a board or a cube is looked at. Its flat layers and its 3D view both draw by it.
struct CubeSettings {
    /// The current one, or -1 for none.
    int layer = 0;
    /// The one that the layers are stacked along.
    int axis = 2;
    /// The bits of those whose rays are shown.
    int directions = directionsOfFamilies(7);
    /// The one that is singled out in the compass, and the one that the camera looks along.
    Direction pointed = {};
    Direction sighted = {};
    Shading shading = Shading::Attacks;
    bool chessNames = false;
    /// The queen whose rays are shown when nothing else is asked about, or -1.
    int latest = -1;
    /// The cell from which this step of a search lifted a queen, or -1.
    int lifted = -1;

    [[nodiscard]] Slicing slicing(const queens::Puzzle& puzzle) const {
        return {puzzle.size, puzzle.dimensions == 3 ? axis : 2};
    }
    [[nodiscard]] int layerOf(const queens::Puzzle& puzzle, int cell) const {
        return puzzle.pointOf(cell)[slicing(puzzle).axis];
    }
};

} // namespace tansaku
