#include "app/queens/studio/cube/cube_quads.h"

#include "app/queens/studio/queens_view_state.h"

namespace tansaku {
namespace {

using Beam = AttackMap::Beam;
using State = AttackMap::State;

/// Too many markers of free cells would hide the cube. Outside the current layer they shrink to
/// dots past the first number, and are left to the flat layers past the second.
constexpr int mostSquares = 216;
constexpr int mostDots = 1000;

class QuadMaker {
public:
    QuadMaker(const BoardFrame& frame, const CubeSpace& space)
        : frame_(frame), scene_(frame.scene), look_(frame.look), space_(space),
          puzzle_(std::get<queens::Puzzle>(*scene_.puzzle)), settings_(cubeSettingsOf(frame)),
          map_(scene_, frame.pointer, settings_.rayFamilies, frame.focused),
          free_(std::ranges::count(map_.cells, State::Free, &AttackMap::Cell::state)),
          growth_(space.crownSide() / 0.72F) {}

    std::vector<Quad> make() && {
        addPlates();
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            addTile(cell);
        }
        // The plates are faint enough to lie behind everything else, whatever their depth.
        const auto backdrop = std::ssize(quads_);
        for (const Beam& beam : map_.beams) {
            addBeam(beam);
        }
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            addContent(cell);
            addRole(cell);
        }
        std::stable_sort(
            quads_.begin() + backdrop, quads_.end(),
            [](const Quad& one, const Quad& other) { return one.depth > other.depth; });
        addPointer();
        return std::move(quads_);
    }

private:
    [[nodiscard]] bool inCurrentLayer(int cell) const {
        return puzzle_.pointOf(cell)[2] == settings_.layer;
    }

    void addLine(QVector3D from, QVector3D to, qreal pixels, const QColor& colour) {
        const QVector3D centre = (from + to) / 2;
        const QVector3D sideways =
            QVector3D::crossProduct(to - from, centre - space_.eye()).normalized();
        // One more pixel is lost in smoothing. A line passes behind the glyphs at both its ends.
        quads_.push_back({centre,
                          to - from,
                          sideways * space_.pixelAt(centre) * (look_.scaled(pixels) + 1),
                          colour,
                          {},
                          std::max(space_.depthOf(from), space_.depthOf(to)) + 0.01F});
    }

    void addGlyph(Glyph glyph, QVector3D centre, float side, const QColor& colour) {
        quads_.push_back({centre, space_.right() * side, space_.up() * side, colour, glyph,
                          space_.depthOf(centre)});
    }

    void addFloor(QVector3D centre, float side, const QColor& colour) {
        quads_.push_back({centre, {side, 0, 0}, {0, 0, side}, colour});
    }

    void addPlates() {
        const QColor tint = scene_.solved ? look_.good : look_.accent;
        for (int z = 0; z < puzzle_.size; ++z) {
            const std::array corners = space_.cornersOf(z);
            const bool current = z == settings_.layer;
            const qreal strength = showsOneLayer(puzzle_) ? 0.4 : 0.8;
            if (current) {
                addFloor((corners[0] + corners[2]) / 2, puzzle_.size, withAlpha(tint, 0.1));
            }
            for (int line = 1; line < puzzle_.size && (current || !showsOneLayer(puzzle_));
                 ++line) {
                const QColor colour =
                    current ? withAlpha(tint, 0.22) : withAlpha(look_.faint, 0.16);
                addLine(corners[0] + QVector3D(line, 0, 0), corners[3] + QVector3D(line, 0, 0), 1,
                        colour);
                addLine(corners[0] + QVector3D(0, 0, line), corners[1] + QVector3D(0, 0, line), 1,
                        colour);
            }
            for (int edge = 0; edge < 4; ++edge) {
                addLine(corners[edge], corners[(edge + 1) % 4], current ? 1.5 : 1,
                        withAlpha(current || scene_.solved ? tint : look_.faint,
                                  current ? 0.8 : strength));
            }
        }
    }

    /// A patch of colour on the plate, which ties what floats there to its cell.
    void addTile(int index) {
        const AttackMap::Cell& cell = map_.cells[index];
        const auto add = [&](const QColor& colour, qreal alpha) {
            addFloor(space_.positionOf(index), 0.94F, withAlpha(colour, alpha));
        };
        if (cell.role) {
            add(strongColour(look_, *cell.role), 0.3);
        } else if (cell.inRegion) {
            add(look_.accent, 0.3);
        } else if (cell.holdsQueen() || map_.source.isVariable(index)) {
            add(crownColour(look_, scene_, map_, index), 0.17);
        } else if (cell.state == State::Forbidden) {
            add(look_.muted, 0.3);
        } else if (const float heat = heatAt(scene_, index).value_or(0); heat > 0.03F) {
            add(look_.accent, heat * 0.7);
        }
    }

