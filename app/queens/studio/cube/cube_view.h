#pragma once

#include "app/queens/studio/cube/cube_instances.h"
#include "app/queens/studio/cube/cube_labels.h"
#include "app/queens/studio/cube/cube_model.h"
#include "app/views/boards/board_view.h"

#include <QTimer>

namespace tansaku {

class QueensViewState;
struct CubeCamera;

/// Steers a `View3D` of the same size: fills its instances with what the flat layers show, places
/// its camera, and turns the mouse and the keys into orbiting and into the stage's targets.
class CubeView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::BoardView* layers MEMBER layers_ NOTIFY setUp REQUIRED)
    /// A `Camera`, or -1 once the view has been turned or zoomed by hand.
    Q_PROPERTY(int camera READ camera NOTIFY cameraChanged)
    Q_PROPERTY(QVector3D eye MEMBER eye_ NOTIFY cameraChanged)
    Q_PROPERTY(QQuaternion heading MEMBER heading_ NOTIFY cameraChanged)
    Q_PROPERTY(float fieldOfView MEMBER fieldOfView_ NOTIFY cameraChanged)
    Q_PROPERTY(float yaw READ yaw NOTIFY cameraChanged)
    /// Whether the picture has stood still for long enough to be worth antialiasing.
    Q_PROPERTY(bool resting MEMBER resting_ NOTIFY restingChanged)
    Q_PROPERTY(tansaku::RowModel* labels MEMBER labelsModel_ CONSTANT)

public:
    enum Camera : std::uint8_t { Corner, Front, Top, AlongRay };
    Q_ENUM(Camera)

    explicit CubeView(QQuickItem* parent = nullptr);

    [[nodiscard]] const Orbit& orbit() const { return orbit_; }
    [[nodiscard]] const Motion& motion() const { return motion_; }
    /// There must be a cube on the stage.
    [[nodiscard]] CubeSpace space() const;
    [[nodiscard]] int camera() const { return camera_; }
    [[nodiscard]] float yaw() const { return orbit_.yaw; }

    /// The table is filled from now on.
    Q_INVOKABLE void feed(tansaku::CubeInstances* instances);
    /// `AlongRay` takes the ray that was last looked along.
    Q_INVOKABLE void look(int camera);
    /// From the far end of the ray with that `Direction`'s code, back to its queen.
    Q_INVOKABLE void lookAlong(int direction);
    /// Slowly enough to be talked over.
    Q_INVOKABLE void growRays();

signals:
    void setUp();
    void cameraChanged();
    void labelsChanged();
    void restingChanged();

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
    [[nodiscard]] QueensViewState& viewState() const;
    [[nodiscard]] Target targetAt(QPointF point) const;
    [[nodiscard]] Orbit orbitOf(Camera camera) const;
    void followBoard();
    void followQueens(const AttackMap& before);
    void glideTo(const Orbit& orbit);
    /// A hand takes the camera over.
    void takeOver();
    void turn(QPointF degrees);
    /// What is at that point of the view stays there.
    void zoom(float factor, QPointF point);
    void stir();

    BoardView* layers_ = nullptr;
    std::vector<QPointer<CubeInstances>> tables_;
    /// Of the puzzle that was last drawn. It is kept while only the camera moves.
    std::optional<AttackMap> map_;
    queens::Puzzle puzzle_;
    /// Whether the layers were apart then, and along which axis.
    std::pair<bool, int> arrangement_;

    /// The last that a slide asked for.
    std::shared_ptr<const CubeCamera> restored_;
    int camera_ = Corner;
    Direction ray_ = Direction::of({1, 1, 1});
    Orbit orbit_;
    Orbit glideStart_;
    Orbit glideEnd_;
    QVariantAnimation glide_;
    Motion motion_;
    QVariantAnimation moving_;
    QVariantAnimation growing_;
    QElapsedTimer sinceMove_;
    QElapsedTimer sincePicture_;
    QTimer rest_;
    bool resting_ = true;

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
