#include "app/studio/drawing.h"

#include "app/files/words.h"

namespace tansaku {

Drawing::Drawing(Workspace& workspace) : Stage(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::puzzleChanged, this, &Drawing::update);
    connect(&workspace, &Workspace::refused, this,
            [this](const QString& reason) { say(reason, Bad); });
}

void Drawing::setActive(bool active) {
    active_ = active;
    update();
}

void Drawing::update() {
    rest();
    if (active_) {
        refresh();
    }
    Drawing::retranslate();
}

void Drawing::retranslate() {
    if (active_) {
        narrate();
    }
    emit redrawn();
}

Scene Drawing::portrait() const {
    const Puzzle& puzzle = workspace_.puzzle();
    Scene bare =
        workspace_.room()->printout(Scene::of(puzzle), workspace_.choice()->goal(), {}).scene;
    // These are for paper and pencil.
    bare.details.reset();
    return bare;
}

bool Drawing::sayContradiction() {
    const std::vector<Message> broken =
        contradictionsUnder(workspace_.puzzle(), workspace_.choice()->goal());
    if (!broken.empty()) {
        say(files::words(broken.front(), namerOf(workspace_.puzzle())), Bad);
    }
    return !broken.empty();
}

} // namespace tansaku
