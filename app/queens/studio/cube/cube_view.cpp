#include "app/queens/studio/cube/cube_view.h"

#include "app/queens/studio/cube/cube_quads.h"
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

} // namespace

CubeView::CubeView(QQuickItem* parent) : QQuickItem(parent) {
    labelsModel_ = modelOf(this, &CubeView::labels_, &CubeView::labelsChanged);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    for (const auto changed : {&QQuickItem::widthChanged, &QQuickItem::heightChanged}) {
        connect(this, changed, this, &QQuickItem::polish);
    }
    connect(this, &CubeView::orbitChanged, this, &QQuickItem::polish);
}

void CubeView::componentComplete() {
    QQuickItem::componentComplete();
    connect(layers_, &BoardView::frameChanged, this, &QQuickItem::polish);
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
    // The stage may turn to another puzzle before this item goes.
    const Stage* stage = layers_ != nullptr ? layers_->stage() : nullptr;
    return stage != nullptr && stage->room() == &queens::studioRoom() &&
           isCube(*stage->scene().puzzle);
}

CubeSpace CubeView::space() const {
    const Stage& stage = *layers_->stage();
    return {std::get<queens::Puzzle>(*stage.scene().puzzle), cubeSettingsOf(stage).layer, orbit_,
            size()};
}

void CubeView::updatePolish() {
    if (!ready()) {
        return;
    }
    BoardFrame frame = layers_->frame();
    frame.area = boundingRect();
    const CubeSpace seen = space();
    instances_->setQuads(quadsOf(frame, seen));
    eye_ = seen.eye();
    heading_ = seen.rotation();
    fieldOfView_ = seen.fieldOfView();
    emit cameraChanged();
    labels_ = labelsOf(frame, seen);
    emit labelsChanged();
}

void CubeView::setSpread(float spread) {
    orbit_.spread = spread;
    emit orbitChanged();
}

bool CubeView::moved() const {
    return orbit_.yaw != Orbit().yaw || orbit_.pitch != Orbit().pitch || orbit_.zoom != 1;
}

void CubeView::reset() {
    orbit_ = {.spread = orbit_.spread};
    emit orbitChanged();
}

void CubeView::turn(QPointF degrees) {
    orbit_.yaw = std::remainder(orbit_.yaw - degrees.x(), 360);
    orbit_.pitch = std::clamp<float>(orbit_.pitch + degrees.y(), -89, 89);
    emit orbitChanged();
}

void CubeView::zoom(float factor, QPointF point) {
    const float before = std::exchange(orbit_.zoom, std::clamp(orbit_.zoom * factor, 1.0F, 6.0F));
    const QPointF aim = orbit_.aim + ((point - boundingRect().center()) / (height() / 2) *
                                      ((1 / before) - (1 / orbit_.zoom)));
    // Zooming all the way out brings the cube back to the middle.
    const qreal reach = 1 - (1 / orbit_.zoom);
    const qreal across = reach * width() / height();
    orbit_.aim = {std::clamp(aim.x(), -across, across), std::clamp(aim.y(), -reach, reach)};
    emit orbitChanged();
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
        reset();
    } else if (event->isAccepted()) {
        turn(arrowStep(event->key()) * 6);
        zoom(std::pow(zoomStep, zoomDirection(event->key())), boundingRect().center());
    }
}

} // namespace tansaku
