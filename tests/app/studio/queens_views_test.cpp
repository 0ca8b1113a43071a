#include "app/queens/studio/attack_map.h"
#include "app/queens/studio/cube/cube_model.h"
#include "app/queens/studio/layer_layout.h"
#include "app/queens/studio/queens_view_state.h"
#include "engine/queens/checker.h"
#include "engine/queens/geometry.h"

#include <QLineF>
#include <QMatrix4x4>
#include <gtest/gtest.h>

#include <random>
#include <set>

namespace tansaku {
namespace {

using Beam = AttackMap::Beam;
using State = AttackMap::State;

constexpr int centre = 62;
constexpr int allFamilies = 7;
constexpr QSizeF viewport(400, 440);

Scene sceneWith(const queens::Puzzle& puzzle, const std::vector<int>& placed,
                Scene::Use use = Scene::Use::Play) {
    Scene scene = Scene::of(puzzle, use);
    for (const int cell : placed) {
        scene.values[cell] = queens::queen;
    }
    return scene;
}

AttackMap pointingAt(const Scene& scene, int cell, int families = allFamilies) {
    Pointer pointer;
    pointer.hover = {cell};
    return {scene, pointer, {.directions = directionsOfFamilies(families)}, false};
}

std::vector<std::pair<int, int>> beamsOf(const AttackMap& map, Beam::Kind kind) {
    std::vector<std::pair<int, int>> ends;
    for (const Beam& beam : map.beams) {
        if (beam.kind == kind) {
            ends.emplace_back(beam.from, beam.to);
        }
    }
    return ends;
}

auto cellsOnRays(const AttackMap& map) {
    return std::ranges::count_if(map.cells,
                                 [](const AttackMap::Cell& cell) { return cell.ray.has_value(); });
}

TEST(AttackMap, TheCentreOfTheFiveCubeHas26RaysInThreeFamilies) {
    const Scene scene = sceneWith({3, 5}, {centre});
    EXPECT_EQ(cellsOnRays(pointingAt(scene, centre)), 52);
    for (const auto& [family, rays] : {std::pair{0, 6}, {1, 12}, {2, 8}}) {
        const AttackMap map = pointingAt(scene, centre, 1 << family);
        EXPECT_EQ(std::ssize(map.beams), rays);
        EXPECT_EQ(cellsOnRays(map), 2 * rays);
        EXPECT_EQ(map.beams.front().family, static_cast<queens::RayFamily>(family));
        // Hiding a ray does not free its cells.
        EXPECT_EQ(std::ranges::count(map.cells, State::Attacked, &AttackMap::Cell::state), 52);
    }
}

TEST(AttackMap, AgreesWithTheCheckerOnRandomPlacements) {
    std::seed_seq seed{7};
    std::mt19937 random(seed);
    for (int round = 0; round < 40; ++round) {
        const queens::Puzzle puzzle{2 + (round % 2), 3 + (round % 5), {}, {1}};
        std::set<int> placed;
        while (placed.size() < 4) {
            placed.insert(2 + static_cast<int>(random() % (puzzle.cellCount() - 2)));
        }
        const Scene scene = sceneWith(puzzle, {placed.begin(), placed.end()});
        EXPECT_EQ(pointingAt(scene, 0).cells[1].state, State::Forbidden);
        for (int cell = 2; cell < puzzle.cellCount(); ++cell) {
            std::vector<std::pair<int, int>> attackers;
            for (const int queen : placed) {
                if (queens::attacks(puzzle.pointOf(queen), puzzle.pointOf(cell))) {
                    attackers.emplace_back(queen, cell);
                }
            }
            const AttackMap map = pointingAt(scene, cell);
            if (placed.contains(cell)) {
                ASSERT_EQ(map.cells[cell].clashing, !attackers.empty());
            } else {
                ASSERT_EQ(map.cells[cell].state, attackers.empty() ? State::Free : State::Attacked);
                ASSERT_EQ(beamsOf(map, Beam::Kind::Attacker), attackers);
            }
        }
    }
}

TEST(AttackMap, JoinsEachQueenOnlyToHerNeighboursOnALine) {
    const AttackMap map(sceneWith({2, 8}, {0, 3, 7}), {}, {}, false);
    EXPECT_EQ(beamsOf(map, Beam::Kind::Clash), (std::vector<std::pair<int, int>>{{0, 3}, {3, 7}}));
}

TEST(AttackMap, InACoverNothingClashesAndAnAttackedCellTakesAQueen) {
    Scene scene = sceneWith({2, 4}, {0, 1});
    scene.goal = Goal::Cover;
    const AttackMap map(scene, {}, {.shading = Shading::Cost}, false);
    EXPECT_TRUE(beamsOf(map, Beam::Kind::Clash).empty());
    EXPECT_FALSE(map.cells[0].clashing);
    // The free cells are (3,1) and (2,3), and a queen on (2,0) would take both.
    EXPECT_EQ(map.cells[2].count, 2);
    EXPECT_TRUE(pointingAt(scene, 2).previewing());
}

TEST(AttackMap, PreviewsAQueenOnlyWhereOneCanBePlaced) {
    EXPECT_TRUE(pointingAt(sceneWith({3, 5}, {}), centre).previewing());
    EXPECT_FALSE(pointingAt(sceneWith({3, 5}, {0}), centre).previewing());
    EXPECT_FALSE(pointingAt(sceneWith({3, 5}, {}, Scene::Use::Watch), centre).previewing());
}

TEST(AttackMap, ShowsTheQueenInFocusAndTheLineOfARegion) {
    const queens::Puzzle puzzle{3, 5};
    Scene scene = sceneWith(puzzle, {1, centre}, Scene::Use::Watch);
    scene.highlight.spots = {{Role::Focus, centre},
                             {Role::Region, queens::lineThrough(puzzle, centre, 2)}};
    Pointer pointer;
    pointer.cursor = {1};
    const AttackMap map(scene, pointer, {}, true);
    EXPECT_EQ(map.source, Target{centre});
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        EXPECT_EQ(map.cells[cell].inRegion, cell % 25 == 12);
    }
}

/// By the definition: the steps along the axes that move are all of one length.
bool inLine(const queens::Puzzle& puzzle, int one, int other) {
    std::set<int> lengths;
    for (int axis = 0; axis < 3; ++axis) {
        lengths.insert(std::abs(puzzle.pointOf(one)[axis] - puzzle.pointOf(other)[axis]));
    }
    lengths.erase(0);
    return lengths.size() == 1;
}

TEST(AttackMap, CountsAttackersAndCostsAsBruteForceDoes) {
    std::seed_seq seed{12};
    std::mt19937 random(seed);
    for (int round = 0; round < 24; ++round) {
        const queens::Puzzle puzzle{2 + (round % 2), 3 + (round % 3), {}, {1}};
        std::vector<int> placed(round % 4);
        std::ranges::generate(placed, [&] { return 2 + (random() % (puzzle.cellCount() - 2)); });
        const Scene scene = sceneWith(puzzle, placed);
        const auto empty = [&](int cell) { return cell != 1 && scene.values[cell] == 0; };
        const auto attackers = [&](int cell) {
            return std::ranges::count_if(std::set(placed.begin(), placed.end()),
                                         [&](int queen) { return inLine(puzzle, queen, cell); });
        };
        const auto free = [&](int cell) { return empty(cell) && attackers(cell) == 0; };
        const AttackMap byAttackers(scene, {}, {.shading = Shading::Attackers}, false);
        const AttackMap byCost(scene, {}, {.shading = Shading::Cost}, false);
        int most = 0;
        for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
            int taken = 0;
            for (int other = 0; other < puzzle.cellCount() && free(cell); ++other) {
                taken +=
                    static_cast<int>((other == cell || inLine(puzzle, cell, other)) && free(other));
            }
            ASSERT_EQ(byAttackers.cells[cell].count, empty(cell) ? attackers(cell) : 0);
            ASSERT_EQ(byCost.cells[cell].count, taken);
            most = std::max(most, taken);
        }
        EXPECT_EQ(byCost.most, most);
    }
}

