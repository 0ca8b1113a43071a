#include "app/studio/stage.h"

#include <algorithm>
#include <numeric>

namespace tansaku {

Stage::Stage(QObject* parent) : QObject(parent) {
    onLanguageChange(this, &Stage::retranslate);
    onLanguageChange(this, &Stage::pointerChanged);
}

void Stage::show(Scene scene) {
    const bool reshaped = !scene_.puzzle || scene_.puzzle->index() != scene.puzzle->index() ||
                          scene_.values.size() != scene.values.size();
    scene_ = std::move(scene);
    if (reshaped) {
        std::unique_ptr<ViewState>& state = viewStates_[room()];
        if (!state) {
            state = room()->makeViewState();
            connect(state.get(), &ViewState::changed, this, &Stage::pointerChanged);
        }
        viewState_ = state.get();
        // Indices from a board of another shape mean nothing on this one.
        pointer_ = {};
        viewState_->forgetBoard();
    }
    viewState_->followScene(scene_, pointer_);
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

QUrl Stage::boardComponent() const {
    return scene_.puzzle ? room()->board(*scene_.puzzle).component : QUrl();
}

bool Stage::wide() const {
    return scene_.puzzle && room()->board(*scene_.puzzle).wide;
}

QString Stage::cursorDescription() const {
    if (!scene_.puzzle) {
        return {};
    }
    const Target place = room()->playersPlace(scene_, pointer_.cursor).value_or(pointer_.cursor);
    const bool onBoard = place.valid() && place.index < room()->placeCount(scene_, place.region);
    return onBoard ? room()->placeName(scene_, place) : QString();
}

void Stage::setPointer(Pointer pointer) {
    pointer_ = std::move(pointer);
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
    if (viewState_ != nullptr && target.valid()) {
        viewState_->followCursor(scene_, target);
    }
    emit pointerChanged();
}

void Stage::click(Target target, Qt::MouseButton button, bool extend) {
    const bool inReach = viewState_->inReach(scene_, target);
    moveCursor(target, extend);
    if (inReach) {
        press(target, button);
    }
}

Scene Stage::portrait() const {
    Scene scene = scene_;
    scene.watched.clear();
    return scene;
}

files::Settings Stage::keptLook() const {
    files::Settings look = viewState_->kept();
    if (scene_.use == Scene::Use::Play && pointer_.cursor.valid() && !pointer_.cursor.region) {
        look["cursor"] = QString::number(pointer_.cursor.index);
    }
    return look;
}

void Stage::restoreLook(const files::Settings& look) {
    viewState_->restore(look);
    if (look.contains("cursor")) {
        Stage::moveCursor({look["cursor"].toInt()}, false);
    }
}

bool Stage::selectAllOn(const QKeyEvent& event) {
    if (!event.matches(QKeySequence::SelectAll)) {
        return false;
    }
    pointer_.cursor = pointer_.cursor.valid() ? pointer_.cursor : Target{0};
    pointer_.selection.resize(scene_.values.size());
    std::iota(pointer_.selection.begin(), pointer_.selection.end(), 0);
    std::erase(pointer_.selection, pointer_.cursor.index);
    emit pointerChanged();
    return true;
}

std::vector<int> Stage::selected() const {
    std::vector<int> variables = pointer_.selection;
    if (pointer_.cursor.valid() && !pointer_.cursor.region) {
        variables.push_back(pointer_.cursor.index);
    }
    return variables;
}

} // namespace tansaku
