#include "app/queens/studio/cube/cube_model.h"

#include "app/queens/studio/cube/cube_builder.h"

namespace tansaku {
namespace {

using Beam = AttackMap::Beam;
using State = AttackMap::State;
using Shape = Quad::Shape;

/// Adds the queens, their rays, and the marks on the cells.
class ContentMaker : private CubeBuilder {
public:
    explicit ContentMaker(const CubeBuilder& builder)
        : CubeBuilder(builder), large_(showsOneLayer(puzzle)),
          growth_(large_ ? space.queenHeight() : 1),
          ground_(isDark(look) ? look.card : blend(look.card, look.faint, 0.3F)) {}

    void make() const {
        for (const Beam& beam : map.beams) {
            addBeam(beam);
        }
        for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
            if (onHiddenPlate(cell)) {
                continue;
            }
            if (!map.cells[cell].holdsQueen()) {
                addContent(cell);
            }
            addRole(cell);
        }
        addQueens();
        addPointer();
    }

private:
    /// A light theme's colours are as dark as text, and shading needs room to darken them.
    [[nodiscard]] QColor lit(const QColor& colour) const {
        return isDark(look) ? colour : colour.lighter(128);
    }

    /// Rays step back for a pointed one, and for colours that stand for numbers.
    [[nodiscard]] bool muted(int cell) const {
        return !map.cells[cell].pointed && (map.pointing || map.counting() || map.heated);
    }

    void addBeam(const Beam& beam) const {
        const bool ray = beam.kind == Beam::Kind::Ray;
        const bool pointed = ray && map.cells[beam.to].pointed;
        float strength = 1;
        if (ray && !pointed) {
            // Rods between stretched layers would be a thicket, and their tiles say as much.
            strength = (large_ ? 0.6F : 1) * (1 - space.spread()) * (muted(beam.to) ? 0.22F : 1) *
                       (map.previewing() ? 0.7F : 1);
        }
        const float width = (ray && !pointed ? 0.05F : 0.08F) * growth_;
        const std::vector<int> cells = cellsAlong(puzzle, beam);
        const float tip = ray ? grownOf(beam.family) * longestRay() : puzzle.size;
        // Cell by cell, so that each piece lies at its own depth and follows the layers apart.
        for (int next = 1; next < std::ssize(cells) && tip > next - 1; ++next) {
            const QVector3D from = space.positionOf(cells[next - 1]);
            const QVector3D way = space.positionOf(cells[next]) - from;
            // The rods start clear of the queen, who would be lost among 26 of them.
            const float start = ray && next == 1 ? 0.6F * (1 - space.spread()) / way.length() : 0;
            if (const float end = std::min(1.0F, tip - (next - 1)); end > start) {
                addStrip(Shape::Rod, from + (way * start), from + (way * end), width,
                         withAlpha(lit(beamColour(look, beam)), strength));
            }
        }
    }

    void addRayMarker(int cell) const {
        const AttackMap::Cell& held = map.cells[cell];
        const float plated = platedAt(cell);
        float size = std::lerp(0.215F, 0.24F, plated) * growth_ * reachedAt(cell);
        QColor colour = lit(familyColour(look, *held.ray));
        if (held.pointed) {
            size *= 1.4F;
        } else if (map.pointing || (large_ && plated == 0)) {
            size *= 0.6F;
            colour = blend(ground_, colour, map.pointing ? 0.35F : 0.7F);
        }
        model.pieces.push_back({static_cast<Solid>(*held.ray),
                                space.positionOf(cell) + QVector3D(0, plated * size * 0.45F, 0),
                                size, colour});
    }

    /// In the true cube, a number is a box whose size says it too.
    void addMeasure(int cell, float share, const QColor& colour) const {
        const float size = std::lerp(0.15F, 0.46F, share) * (1 - platedAt(cell));
        if (size > 0.01F) {
            model.pieces.push_back({Solid::Box, space.positionOf(cell), size, colour});
        }
    }

