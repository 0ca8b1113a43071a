#include "app/studio/stage.h"

#include "app/studio/room.h"
#include "app/queens/studio/queens_stage.h"

#include <algorithm>

namespace tansaku {

void Stage::show(Scene scene) {
    const bool reshaped = !scene_.puzzle || scene_.puzzle->index() != scene.puzzle->index() ||
                          scene_.values.size() != scene.values.size();
    scene_ = std::move(scene);
    if (reshaped) {
        // Indices from a board of another shape mean nothing on this one.
        Pointer fresh;
        fresh.rayFamilies = pointer_.rayFamilies;
        pointer_ = fresh;
    }
    // A cube turns to the layer that a step or a hint is about, unless a viewer has picked one.
    if (cube() && (scene_.use != Scene::Use::Watch || !pointer_.cursor.valid())) {
        pointer_.layer = layerOfInterest(scene_).value_or(pointer_.layer);
    }
    emit sceneChanged();
    emit pointerChanged();
}

void Stage::say(const QString& sentence, Mood mood) {
    if (sentence != sentence_ || mood != mood_) {
        sentence_ = sentence;
        mood_ = mood;
        emit sentenceChanged();
    }
}

bool Stage::cube() const {
    const auto* puzzle = std::get_if<queens::Puzzle>(scene_.puzzle.get());
    return puzzle != nullptr && puzzle->dimensions == 3;
}

QString Stage::cursorDescription() const {
    const Target place = playersPlace(scene_, pointer_);
    return place.valid() ? namePlaces(scene_, {place}).front() : QString();
}

void Stage::setPointer(Pointer pointer) {
    pointer_ = std::move(pointer);
    emit pointerChanged();
}

void Stage::setRayFamilies(int families) {
    pointer_.rayFamilies = families;
    emit pointerChanged();
}

void Stage::setLayer(int layer) {
    pointer_.layer = layer;
    emit pointerChanged();
}

void Stage::hover(Target target) {
    if (target != pointer_.hover) {
        pointer_.hover = target;
        emit pointerChanged();
    }
}

void Stage::moveCursor(Target target, bool extend) {
    pointer_.selection = extend ? selected() : std::vector<int>{};
    std::erase(pointer_.selection, target.index);
    pointer_.cursor = target;
    pointer_.typing.clear();
    if (const auto* puzzle = std::get_if<queens::Puzzle>(scene_.puzzle.get());
        puzzle != nullptr && target.valid()) {
        pointer_.layer = puzzle->pointOf(target.index)[2];
    }
    emit pointerChanged();
}

void Stage::click(Target target, Qt::MouseButton button, bool extend) {
    const bool opensLayer =
        cube() && inMiniature(std::get<queens::Puzzle>(*scene_.puzzle), pointer_, target);
    moveCursor(target, extend);
    if (!opensLayer) {
        press(target, button);
    }
}

std::vector<int> Stage::selected() const {
    std::vector<int> variables = pointer_.selection;
    if (pointer_.cursor.valid() && !pointer_.cursor.region) {
        variables.push_back(pointer_.cursor.index);
    }
    return variables;
}

} // namespace tansaku
