#include "app/queens/studio/queens_view_state.h"

namespace tansaku {
namespace {

const queens::Puzzle& puzzleOf(const Scene& scene) {
    return std::get<queens::Puzzle>(*scene.puzzle);
}

int layerOf(const Scene& scene, int cell) {
    return puzzleOf(scene).pointOf(cell)[2];
}

/// The layer of the cell in focus, or else of the last cell to change.
std::optional<int> layerOfInterest(const Scene& scene) {
    const auto focus =
        std::ranges::find(scene.highlight.spots, Role::Focus, &Highlight::Spot::role);
    if (focus != scene.highlight.spots.end()) {
        return layerOf(scene, focus->variable);
    }
    return scene.fresh.empty() ? std::nullopt : std::optional(layerOf(scene, scene.fresh.back()));
}

} // namespace

CubeSettings cubeSettingsOf(const Stage& stage) {
    return std::any_cast<CubeSettings>(stage.viewState()->settings());
}

CubeSettings cubeSettingsOf(const BoardFrame& frame) {
    if (frame.settings.has_value()) {
        return std::any_cast<CubeSettings>(frame.settings);
    }
    // A film starts on the first layer, and a printed page marks none.
    const int otherwise = frame.scene.use == Scene::Use::Watch ? 0 : -1;
    return {.layer = layerOfInterest(frame.scene).value_or(otherwise)};
}

Target firstCellOf(const Stage& stage) {
    const queens::Puzzle& puzzle = puzzleOf(stage.scene());
    return {puzzle.cellAt({0, 0, std::min(cubeSettingsOf(stage).layer, puzzle.layers() - 1)})};
}

void QueensViewState::setRayFamilies(int families) {
    settings_.rayFamilies = families;
    emit changed();
}

void QueensViewState::followScene(const Scene& scene, const Pointer& pointer) {
    // A cube turns to the layer that a step or a hint is about, unless a viewer has picked one.
    if (isCube(*scene.puzzle) && (scene.use != Scene::Use::Watch || !pointer.cursor.valid())) {
        settings_.layer = layerOfInterest(scene).value_or(settings_.layer);
    }
}

void QueensViewState::followCursor(const Scene& scene, Target cursor) {
    settings_.layer = layerOf(scene, cursor.index);
}

bool QueensViewState::inReach(const Scene& scene, Target target) const {
    return !showsOneLayer(puzzleOf(scene)) || layerOf(scene, target.index) == settings_.layer;
}

} // namespace tansaku