    /// A line through the cell's middle: on its tile if it has one, or else facing the camera.
    void addStroke(int cell, float across, float down, const QColor& colour) const {
        const bool plated = platedAt(cell) > 0.5F;
        const QVector3D half = plated ? (space.strideAlong(slicing.across()) * across) +
                                            (space.strideAlong(slicing.down()) * down)
                                      : ((space.right() * across) + (space.up() * down)) * 0.45F;
        const QVector3D centre = space.positionOf(cell);
        addLine(centre - half, centre + half, 2,
                plated ? legibleOn(tiles.colourOf(cell), colour) : colour);
        model.quads.back().depth -= 0.02F;
    }

    void addContent(int index) const {
        const AttackMap::Cell& cell = map.cells[index];
        const bool near = !large_ || inCurrentLayer(index);
        if (map.source.isVariable(index) || index == settings.lifted) {
            return;
        }
        if (cell.role == Role::Conflict) {
            addStroke(index, 0.26F, 0.26F, look.bad);
            addStroke(index, 0.26F, -0.26F, look.bad);
        } else if (cell.ray && (cell.pointed || (!map.counting() && !map.heated))) {
            addRayMarker(index);
        } else if (const float heat = heatAt(scene, index).value_or(0); heat > (near ? 0 : 0.5F)) {
            addMeasure(index, heat, tiles.heated(0.25F + (0.75F * heat)));
        } else if (cell.best()) {
            addMeasure(index, 1, look.good);
        } else if (!near) {
            return;
        } else if (cell.count > 0) {
            addMeasure(index, tiles.shareOf(cell.count), tiles.counted(cell.count));
        } else if (cell.state == State::Forbidden) {
            addFrame(index, Shape::Ring, 0.7F, look.muted);
            addStroke(index, 0.22F, 0.22F, look.muted);
        } else if (cell.state == State::RuledOut || cell.role == Role::Removed) {
            addStroke(index, 0.24F, 0, cell.role == Role::Removed ? look.bad : look.muted);
        } else if (cell.state == State::Free && map.shading != Shading::None) {
            // The fewer are left, the more each matters.
            addFacing(Shape::Disc, space.positionOf(index), map.queens.size() > 1 ? 0.14F : 0.085F,
                      withAlpha(look.muted, (1 - platedAt(index)) * 0.7));
        }
    }

    /// On the cell's tile if it has one, or else facing the camera. `side` is a share of the tile.
    void addFrame(int cell, Shape shape, float side, const QColor& colour) const {
        const float plated = map.cells[cell].holdsQueen() ? 1 : platedAt(cell);
        addFlat(shape, cell, side, withAlpha(legibleOn(tiles.colourOf(cell), colour), plated),
                0.01F);
        addFacing(shape, space.positionOf(cell), side * 0.36F,
                  withAlpha(colour, (1 - plated) * (large_ ? 0.6 : 1)));
    }

    void addRole(int index) const {
        const AttackMap::Cell& cell = map.cells[index];
        if (cell.role && cell.role != Role::Removed) {
            const int dashes =
                static_cast<int>(frameOf(*cell.role)) - static_cast<int>(Glyph::Frame);
            addFrame(index, static_cast<Shape>(static_cast<int>(Shape::Frame) + dashes), 0.96F,
                     strongColour(look, *cell.role));
            // Adrift in the true cube, a broken outline needs a body to be read as one mark.
            const float adrift = cell.holdsQueen() ? 0 : 1 - platedAt(index);
            addFacing(Shape::Tile, space.positionOf(index), 0.34F,
                      withAlpha(lit(strongColour(look, *cell.role)), 0.35 * adrift));
        } else if (cell.inRegion) {
            addFacing(Shape::Tile, space.positionOf(index), 0.4F,
                      withAlpha(look.accent, 0.4 * (1 - platedAt(index))));
        }
    }

    /// `height` is how far she is above her cell, and `share` how large she is.
    void addQueen(int cell, const QColor& colour, float height = 0, float share = 1) const {
        const float size = space.queenHeight() * share;
        const QVector3D foot = space.footOf(cell) + QVector3D(0, height, 0);
        const bool fine = size / space.pixelAt(foot) > 28 && map.queens.size() <= 32;
        model.pieces.push_back({fine ? Solid::Queen : Solid::SmallQueen, foot, size, colour});
        if (map.cells[cell].state == State::Fixed) {
            model.pieces.push_back({Solid::Plinth, foot, size, blend(colour, look.faint, 0.55F)});
        }
    }

