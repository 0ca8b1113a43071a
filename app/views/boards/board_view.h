#pragma once

#include "app/studio/stage.h"
#include "app/views/boards/board_painter.h"
#include "app/views/boards/lens.h"
#include "app/views/painted_view.h"

#include <QElapsedTimer>
#include <QVariantAnimation>

namespace tansaku {

/// Draws any stage's board, and turns clicks and keys into that stage's targets.
class BoardView : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Stage* stage READ stage WRITE setStage NOTIFY stageChanged)
    Q_PROPERTY(bool canZoomIn READ canZoomIn NOTIFY zoomChanged)
    Q_PROPERTY(bool canZoomOut READ canZoomOut NOTIFY zoomChanged)
    Q_PROPERTY(tansaku::RowModel* places MEMBER placesModel_ CONSTANT)
    Q_PROPERTY(bool tabbedTo MEMBER tabbedTo_ NOTIFY tabbedToChanged)

public:
    explicit BoardView(QQuickItem* parent = nullptr);

    [[nodiscard]] Stage* stage() const { return stage_; }
    void setStage(Stage* stage);
    /// In this item's coordinates.
    [[nodiscard]] QPointF centreOf(Target target) const;
    /// What is drawn now. There must be a stage with a puzzle.
    [[nodiscard]] BoardFrame frame() const;

    /// Only a board too large to be read as a whole can be magnified.
    [[nodiscard]] bool canZoomIn() const { return lens_.canZoomIn(); }
    [[nodiscard]] bool canZoomOut() const { return lens_.canZoomOut(); }
    /// In by that many steps, or out, around the place of interest.
    Q_INVOKABLE void zoom(int steps);

    /// The places are listed for a screen reader.
    Q_INVOKABLE void pressPlace(int index);

signals:
    void stageChanged();
    void zoomChanged();
    void placesChanged();
    void tabbedToChanged();
    /// At most once for each picture on screen, so that a second view can keep in step.
    void frameChanged();

protected:
    void snapshot() override;
    void draw(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    struct Place {
        QString name;
        QPointF centre;

        void listRoles(auto role) const {
            role("name", name);
            role("centre", centre);
        }
    };

    [[nodiscard]] bool ready() const { return stage_ != nullptr && stage_->scene().puzzle; }
    [[nodiscard]] Target targetAt(QPointF point) const;
    /// Whether the key acts on a place, and none has been chosen yet.
    [[nodiscard]] bool needsCursor(const QKeyEvent& event) const;
    void easeIn();
    void listPlaces();
    /// Where the player stands, what a hint is about, or else the cursor.
    [[nodiscard]] Target subject() const;

    QPointer<Stage> stage_;
    Target dragged_;
    QPointF held_;
    Lens lens_;
    /// What was last brought into view.
    Target cursorFollowed_;
    Target followed_;
    std::vector<Place> places_;
    /// The area in which `places_` lie, until the scene changes.
    std::optional<QRectF> listedFor_;
    bool tabbedTo_ = false;
    QVariantAnimation arrival_;
    QElapsedTimer sinceScene_;
    RowModel* placesModel_ = nullptr;
};

} // namespace tansaku
