#include "app/studio/play.h"

#include "app/files/words.h"

#include <algorithm>

namespace tansaku {

QString clockOf(std::int64_t seconds) {
    const auto part = [](std::int64_t count) {
        return QString::asprintf(":%02d", int(count % 60));
    };
    return seconds < 3600 ? QString::number(seconds / 60) + part(seconds)
                          : QString::number(seconds / 3600) + part(seconds / 60) + part(seconds);
}

Play::Play(Workspace& workspace) : Stage(&workspace), workspace_(workspace) {
    figuresModel_ = modelOf(this, &Play::figures, &Play::changed);
    const auto startAfresh = [this] {
        kept_.reset();
        paused_ = false;
        update();
    };
    connect(&workspace, &Workspace::puzzleChanged, this, startAfresh);
    connect(&workspace, &Workspace::puzzleChanged, this,
            [this] { moveCursor(pointer().cursor, false); });
    connect(&workspace, &Workspace::gameChanged, this, &Play::update);
    connect(workspace.choice(), &EngineChoice::changed, this, startAfresh);
    connect(&task_, &BackgroundTask::busyChanged, this, &Play::changed);
    connect(&task_, &BackgroundTask::failed, this,
            [this](const QString& message) { tell([message] { return message; }, Bad); });
    ticker_.setObjectName("clock");
    ticker_.setInterval(1000);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        workspace_.setGameTotals(workspace_.game().seconds + 1, hintsUsed());
        emit clockChanged();
    });
}

void Play::setActive(bool active) {
    active_ = active;
    update();
}

void Play::update() {
    {
        // Nothing may be read from here until the position fits the puzzle again.
        const QSignalBlocker quiet(task_);
        task_.cancel();
    }
    hintStage_ = 0;
    highlight_ = {};
    won_ = false;
    wording_ = {};
    const Position previous =
        std::exchange(position_, positionOf(workspace_.puzzle(), workspace_.game()));
    fresh_.clear();
    if (previous.values.size() == position_.values.size()) {
        for (const Change& change : difference(previous, position_)) {
            if (change.layer == Change::Layer::Values) {
                fresh_.push_back(change.variable);
            }
        }
    }
    const auto stands = [](int kept, int now) { return kept == 0 || kept == now; };
    if (kept_ && !std::ranges::equal(startingBoard(*kept_), position_.values, stands)) {
        kept_.reset();
    }
    if (active_) {
        assess();
        redraw();
    }
    fresh_.clear();
    runClock();
}

void Play::redraw() {
    if (!active_) {
        emit changed();
        return;
    }
    Scene scene = Scene::of(workspace_.puzzle(), Scene::Use::Play);
    scene.values = position_.values;
    scene.candidates.assign(position_.marks.begin(), position_.marks.end());
    scene.colours = position_.colours;
    scene.highlight = highlight_;
    scene.earlier = linksBefore(link());
    scene.fresh = fresh_;
    scene.solved = won_;
    scene.goal = workspace_.choice()->goal();
    decorate(scene);
    show(std::move(scene));
    emit changed();
}

void Play::runClock() {
    // The clock starts with the first move, so looking at a puzzle costs nothing.
    const Game& game = workspace_.game();
    if (!active_ || paused_ || won_ || resting() ||
        (game.played <= workspace_.opening() && game.seconds == 0)) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        ticker_.start();
    }
    emit clockChanged();
}

void Play::setPaused(bool paused) {
    paused_ = paused && !won_;
    runClock();
    emit changed();
}

void Play::commit(const Position& position) {
    paused_ = false;
    workspace_.play(difference(position_, position));
}

QString Play::nameOf(const Argument& argument) const {
    return files::words({{"%1"}, {argument}}, namer());
}

void Play::tell(Wording wording, Mood mood) {
    wording_ = std::move(wording);
    say(wording_(), mood);
}

void Play::tell(const Message& message, Mood mood) {
    tell([this, message] { return files::words(message, namer()); }, mood);
}

void Play::retranslate() {
    if (wording_) {
        say(wording_(), mood());
    }
    emit changed();
}

void Play::win(Wording wording) {
    won_ = true;
    paused_ = false;
    highlight_ = {};
    task_.cancel();
    tell(std::move(wording), Good);
    runClock();
    redraw();
    workspace_.markWon();
}

void Play::point(Highlight highlight) {
    highlight_ = std::move(highlight);
    redraw();
}

void Play::refuse(Highlight reason) {
    task_.cancel();
    hintStage_ = 0;
    point(std::move(reason));
}

const Hint::Stage& Play::stageOfHint(int stage) const {
    if (stage == 1) {
        return hint_.look;
    }
    return stage == 2 ? hint_.idea : hint_.move;
}

QString Play::hintTitle() const {
    return hintStage_ > 0 ? files::words(hint_.title) : QString();
}

QStringList Play::hintLines() const {
    QStringList lines;
    const bool moveDrawn = hintStage_ == 2 && !hint_.eliminations.empty();
    for (int stage = 1; stage <= (moveDrawn ? 3 : hintStage_); ++stage) {
        lines.append(files::words(stageOfHint(stage).message, namer()));
    }
    return lines;
}