    [[nodiscard]] QColor colourOfQueen(int cell) const {
        const QColor flat = crownColour(look, scene, map, cell);
        if (isDark(look)) {
            return flat == look.ink ? blend(flat, look.active, 0.1F) : flat;
        }
        return flat == look.ink ? blend(flat, look.card, 0.2F) : lit(flat);
    }

    /// A patch under her foot ties her to her plate. In the true cube she has none, so a tile and a
    /// plumb line say where she is.
    void addStand(int cell) const {
        const float bare = 1 - platedAt(cell);
        addFlat(Shape::Disc, cell, 0.94F, withAlpha(colourOfQueen(cell), 0.35 * (1 - bare)),
                0.005F);
        if (map.queens.size() > 1 && !large_) {
            addFlat(Shape::Tile, cell, 0.94F, withAlpha(colourOfQueen(cell), 0.3 * bare));
            QVector3D under = vectorOf(puzzle.pointOf(cell));
            under.setZ(-0.5F);
            addLine(space.footOf(cell), space.positionOf(under), 1,
                    withAlpha(look.muted, 0.5 * bare));
        }
    }

    void addQueens() const {
        const float away = 1 - motion.moved;
        for (const int cell : map.queens) {
            const bool arriving = std::ranges::count(motion.arriving, cell) != 0;
            const bool faded = (large_ || onHiddenPlate(cell)) && !inCurrentLayer(cell) &&
                               !scene.solved && !map.cells[cell].clashing &&
                               !map.source.isVariable(cell);
            addQueen(cell, blend(colourOfQueen(cell), ground_, faded ? 0.5F : 0),
                     arriving ? away * 0.9F : 0,
                     (arriving ? 1 - (away * away) : 1) * (faded ? 0.75F : 1));
            addStand(cell);
        }
        const QColor ghost = blend(ground_, look.active, 0.55F);
        for (const int cell : motion.leaving) {
            if (cell != settings.lifted && away > 0) {
                addQueen(cell, ghost, motion.moved * 0.9F, away);
            }
        }
        // The queen whom a search has just lifted hangs over her cell until the next step.
        if (settings.lifted >= 0) {
            addQueen(settings.lifted, blend(look.active, ghost, motion.moved), motion.moved * 0.5F,
                     1 - (0.3F * motion.moved));
            addFlat(Shape::Frame, settings.lifted, 0.96F,
                    legibleOn(tiles.colourOf(settings.lifted), look.active), 0.01F);
        }
        if (map.previewing()) {
            addQueen(map.source.index, ghost);
        }
    }

    void addPointer() const {
        const auto mark = [&](Target target, const QColor& colour) {
            // In the true cube, a queen with her rays needs no more pointing out.
            if (target.valid() &&
                (!map.source.isVariable(target.index) || platedAt(target.index) > 0)) {
                addFrame(target.index, Shape::Frame, 1.1F, colour);
            }
        };
        mark(frame.pointer.hover, look.faint);
        if (frame.focused && !scene.solved) {
            mark(frame.pointer.cursor, look.accent);
        }
        for (const int cell : scene.watched) {
            model.pieces.push_back({Solid::Ball,
                                    space.positionOf(cell) + ((space.right() + space.up()) * 0.25F),
                                    0.17F * growth_, look.bad});
        }
    }

    bool large_;
    /// Marks grow with a large cube, as its queens do.
    float growth_;
    /// What things fade into.
    QColor ground_;
};

} // namespace

CubeModel::CubeModel(const BoardFrame& frame, const AttackMap& map, const CubeSpace& space,
                     const Motion& motion) {
    const CubeBuilder builder{*this, frame, map, space, motion};
    addBackdrop(builder);
    backdrop = quads.size();
    addScenery(builder);
    ContentMaker(builder).make();
    std::stable_sort(quads.begin() + static_cast<std::ptrdiff_t>(backdrop), quads.end(),
                     [](const Quad& one, const Quad& other) { return one.depth > other.depth; });
}

} // namespace tansaku
