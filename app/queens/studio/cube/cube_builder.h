#pragma once

#include "app/queens/studio/cube/cube_model.h"
#include "app/queens/studio/queens_view_state.h"

namespace tansaku {

/// What the parts of a `CubeModel` are made from, and made with.
struct CubeBuilder {
    CubeModel& model;
    const BoardFrame& frame;
    const AttackMap& map;
    const CubeSpace& space;
    const Motion& motion;
    const Look& look = frame.look;
    const Scene& scene = frame.scene;
    const queens::Puzzle& puzzle = std::get<queens::Puzzle>(*scene.puzzle);
    CubeSettings settings = cubeSettingsOf(frame);
    Slicing slicing = settings.slicing(puzzle);
    Tiles tiles{look, scene, map};

    [[nodiscard]] bool inCurrentLayer(int cell) const {
        return settings.layerOf(puzzle, cell) == settings.layer;
    }
    [[nodiscard]] bool onHiddenPlate(int cell) const {
        return space.hidesPlate(settings.layerOf(puzzle, cell));
    }
    /// How far that cell's layer is drawn as a plate of tiles, from 0 to 1.
    [[nodiscard]] float platedAt(int cell) const {
        return showsOneLayer(puzzle) ? static_cast<float>(inCurrentLayer(cell)) : space.spread();
    }
    /// How much of the rays of that family has grown, from 0 to 1.
    [[nodiscard]] float grownOf(queens::RayFamily family) const {
        return std::clamp((3 * motion.grown) - static_cast<int>(family), 0.0F, 1.0F);
    }
    /// From 0 until its ray reaches the cell, to 1.
    [[nodiscard]] float reachedAt(int cell) const;
    /// In cells. The map must have a source.
    [[nodiscard]] int longestRay() const;

    void add(Quad quad, float nearer = 0) const;
    /// `width` is in cells.
    void addStrip(Quad::Shape shape, QVector3D from, QVector3D to, float width,
                  const QColor& colour) const;
    void addLine(QVector3D from, QVector3D to, qreal pixels, const QColor& colour) const;
    /// On the cell's tile. `nearer` settles which of two lies on top.
    void addFlat(Quad::Shape shape, int cell, float side, const QColor& colour,
                 float nearer = 0) const;
    void addFacing(Quad::Shape shape, QVector3D centre, float side, const QColor& colour) const;
};

/// The floor and the far walls, which lie behind everything else.
void addBackdrop(const CubeBuilder& builder);
/// The edges, the plates and the current slice.
void addScenery(const CubeBuilder& builder);

} // namespace tansaku
