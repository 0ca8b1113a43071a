#include "app/views/boards/board_view.h"

namespace tansaku {
namespace {

/// The variables, and then the regions.
std::vector<Target> placesOf(const Scene& scene) {
    std::vector<Target> places;
    for (const bool regions : {false, true}) {
        const int count = roomOf(*scene.puzzle).placeCount(scene, regions);
        for (int index = 0; index < count; ++index) {
            places.push_back({index, regions});
        }
    }
    return places;
}

} // namespace

BoardView::BoardView(QQuickItem* parent) : PaintedView(parent) {
    placesModel_ = modelOf(this, &BoardView::places_, &BoardView::placesChanged);
    onLanguageChange(this, [this] { listedFor_.reset(); });
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    setAcceptHoverEvents(true);
    arrival_.setStartValue(0.0);
    arrival_.setEndValue(1.0);
    arrival_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&arrival_, &QVariantAnimation::valueChanged, this, &BoardView::invalidate);
    sinceScene_.start();
}

void BoardView::setStage(Stage* stage) {
    if (stage_ != nullptr) {
        disconnect(stage_, nullptr, this, nullptr);
    }
    stage_ = stage;
    if (stage_ != nullptr) {
        connect(stage_, &Stage::sceneChanged, this, &BoardView::easeIn);
        connect(stage_, &Stage::pointerChanged, this, &BoardView::invalidate);
    }
    listedFor_.reset();
    emit stageChanged();
    invalidate();
}

void BoardView::easeIn() {
    arrival_.stop();
    listedFor_.reset();
    // When scenes follow each other faster than a move can ease in, the animation gives way.
    const qint64 gap = sinceScene_.restart();
    if (lookObject() != nullptr && look().easeMilliseconds > 0 && gap > look().easeMilliseconds &&
        !stage_->scene().fresh.empty()) {
        arrival_.setDuration(look().easeMilliseconds);
        arrival_.start();
    }
    invalidate();
}

BoardFrame BoardView::frame() const {
    const bool easing = arrival_.state() == QAbstractAnimation::Running;
    return {stage_->scene(),
            stage_->pointer(),
            look(),
            lens_.area(size()),
            stage_->viewState()->settings(),
            easing ? arrival_.currentValue().toReal() : 1,
            hasActiveFocus(),
            boundingRect()};
}

Target BoardView::subject() const {
    const Scene& scene = stage_->scene();
    const auto spot = std::ranges::find_if(scene.highlight.spots, [](const Highlight::Spot& each) {
        return each.role == Role::Focus || each.role == Role::Conflict;
    });
    const bool hinted = scene.use == Scene::Use::Play && spot != scene.highlight.spots.end();
    const Target cursor = stage_->pointer().cursor;
    return stage_->room()
        ->playersPlace(scene, cursor)
        .value_or(hinted ? Target{spot->variable} : cursor);
}

void BoardView::listPlaces() {
    const BoardFrame shown = frame();
    if (std::exchange(listedFor_, shown.area) == shown.area) {
        return;
    }
    // A run changes too fast to be read out, and a vast board is explored with the cursor.
    constexpr std::size_t mostPlaces = 729;
    const bool listed =
        shown.scene.use != Scene::Use::Watch && shown.scene.values.size() <= mostPlaces;
    const std::vector<Target> targets = listed ? placesOf(shown.scene) : std::vector<Target>{};
    if (targets.empty() && places_.empty()) {
        return;
    }
    const std::unique_ptr<BoardPainter> painter = BoardPainter::of(shown);
    places_.clear();
    for (const Target target : targets) {
        places_.push_back(
            {stage_->room()->placeName(shown.scene, target), painter->centreOf(target)});
    }
    emit placesChanged();
}

void BoardView::pressPlace(int index) {
    stage_->click(placesOf(stage_->scene()).at(index), Qt::LeftButton, false);
}

void BoardView::focusInEvent(QFocusEvent* event) {
    PaintedView::focusInEvent(event);
    tabbedTo_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    emit tabbedToChanged();
}

