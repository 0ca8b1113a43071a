#include "app/queens/studio/cube/cube_view.h"

#include "app/queens/studio/queens_legend.h"
#include "app/queens/studio/queens_view_state.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QRunnable>
#include <QStyleHints>

#include <future>

namespace tansaku {
namespace {

constexpr float zoomStep = 1.2F;

bool steers(int key) {
    return !arrowStep(key).isNull() || zoomDirection(key) != 0 || key == Qt::Key_Home;
}

/// Without a duration it goes straight to its end.
void runFor(QVariantAnimation& animation, qint64 milliseconds) {
    animation.stop();
    animation.setDuration(static_cast<int>(milliseconds));
    if (milliseconds > 0) {
        animation.start();
    }
}

float shareOf(const QVariantAnimation& animation) {
    return animation.state() == QAbstractAnimation::Running ? animation.currentValue().toFloat()
                                                            : 1;
}

} // namespace

CubeView::CubeView(QQuickItem* parent) : QQuickItem(parent) {
    labelsModel_ = modelOf(this, &CubeView::labels_, &CubeView::labelsChanged);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    for (const auto changed : {&QQuickItem::widthChanged, &QQuickItem::heightChanged}) {
        connect(this, changed, this, &QQuickItem::polish);
    }
    for (QVariantAnimation* animation : {&glide_, &moving_, &growing_}) {
        animation->setStartValue(0.0);
        animation->setEndValue(1.0);
        connect(animation, &QVariantAnimation::valueChanged, this, &QQuickItem::polish);
        connect(animation, &QVariantAnimation::finished, this, &QQuickItem::polish);
    }
    glide_.setEasingCurve(QEasingCurve::InOutCubic);
    moving_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        orbit_ = glideStart_.towards(glideEnd_, share.toFloat());
    });
    rest_.setSingleShot(true);
    rest_.setInterval(200);
    connect(&rest_, &QTimer::timeout, this, [this] {
        resting_ = true;
        emit restingChanged();
    });
    sinceMove_.start();
}

void CubeView::componentComplete() {
    QQuickItem::componentComplete();
    connect(layers_, &BoardView::frameChanged, this, &CubeView::followBoard);
    followBoard();
}

void CubeView::feed(CubeInstances* instances) {
    tables_.emplace_back(instances);
    polish();
}

// Qt 6.4 frees a View3D's scene on this thread, even while the render thread is drawing it. So the
// cube leaves its window only once that frame is done: a render job runs between frames, and is
// deleted, which ends the wait, whether or not it ran.
void CubeView::releaseResources() {
    auto job = std::make_shared<std::promise<void>>();
    const std::future<void> gone = job->get_future();
    window()->scheduleRenderJob(QRunnable::create([job = std::move(job)] {}),
                                QQuickWindow::NoStage);
    gone.wait();
}

bool CubeView::ready() const {
    const Stage* stage = queensStageOf(layers_);
    return stage != nullptr && isCube(*stage->scene().puzzle);
}

QueensViewState& CubeView::viewState() const {
    return *qobject_cast<QueensViewState*>(layers_->stage()->viewState());
}

CubeSpace CubeView::space() const {
    const Stage& stage = *layers_->stage();
    return {std::get<queens::Puzzle>(*stage.scene().puzzle), cubeSettingsOf(stage), orbit_, size(),
            layers_->lookObject()->scale};
}