TEST(AttackMap, SinglesOutEachDirectionEvenIfItIsSwitchedOff) {
    const queens::Puzzle puzzle{3, 5};
    for (const queens::Ray& ray : queens::raysFrom(puzzle, centre)) {
        const Direction direction = Direction::of(ray.direction);
        EXPECT_EQ(direction.family(), ray.family);
        const AttackMap map(sceneWith(puzzle, {}), {}, {.directions = 0, .pointed = direction},
                            false);
        EXPECT_EQ(beamsOf(map, Beam::Kind::Ray),
                  (std::vector{std::pair(centre, ray.cells.back())}));
        EXPECT_TRUE(map.cells[ray.cells.front()].pointed);
    }
}

TEST(QueensViewState, FollowsTheQueenWhomAStepLifts) {
    const queens::Puzzle puzzle{3, 5};
    const int lifted = puzzle.cellAt({1, 2, 3});
    Stage stage;
    stage.show(sceneWith(puzzle, {0, lifted}, Scene::Use::Watch));
    Scene next = sceneWith(puzzle, {0}, Scene::Use::Watch);
    next.fresh = {lifted};
    stage.show(next);
    EXPECT_EQ(cubeSettingsOf(stage).lifted, lifted);
    EXPECT_EQ(cubeSettingsOf(stage).layer, 3);
    qobject_cast<QueensViewState*>(stage.viewState())->setAxis(0);
    EXPECT_EQ(cubeSettingsOf(stage).layer, 1);
    stage.show(sceneWith(puzzle, {0}, Scene::Use::Watch));
    EXPECT_EQ(cubeSettingsOf(stage).lifted, -1);
}