QStringList Play::hintProof() const {
    QStringList lines;
    for (std::size_t link = 0; hintStage_ == 2 && linkCount() == 0 && link < hint_.proof.size();
         ++link) {
        lines.append(files::words(hint_.proof[link], namer()));
    }
    return lines;
}

Highlight Play::linksBefore(int link) const {
    std::vector<const Inference*> standing;
    for (int index = 0; index <= link; ++index) {
        const Inference& inference = hint_.inferences[index];
        while (!standing.empty() && standing.back()->depth > inference.depth) {
            standing.pop_back();
        }
        standing.push_back(&inference);
    }
    // More arrows than these would bury the one that matters.
    constexpr int mostWithArrows = 12;
    Highlight earlier;
    for (int index = 0; index + 1 < std::ssize(standing); ++index) {
        const Highlight& drawn = standing[index]->drawn;
        std::ranges::copy_if(drawn.spots, std::back_inserter(earlier.spots),
                             [](const Highlight::Spot& spot) { return spot.role != Role::Region; });
        std::ranges::copy_if(
            drawn.outlines, std::back_inserter(earlier.outlines),
            [](const auto& outline) { return outline.kind == Highlight::Outline::Kind::Set; });
        std::ranges::copy(drawn.groups, std::back_inserter(earlier.groups));
        if (std::ssize(standing) <= mostWithArrows ||
            standing[index]->kind == Inference::Kind::Remark) {
            std::ranges::copy(drawn.links, std::back_inserter(earlier.links));
        }
    }
    return earlier;
}

void Play::showLink(int link) {
    if (linkCount() == 0) {
        return;
    }
    if (link < 0 || link >= linkCount()) {
        offer(Hint(hint_), 2);
        return;
    }
    link_ = link;
    Highlight drawn = hint_.inferences[link].drawn;
    if (link + 1 == linkCount()) {
        // First, so that the link's own marks are drawn over them.
        std::ranges::copy_if(
            hint_.idea.highlight.spots, std::inserter(drawn.spots, drawn.spots.begin()),
            [](const Highlight::Spot& spot) { return spot.role == Role::Removed; });
    }
    drawn.legend = hint_.idea.highlight.legend;
    drawn.arrows = hint_.idea.highlight.arrows;
    tell(hint_.proof[link], Active);
    point(std::move(drawn));
}

void Play::stepLink(int way) {
    showLink(link() < 0 && way < 0 ? linkCount() - 1 : link() + way);
}

void Play::follow(const Hint& hint) {
    commit(after(hint));
    offer(hint, 3);
}

void Play::offer(const Hint& hint, int stage) {
    hint_ = hint;
    link_ = -1;
    hintStage_ = stage;
    // The sentence of a win says more than that of the move that made it.
    if (!won_) {
        tell(stageOfHint(stage).message, hint_.kind == Hint::Kind::Mistake ? Bad : Active);
    }
    point(won_ ? Highlight{} : stageOfHint(stage).highlight);
    if (hint_.kind == Hint::Kind::Nothing) {
        hintStage_ = 0;
        emit changed();
    }
}

void Play::hint() {
    if (busy() || won_) {
        return;
    }
    setPaused(false);
    const Hint held = hint_;
    if (hintStage_ == 1) {
        offer(held, 2);
    } else if (hintStage_ == 2 && mistaken()) {
        goBack();
    } else if (hintStage_ == 2) {
        follow(held);
    } else {
        findHint();
    }
}

void Play::findHint() {
    hintStage_ = 0;
    point({});
    tell([] { return tr("Looking for a hint…"); });
    task_.start(hintJob(kept_.value_or(workspace_.puzzle())), [this](const Hint& found) {
        if (found.kind != Hint::Kind::Nothing) {
            countHint();
        } else if (kept_ && conclude()) {
            // The hint would call this end the best, which it is only after the mistake.
            return;
        }
        offer(found, 1);
    });
}

void Play::check() {
    if (won_) {
        return;
    }
    setPaused(false);
    tell([] { return tr("Checking…"); });
    task_.start(checkJob(), [this](const Check& result) {
        constexpr std::array moods{Good, Bad, Active};
        tell(result.message, moods.at(static_cast<std::size_t>(result.answer)));
    });
}

void Play::cancel() {
    if (busy()) {
        task_.cancel();
        tell([] { return tr("Cancelled."); }, Active);
    } else {
        update();
    }
}

void Play::goBack() {
    if (mistaken()) {
        commit(before(hint_));
        if (!won_) {
            tell(
                [] {
                    return tr("Back at the last good position. Undo returns to where you were.");
                },
                Good);
        }
    }
}

void Play::carryOn() {
    if (canCarryOn()) {
        kept_ = handOver();
        findHint();
    }
}

void Play::restart() {
    paused_ = false;
    kept_.reset();
    // A finished game keeps its time on the shelf, and this is another.
    if (workspace_.document().won) {
        workspace_.setPlace(nullptr);
    }
    workspace_.setGameTotals(0, 0);
    workspace_.rewindGame(0);
}

} // namespace tansaku