void CubeView::followBoard() {
    if (!ready()) {
        return;
    }
    const BoardFrame frame = layers_->frame();
    const auto& puzzle = std::get<queens::Puzzle>(*frame.scene.puzzle);
    const std::optional<AttackMap> before = std::exchange(
        map_, AttackMap(frame.scene, frame.pointer, cubeSettingsOf(frame), frame.focused));
    const bool same = before && before->cells.size() == map_->cells.size();
    const std::pair arrangement(viewState().apart(), viewState().apart() ? viewState().axis() : 2);
    const bool rearranged = std::exchange(arrangement_, arrangement) != arrangement || !same;
    const std::shared_ptr<const CubeCamera> restored = viewState().restoredCamera();
    if ((std::exchange(restored_, restored) != restored || rearranged) && restored) {
        glide_.stop();
        camera_ = static_cast<int>(restored->place);
        ray_ = restored->ray;
        orbit_ = restored->orbit(frame, arrangement.first);
    } else if (rearranged) {
        // Looking along a ray is what brings the true cube back.
        const bool along = same && camera_ == AlongRay && !arrangement.first;
        camera_ = along ? AlongRay : Corner;
        glideTo(orbitOf(static_cast<Camera>(camera_)));
        if (!along) {
            QMetaObject::invokeMethod(
                &viewState(), [state = &viewState()] { state->sight({}); }, Qt::QueuedConnection);
        }
    }
    // A new board, such as a slide's, is there at once. One that is being drawn is the same board.
    if (!same || (puzzle != puzzle_ && frame.scene.use != Scene::Use::Draw)) {
        runFor(moving_, 0);
        runFor(growing_, 0);
        motion_ = {};
        if (glide_.state() == QAbstractAnimation::Running) {
            glide_.stop();
            orbit_ = glideEnd_;
        }
    } else if (before->queens != map_->queens) {
        followQueens(*before);
    } else if (before->source != map_->source) {
        runFor(growing_, 0);
    }
    puzzle_ = puzzle;
    polish();
}

void CubeView::followQueens(const AttackMap& before) {
    motion_ = {};
    std::ranges::set_difference(map_->queens, before.queens, std::back_inserter(motion_.arriving));
    std::ranges::set_difference(before.queens, map_->queens, std::back_inserter(motion_.leaving));
    // Each move is over before the next is due, and in a fast search the animation gives way.
    const int ease = layers_->lookObject()->easeMilliseconds;
    const qint64 gap = sinceMove_.restart();
    const qint64 time = gap > ease ? gap * 2 / 3 : 0;
    runFor(moving_, std::min<qint64>(time, 2 * ease));
    const bool placed = std::ranges::count(motion_.arriving, map_->source.index) != 0;
    runFor(growing_, placed ? std::min<qint64>(time, 6 * ease) : 0);
}

void CubeView::growRays() {
    if (ready()) {
        runFor(growing_, 3600);
    }
}

/// One picture after a pause is antialiased at once. Only a stream of them goes without.
void CubeView::stir() {
    const bool hurried = sincePicture_.isValid() && sincePicture_.elapsed() > 3 &&
                         sincePicture_.elapsed() < rest_.interval();
    sincePicture_.start();
    if (hurried && std::exchange(resting_, false)) {
        emit restingChanged();
    }
    if (!resting_) {
        rest_.start();
    }
}

void CubeView::updatePolish() {
    // The board may have moved on since it last told of a frame, and will tell again.
    if (!ready() || !map_ ||
        std::get<queens::Puzzle>(*layers_->stage()->scene().puzzle) != puzzle_) {
        return;
    }
    BoardFrame frame = layers_->frame();
    frame.area = boundingRect();
    motion_.moved = shareOf(moving_);
    motion_.grown = shareOf(growing_);
    if (frame.look.easeMilliseconds == 0) {
        // With motion reduced, each family appears whole.
        motion_.grown = std::min(1.0F, (std::floor(3 * motion_.grown) + 1) / 3);
    }
    const CubeSpace seen = space();
    const CubeModel model(frame, *map_, seen, motion_);
    for (CubeInstances* table : tables_) {
        if (table != nullptr) {
            table->take(model);
        }
    }
    viewState().noteCamera({static_cast<CubeCamera::Place>(camera_), ray_, orbit_});
    eye_ = seen.eye();
    heading_ = seen.rotation();
    fieldOfView_ = seen.fieldOfView();
    emit cameraChanged();
    labels_ = labelsOf(frame, seen);
    emit labelsChanged();
    stir();
}

Orbit CubeView::orbitOf(Camera camera) const {
    return CubeCamera{static_cast<CubeCamera::Place>(camera), ray_}.orbit(layers_->frame(),
                                                                          viewState().apart());
}