TEST(LayerLayout, NeverPutsALayerUnderALowerOne) {
    const Look look;
    const Pointer pointer;
    for (int size = 2; size <= 6; ++size) {
        const Scene scene = sceneWith({3, size}, {});
        for (const QRectF area : {QRectF(0, 0, 150, 430), {0, 0, 270, 430}, {0, 0, 200, 200}}) {
            const std::vector<Panel> panels = layOutLayers({scene, pointer, look, area});
            ASSERT_EQ(std::ssize(panels), size);
            EXPECT_TRUE(std::ranges::is_sorted(panels, std::greater{}, &Panel::layer));
            EXPECT_TRUE(std::ranges::is_sorted(
                panels, {}, [](const Panel& panel) { return panel.origin.y(); }));
            for (const Panel& panel : panels) {
                EXPECT_GE(panel.side, 8);
                EXPECT_TRUE(area.contains({panel.origin, QSizeF(size, size) * panel.side}));
            }
        }
    }
}

/// Where a graphics pipeline would put the point, given only the camera.
QPointF onScreen(const CubeSpace& space, QVector3D position) {
    QMatrix4x4 matrix;
    matrix.perspective(space.fieldOfView(), viewport.width() / viewport.height(), 1, 1000);
    matrix.rotate(space.rotation().conjugated());
    const QVector3D seen = matrix.map(position - space.eye());
    return {(1 + seen.x()) * viewport.width() / 2, (1 - seen.y()) * viewport.height() / 2};
}

TEST(CubeSpace, ARayThroughACellMeetsItOrWhatHidesIt) {
    const queens::Puzzle puzzle{3, 5};
    const std::vector<int> empty(puzzle.cellCount());
    for (const Orbit& orbit : {Orbit{}, Orbit{-131, -38}, Orbit{73, 61, 2.5F, {0.3, -0.2}}}) {
        const CubeSpace space(puzzle, {}, orbit, viewport);
        for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
            const QVector3D position = space.positionOf(cell);
            const QPointF point = onScreen(space, position);
            ASSERT_LT(QLineF(point, space.project(position)).length(), 0.05);
            const Target met = space.pick(point, empty);
            ASSERT_TRUE(met.valid());
            const QVector3D front = space.positionOf(met.index);
            EXPECT_LE(space.depthOf(front), space.depthOf(position));
            EXPECT_LT(QLineF(point, onScreen(space, front)).length() * space.pixelAt(front),
                      CubeSpace::markerSide / 2);
        }
    }
}