    void addBeam(const Beam& beam) {
        const bool ray = beam.kind == Beam::Kind::Ray;
        const qreal thin = showsOneLayer(puzzle_) ? 0.7 : 1;
        const QColor colour =
            withAlpha(beamColour(look_, beam), ray && map_.previewing() ? 0.5 : 0.85);
        // Cell by cell, so that each piece lies at its own depth and follows the layers apart.
        const std::vector<int> cells = cellsAlong(puzzle_, beam);
        for (std::size_t next = 1; next < cells.size(); ++next) {
            addLine(space_.positionOf(cells[next - 1]), space_.positionOf(cells[next]),
                    (ray ? 1.8 : 3) * thin, colour);
        }
    }

    void addContent(int index) {
        const AttackMap::Cell& cell = map_.cells[index];
        const QVector3D centre = space_.positionOf(index);
        const bool detailed = !showsOneLayer(puzzle_) || inCurrentLayer(index);
        const float marker = CubeSpace::markerSide * growth_;
        if (cell.holdsQueen()) {
            const float arrival = arrivalOf(frame_, index);
            addGlyph(crownOf(cell), centre + QVector3D(0, (1 - arrival) * 0.6F, 0),
                     space_.crownSide(),
                     withAlpha(crownColour(look_, scene_, map_, index), arrival));
        } else if (map_.source.isVariable(index)) {
            addGlyph(Glyph::Crown, centre, space_.crownSide(),
                     blend(look_.card, look_.active, 0.55F));
        } else if (cell.state == State::Forbidden) {
            addGlyph(Glyph::Barred, centre, marker, look_.muted);
        } else if (cell.ray) {
            addGlyph(glyphOf(*cell.ray), centre, marker * 0.9F, familyColour(look_, *cell.ray));
        } else if (cell.state == State::RuledOut || cell.role == Role::Removed) {
            addGlyph(Glyph::Minus, centre, marker * 0.7F,
                     cell.role == Role::Removed ? look_.bad : look_.muted);
        } else if (cell.state == State::Free &&
                   (free_ <= mostSquares || (detailed && puzzle_.size <= 10))) {
            addGlyph(Glyph::Square, centre, marker * 0.68F, blend(look_.muted, look_.ink, 0.3F));
        } else if (cell.state == State::Free && (free_ <= mostDots || detailed)) {
            addGlyph(Glyph::Dot, centre, marker * 0.36F,
                     withAlpha(look_.muted, detailed ? 1 : 0.5));
        } else if (!showsOneLayer(puzzle_)) {
            addGlyph(Glyph::Dot, centre, marker * 0.22F, look_.faint);
        }
    }

    [[nodiscard]] float ringSide(int cell) const {
        const bool crowned = map_.cells[cell].holdsQueen() || map_.source.isVariable(cell);
        return crowned ? space_.crownSide() * 1.35F : CubeSpace::markerSide * growth_ * 1.7F;
    }

    void addRole(int index) {
        const AttackMap::Cell& cell = map_.cells[index];
        // A queen in focus already has her colour and her rays.
        if (cell.role && cell.role != Role::Removed &&
            !(cell.role == Role::Focus && cell.holdsQueen())) {
            addGlyph(Glyph::Ring, space_.positionOf(index), ringSide(index),
                     strongColour(look_, *cell.role));
        }
    }

    void addPointer() {
        const auto ring = [&](Target target, const QColor& colour) {
            if (target.valid() && !map_.source.isVariable(target.index)) {
                addGlyph(Glyph::Ring, space_.positionOf(target.index), ringSide(target.index),
                         colour);
            }
        };
        ring(frame_.pointer.hover, look_.muted);
        if (frame_.focused && !scene_.solved) {
            ring(frame_.pointer.cursor, look_.accent);
        }
        for (const int cell : scene_.watched) {
            addGlyph(Glyph::Dot,
                     space_.positionOf(cell) + ((space_.right() + space_.up()) * 0.2F * growth_),
                     0.2F * growth_, look_.bad);
        }
    }

    const BoardFrame& frame_;
    const Scene& scene_;
    const Look& look_;
    const CubeSpace& space_;
    const queens::Puzzle& puzzle_;
    CubeSettings settings_;
    AttackMap map_;
    std::ptrdiff_t free_;
    float growth_;
    std::vector<Quad> quads_;
};

} // namespace

std::vector<Quad> quadsOf(const BoardFrame& frame, const CubeSpace& space) {
    return QuadMaker(frame, space).make();
}

} // namespace tansaku
