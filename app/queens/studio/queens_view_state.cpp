#include "app/queens/studio/queens_view_state.h"

#include "app/queens/studio/queens_stage.h"
#include "engine/queens/geometry.h"

#include <bit>

namespace tansaku {
namespace {

const queens::Puzzle& puzzleOf(const Scene& scene) {
    return std::get<queens::Puzzle>(*scene.puzzle);
}

} // namespace

Target cellOfInterest(const Scene& scene) {
    const auto& spots = scene.highlight.spots;
    for (const Role role : {Role::Focus, Role::Conflict, Role::Region, Role::Cause}) {
        if (const auto spot = std::ranges::find(spots, role, &Highlight::Spot::role);
            spot != spots.end()) {
            const bool line = role == Role::Region;
            if (spot->variable >= 0 && spot->variable < (line ? queens::lineCount(puzzleOf(scene))
                                                              : puzzleOf(scene).cellCount())) {
                return {line ? queens::cellsOfLine(puzzleOf(scene), spot->variable).front()
                             : spot->variable};
            }
        }
    }
    return scene.fresh.empty() ? Target{} : Target{scene.fresh.back()};
}

CubeSettings cubeSettingsOf(const Stage& stage) {
    return std::any_cast<CubeSettings>(stage.viewState()->settings());
}

CubeSettings cubeSettingsOf(const BoardFrame& frame) {
    if (frame.settings.has_value()) {
        return std::any_cast<CubeSettings>(frame.settings);
    }
    const Target cell = cellOfInterest(frame.scene);
    // A film starts on the first layer, and a printed page marks none.
    const int otherwise = frame.scene.use == Scene::Use::Watch ? 0 : -1;
    return {.layer = cell.valid() ? puzzleOf(frame.scene).pointOf(cell.index)[2] : otherwise};
}

Target firstCellOf(const queens::Puzzle& puzzle, const CubeSettings& settings) {
    const int layer = std::clamp(settings.layer, 0, puzzle.layers() - 1);
    return {puzzle.cellAt(settings.slicing(puzzle).pointAt(0, 0, layer))};
}

Target firstCellOf(const Stage& stage) {
    return firstCellOf(puzzleOf(stage.scene()), cubeSettingsOf(stage));
}

int QueensViewState::rayFamilies() const {
    int families = 0;
    for (const int family : {1, 2, 4}) {
        families |= (settings_.directions & directionsOfFamilies(family)) != 0 ? family : 0;
    }
    return families;
}

QList<int> QueensViewState::raysShown() const {
    QList<int> counts;
    for (const int family : {1, 2, 4}) {
        counts << std::popcount(
            static_cast<unsigned>(settings_.directions & directionsOfFamilies(family)));
    }
    return counts;
}

void QueensViewState::setRayFamilies(int families) {
    const int switched = families ^ rayFamilies();
    setDirections((settings_.directions & ~directionsOfFamilies(switched)) |
                  directionsOfFamilies(switched & families));
}

void QueensViewState::setDirections(int directions) {
    settings_.directions = directions & directionsOfFamilies(7);
    emit changed();
}

void QueensViewState::pointAt(Direction direction) {
    if (std::exchange(settings_.pointed, direction) != direction) {
        emit changed();
    }
}

void QueensViewState::sight(Direction direction) {
    if (std::exchange(settings_.sighted, direction) != direction) {
        emit changed();
    }
}

void QueensViewState::setAxis(int axis) {
    restored_.reset();
    settings_.axis = axis;
    settings_.layer = settings_.layerOf(puzzle_, anchor_);
    emit changed();
}

void QueensViewState::setShading(int shading) {
    settings_.shading = static_cast<Shading>(shading);
    emit changed();
}

void QueensViewState::setChessNames(bool chessNames) {
    settings_.chessNames = chessNames;
    emit changed();
}

void QueensViewState::setApart(bool apart) {
    restored_.reset();
    apart_ = apart;
    emit boardChanged();
    emit changed();
}

void QueensViewState::forgetBoard() {
    settings_.layer = 0;
    settings_.pointed = {};
    settings_.sighted = {};
    anchor_ = 0;
    queens_.clear();
    apart_.reset();
    camera_ = {};
    restored_.reset();
}

void QueensViewState::followQueens(const Scene& scene) {
    const std::vector<int> before = std::exchange(queens_, queensIn(scene.values));
    std::vector<int> gone;
    std::ranges::set_difference(before, queens_, std::back_inserter(gone));
    const bool watching = scene.use == Scene::Use::Watch;
    // Forced queens go together with the one whom the step is about.
    if (const int subject = cellOfInterest(scene).index; std::ranges::count(gone, subject) != 0) {
        gone = {subject};
    }
    // A leap through a run is not a step, and has no fresh cells.
    const bool stepped = watching && gone.size() == 1 && !scene.solved &&
                         std::ranges::count(scene.fresh, gone.front()) != 0;
    settings_.lifted = stepped ? gone.front() : -1;
    // Once a search is under way, its steps say which queen matters.
    const bool resting = !watching || queens_ == puzzle_.fixed;
    // On a flat board, the shading of several queens says enough.
    const bool rayed = puzzle_.dimensions == 3 ? !queens_.empty() : queens_.size() == 1;
    settings_.latest = rayed && resting ? queens_.back() : -1;
}

void QueensViewState::followScene(const Scene& scene, const Pointer& pointer) {
    const bool watching = scene.use == Scene::Use::Watch;
    const bool another = puzzle_ != puzzleOf(scene);
    if (another) {
        puzzle_ = puzzleOf(scene);
        // Many queens are told apart best on plates, and the rays of one in the true cube.
        suitsLayers_ = watching && puzzle_.fixed.empty() && !showsOneLayer(puzzle_);
    }
    followQueens(scene);
    // A cube turns to the layer that a step or a hint is about, unless a viewer has picked one.
    if (!watching || !pointer.cursor.valid()) {
        const Target cell = cellOfInterest(scene);
        if (cell.valid() && (settings_.lifted < 0 || !scene.highlight.spots.empty())) {
            anchor_ = cell.index;
        } else if (settings_.lifted >= 0) {
            anchor_ = settings_.lifted;
        } else if (settings_.latest >= 0 && !pointer.cursor.valid()) {
            anchor_ = settings_.latest;
        }
    }
    settings_.layer = settings_.layerOf(puzzle_, anchor_);
    emit boardChanged();
}

void QueensViewState::followCursor(const Scene& /*scene*/, Target cursor) {
    anchor_ = cursor.index;
    settings_.layer = settings_.layerOf(puzzle_, anchor_);
}

bool QueensViewState::inReach(const Scene& /*scene*/, Target target) const {
    return !showsOneLayer(puzzle_) || settings_.layerOf(puzzle_, target.index) == settings_.layer;
}

} // namespace tansaku