void BoardView::snapshot() {
    if (ready()) {
        const auto before = std::pair(canZoomIn(), canZoomOut());
        BoardFrame whole = frame();
        whole.area = boundingRect();
        lens_.limit(BoardPainter::of(whole)->crowding());
        // Either may move, and the one that did is followed.
        for (const auto& [now, was] : {std::pair(stage_->pointer().cursor, &cursorFollowed_),
                                       std::pair(subject(), &followed_)}) {
            if (std::exchange(*was, now) != now && now.valid() && canZoomOut()) {
                lens_.reveal(centreOf(now),
                             boundingRect() - (QMarginsF(1, 1, 1, 1) * look().scaled(45)));
            }
        }
        lens_.confine(BoardPainter::of(frame())->bounds(), size());
        if (before != std::pair(canZoomIn(), canZoomOut())) {
            emit zoomChanged();
        }
        listPlaces();
    }
    emit frameChanged();
}

void BoardView::zoom(int steps) {
    if (ready()) {
        lens_.zoom(steps, subject().valid() ? centreOf(subject()) : boundingRect().center());
        emit zoomChanged();
        invalidate();
    }
}

void BoardView::wheelEvent(QWheelEvent* event) {
    lens_.zoom(event->angleDelta().y() / 240.0, event->position());
    emit zoomChanged();
    invalidate();
}

void BoardView::draw(QPainter& painter) {
    if (ready()) {
        BoardPainter::of(frame())->paint(painter);
    }
}

Target BoardView::targetAt(QPointF point) const {
    return ready() ? BoardPainter::of(frame())->targetAt(point) : Target{};
}

QPointF BoardView::centreOf(Target target) const {
    return BoardPainter::of(frame())->centreOf(target);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    held_ = event->position();
    dragged_ = targetAt(held_);
    if (!dragged_.valid() || event->button() == Qt::MiddleButton) {
        return;
    }
    const int part = BoardPainter::of(frame())->partAt(held_);
    if (part == 0 || !stage_->pressPart(dragged_, part, event->button())) {
        stage_->click(dragged_, event->button(),
                      (event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier)) != 0);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QLineF way(std::exchange(held_, event->position()), event->position());
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        lens_.pan(way.p2() - way.p1());
        invalidate();
        return;
    }
    // A quick hand passes whole cells between two events.
    const int samples = 1 + static_cast<int>(way.length() / 4);
    for (int sample = 1; sample <= samples; ++sample) {
        const Target target = targetAt(way.pointAt(static_cast<qreal>(sample) / samples));
        if (target.valid() && target != dragged_) {
            dragged_ = target;
            stage_->hover({});
            stage_->drag(target);
        }
    }
}

void BoardView::hoverMoveEvent(QHoverEvent* event) {
    // Qt repeats the last hover with every frame, though the mouse is at rest.
    if (ready() && event->position() != event->oldPosF()) {
        stage_->hover(targetAt(event->position()));
    }
}

void BoardView::hoverLeaveEvent(QHoverEvent* /*event*/) {
    if (ready()) {
        stage_->hover({});
    }
}

bool BoardView::needsCursor(const QKeyEvent& event) const {
    const Scene& scene = stage_->scene();
    const int key = event.key();
    const bool digit = key >= Qt::Key_0 && key <= Qt::Key_9;
    const bool acts =
        digit || (scene.use == Scene::Use::Play && (key == Qt::Key_Return || key == Qt::Key_Enter));
    const Target cursor = stage_->pointer().cursor;
    return acts && scene.use != Scene::Use::Watch && !scene.values.empty() &&
           !event.modifiers().testFlag(Qt::ControlModifier) &&
           !stage_->room()->playersPlace(scene, cursor).value_or(cursor).valid();
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && ready() &&
        stage_->claims(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return PaintedView::event(event);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const auto key = static_cast<Qt::Key>(event->key());
    if (event->modifiers().testFlag(Qt::ControlModifier) && zoomDirection(key) != 0) {
        zoom(zoomDirection(key));
        return;
    }
    if (ready() && needsCursor(*event)) {
        stage_->moveCursor(BoardPainter::of(frame())->firstTarget(), false);
    }
    if (ready() && stage_->key(*event)) {
        return;
    }
    const bool moves = ready() && BoardPainter::of(frame())->movesCursor(key);
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool watching = ready() && stage_->scene().use == Scene::Use::Watch;
    // While watching, plain arrows step through the run, and Shift is needed to move the cursor.
    if (!moves || (watching && !shifted) || stage_->scene().values.empty()) {
        event->ignore();
        return;
    }
    const Target from = stage_->pointer().cursor;
    const std::unique_ptr<BoardPainter> painter = BoardPainter::of(frame());
    const Target to = from.valid() ? painter->beside(from, key) : painter->firstTarget();
    stage_->hover({});
    stage_->moveCursor(to, shifted && !watching);
}

} // namespace tansaku