TEST(CubeSpace, TheLayersHideNoCellAndLieAsTheirFlatPicturesDo) {
    for (int round = 0; round < 18; ++round) {
        const auto [smaller, axis] = std::div(round, 3);
        const queens::Puzzle puzzle{3, smaller + 1};
        const std::vector<int> empty(puzzle.cellCount());
        const CubeSpace space(puzzle, {.axis = axis}, Orbit::corner(true, axis), viewport);
        const Slicing slicing{puzzle.size, axis};
        const QVector3D first = space.positionOf(puzzle.cellAt(slicing.pointAt(0, 0, 0)));
        for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
            const QVector3D position = space.positionOf(cell);
            ASSERT_EQ(space.pick(onScreen(space, position), empty).index, cell) << round;
            const auto [column, row, layer] = slicing.placeOf(puzzle.pointOf(cell));
            const QVector3D expected(column, layer * space.strideAlong(axis).length(), row);
            ASSERT_LT((position - first - expected).length(), 0.001) << round;
        }
        EXPECT_FALSE(space.pick({1, 1}, empty).valid());
    }
}

TEST(CubeModel, GrowsTheRaysOneFamilyAtATime) {
    const Look look;
    Pointer pointer;
    pointer.hover = {centre};
    const queens::Puzzle puzzle{3, 5};
    const Scene scene = sceneWith(puzzle, {centre});
    const AttackMap map(scene, pointer, {}, false);
    const CubeSpace space(puzzle, {}, {}, viewport);
    const auto solidsAt = [&](float grown) {
        std::array<int, 3> counts{};
        const CubeModel model({scene, pointer, look, {}}, map, space, {.grown = grown});
        for (const Piece& piece : model.pieces) {
            if (piece.solid < Solid::Queen && piece.size > 0) {
                ++counts.at(static_cast<std::size_t>(piece.solid));
            }
        }
        return counts;
    };
    EXPECT_EQ(solidsAt(0), (std::array{0, 0, 0}));
    EXPECT_EQ(solidsAt(0.33F), (std::array{12, 0, 0}));
    EXPECT_EQ(solidsAt(0.5F), (std::array{12, 12, 0}));
    EXPECT_EQ(solidsAt(1), (std::array{12, 24, 16}));
}

TEST(CubeSpace, ALargeCubeOffersItsCurrentLayerAndItsQueens) {
    const queens::Puzzle puzzle{3, 20};
    const int queen = puzzle.cellAt({3, 4, 19});
    const Scene scene = sceneWith(puzzle, {queen});
    const CubeSpace space(puzzle, {.layer = 7}, {}, viewport);
    const auto pickAt = [&](int cell) {
        return space.pick(onScreen(space, space.positionOf(cell)), scene.values).index;
    };
    for (int cell = puzzle.cellAt({0, 0, 7}); cell < puzzle.cellAt({0, 0, 8}); cell += 7) {
        EXPECT_EQ(pickAt(cell), cell);
    }
    EXPECT_EQ(pickAt(queen), queen);
    EXPECT_EQ(pickAt(puzzle.cellAt({15, 4, 19})), -1);
}

TEST(CubeSpace, TheWholeCubeFitsFromEverySide) {
    for (const int size : {1, 5, 20}) {
        const queens::Puzzle puzzle{3, size};
        for (int turn = 0; turn < 36; ++turn) {
            const Orbit orbit{turn * 10.0F, (turn * 5.0F) - 89, 1, {}, turn % 3 / 2.0F};
            const CubeSpace space(puzzle, {.layer = turn % size}, orbit, viewport);
            for (const QVector3D corner : space.corners()) {
                ASSERT_TRUE(QRectF({}, viewport).contains(onScreen(space, corner)));
            }
        }
    }
}

} // namespace
} // namespace tansaku
