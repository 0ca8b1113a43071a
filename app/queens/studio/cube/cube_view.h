#pragma once

#include "app/queens/studio/cube/cube_instances.h"
#include "app/queens/studio/cube/cube_labels.h"
#include "app/queens/studio/cube/cube_space.h"
#include "app/views/boards/board_view.h"

namespace tansaku {

/// Steers a `View3D` of the same size: fills its instances with what the flat layers show, places
/// its camera, and turns the mouse and the keys into orbiting and into the stage's targets.
class CubeView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::BoardView* layers MEMBER layers_ NOTIFY setUp REQUIRED)
    Q_PROPERTY(tansaku::CubeInstances* instances MEMBER instances_ NOTIFY setUp REQUIRED)
    Q_PROPERTY(float spread READ spread WRITE setSpread NOTIFY orbitChanged)
    Q_PROPERTY(bool moved READ moved NOTIFY orbitChanged)
    Q_PROPERTY(QVector3D eye MEMBER eye_ NOTIFY cameraChanged)
    Q_PROPERTY(QQuaternion heading MEMBER heading_ NOTIFY cameraChanged)
    Q_PROPERTY(float fieldOfView MEMBER fieldOfView_ NOTIFY cameraChanged)
    Q_PROPERTY(tansaku::RowModel* labels MEMBER labelsModel_ CONSTANT)

public:
    explicit CubeView(QQuickItem* parent = nullptr);

    [[nodiscard]] const Orbit& orbit() const { return orbit_; }
    /// There must be a cube on the stage.
    [[nodiscard]] CubeSpace space() const;
    [[nodiscard]] float spread() const { return orbit_.spread; }
    void setSpread(float spread);
    /// Whether the view has been turned or zoomed.
    [[nodiscard]] bool moved() const;
    Q_INVOKABLE void reset();

signals:
    void setUp();
    void orbitChanged();
    void cameraChanged();
    void labelsChanged();

protected:
    void componentComplete() override;
    void releaseResources() override;
    void updatePolish() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool ready() const;
    [[nodiscard]] Target targetAt(QPointF point) const;
    void turn(QPointF degrees);
    /// What is at that point of the view stays there.
    void zoom(float factor, QPointF point);

    BoardView* layers_ = nullptr;
    CubeInstances* instances_ = nullptr;
    Orbit orbit_;
    QVector3D eye_;
    QQuaternion heading_;
    float fieldOfView_ = 30;
    std::vector<CubeLabel> labels_;
    /// Where the held button was pressed, or has been dragged to.
    QPointF held_;
    bool dragging_ = false;
    RowModel* labelsModel_ = nullptr;
};

} // namespace tansaku