void CubeView::glideTo(const Orbit& orbit) {
    const int ease = layers_->lookObject()->easeMilliseconds;
    glide_.stop();
    glideStart_ = ease > 0 ? orbit_ : orbit;
    glideEnd_ = orbit;
    orbit_ = glideStart_;
    runFor(glide_, 4 * ease);
    polish();
}

void CubeView::look(int camera) {
    if (!ready()) {
        return;
    }
    camera_ = camera;
    viewState().sight(camera == AlongRay ? ray_ : Direction{});
    if (camera == AlongRay) {
        viewState().setApart(false);
    }
    glideTo(orbitOf(static_cast<Camera>(camera)));
}

void CubeView::lookAlong(int direction) {
    ray_ = {direction};
    look(AlongRay);
}

void CubeView::takeOver() {
    if (glide_.state() == QAbstractAnimation::Running) {
        glide_.stop();
        orbit_ = glideEnd_;
    }
    camera_ = -1;
    if (ready()) {
        viewState().sight({});
    }
    polish();
}

void CubeView::turn(QPointF degrees) {
    takeOver();
    orbit_.yaw = std::remainder(orbit_.yaw - degrees.x(), 360);
    orbit_.pitch = std::clamp<float>(orbit_.pitch + degrees.y(), -90, 90);
    // Over the first few degrees, a preset's framing gives way to one that suits every side.
    const float kept = std::max(0.0, 1 - (degrees.manhattanLength() / 20));
    orbit_.snug *= kept;
    orbit_.pivot *= kept;
}

void CubeView::zoom(float factor, QPointF point) {
    takeOver();
    const float before = std::exchange(orbit_.zoom, std::clamp(orbit_.zoom * factor, 1.0F, 6.0F));
    const QPointF aim = orbit_.aim + ((point - boundingRect().center()) / (height() / 2) *
                                      ((1 / before) - (1 / orbit_.zoom)));
    // Zooming all the way out brings the cube back to the middle.
    const qreal reach = 1 - (1 / orbit_.zoom);
    const qreal across = reach * width() / height();
    orbit_.aim = {std::clamp(aim.x(), -across, across), std::clamp(aim.y(), -reach, reach)};
}

Target CubeView::targetAt(QPointF point) const {
    return ready() ? space().pick(point, layers_->stage()->scene().values) : Target{};
}

void CubeView::mousePressEvent(QMouseEvent* event) {
    // The keys carry on from the clicked cell, as they do after a click in the layers.
    layers_->forceActiveFocus(Qt::MouseFocusReason);
    held_ = event->position();
    dragging_ = false;
}

void CubeView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF way = event->position() - held_;
    dragging_ =
        dragging_ || way.manhattanLength() >= QGuiApplication::styleHints()->startDragDistance();
    if (dragging_ && ready()) {
        held_ = event->position();
        layers_->stage()->hover({});
        turn(way * 180 / height());
    }
}

void CubeView::mouseReleaseEvent(QMouseEvent* event) {
    if (const Target target = targetAt(held_); !dragging_ && target.valid()) {
        layers_->stage()->click(target, event->button(), false);
    }
}

void CubeView::hoverMoveEvent(QHoverEvent* event) {
    // Qt repeats the last hover with every frame, though the mouse is at rest.
    if (ready() && event->position() != event->oldPosF()) {
        layers_->stage()->hover(targetAt(event->position()));
    }
}

void CubeView::hoverLeaveEvent(QHoverEvent* /*event*/) {
    if (ready()) {
        layers_->stage()->hover({});
    }
}

void CubeView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(zoomStep, event->angleDelta().y() / 120.0F), event->position());
}

void CubeView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(steers(event->key()));
    if (event->key() == Qt::Key_Home) {
        look(Corner);
    } else if (event->isAccepted()) {
        turn(arrowStep(event->key()) * 6);
        zoom(std::pow(zoomStep, zoomDirection(event->key())), boundingRect().center());
    }
}

} // namespace tansaku
