#pragma once

#include "app/studio/scene.h"
#include "engine/queens/rays.h"

namespace tansaku {

/// All that a scene of queens means for each cell. The flat layers and the cube both draw from it,
/// so they cannot disagree.
struct AttackMap {
    enum class State : std::uint8_t { Free, Attacked, RuledOut, Forbidden, Placed, Fixed };

    struct Cell {
        State state = State::Free;
        /// The shown ray that passes through.
        std::optional<queens::RayFamily> ray;
        std::optional<Role> role;
        bool inRegion = false;
        bool clashing = false;

        [[nodiscard]] bool holdsQueen() const { return state >= State::Placed; }
    };

    /// A straight line between two cells that attack each other.
    struct Beam {
        enum class Kind : std::uint8_t { Ray, Attacker, Link, Clash };

        Kind kind = Kind::Ray;
        int from = 0;
        int to = 0;
        queens::RayFamily family = queens::RayFamily::Axis;
    };

    /// `rayFamilies` is as in `CubeSettings`. `focused` says whether the keyboard is on the board.
    AttackMap(const Scene& scene, const Pointer& pointer, int rayFamilies, bool focused);

    /// Whether the rays are those of a queen who is not there yet.
    [[nodiscard]] bool previewing() const {
        return source.valid() && !cells[source.index].holdsQueen();
    }

    std::vector<Cell> cells;
    std::vector<int> queens;
    /// In the order of their kinds, which is the order to draw them in.
    std::vector<Beam> beams;
    /// The cell whose rays are shown.
    Target source;
};

/// The cells of a beam, both ends included.
std::vector<int> cellsAlong(const queens::Puzzle& puzzle, const AttackMap::Beam& beam);

/// The cell's weight or angle, if the scene has an overlay of that kind.
std::optional<float> heatAt(const Scene& scene, int cell);
std::optional<float> dialAt(const Scene& scene, int cell);

} // namespace tansaku
