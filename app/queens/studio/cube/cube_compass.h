#pragma once

#include "app/queens/studio/cube_settings.h"
#include "app/views/boards/board_view.h"

namespace tansaku {

class QueensViewState;

/// A cube of 3 with a queen in the middle, and so a cell for each of her 26 directions. Its layers
/// are apart, so that none hides another, and it turns with the large cube.
class CubeCompass : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::BoardView* layers MEMBER layers_ NOTIFY turned REQUIRED)
    Q_PROPERTY(float yaw MEMBER yaw_ NOTIFY turned)
    /// These three describe the direction pointed at, or the one looked along, or are empty.
    Q_PROPERTY(QString vector READ vector NOTIFY described)
    Q_PROPERTY(QString family READ family NOTIFY described)
    Q_PROPERTY(QString reach READ reach NOTIFY described)

public:
    explicit CubeCompass(QQuickItem* parent = nullptr);
    ~CubeCompass() override;

    [[nodiscard]] QPointF centreOf(Direction direction) const;
    [[nodiscard]] QString vector() const;
    [[nodiscard]] QString family() const;
    [[nodiscard]] QString reach() const;

signals:
    void turned();
    void described();
    /// With a `Direction`'s code.
    void sighted(int direction);

protected:
    void componentComplete() override;
    void draw(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Null unless a cube is on the stage.
    [[nodiscard]] QueensViewState* viewState() const;
    [[nodiscard]] Direction subject() const;
    /// Of one cell.
    [[nodiscard]] qreal side() const;
    /// Each from -1 to 1 at the cells' middles.
    [[nodiscard]] QPointF project(qreal column, qreal row, qreal layer) const;
    [[nodiscard]] Direction directionAt(QPointF point) const;
    void followBoard();
    void pointAt(Direction direction);
    /// The queen herself switches all. With `alone`, the others go off.
    void toggle(Direction direction, bool alone);
    void paintPlate(QPainter& painter, int layer) const;
    void paintMark(QPainter& painter, Direction direction) const;

    QPointer<BoardView> layers_;
    float yaw_ = 38;
    Slicing slicing_{3, 2};
    CubeSettings settings_;
    /// The cells on the subject's ray.
    QStringList cells_;
    Direction cursor_ = Direction::of({1, 0, 0});
    /// The state that points at a direction because of this compass.
    QPointer<QObject> pointing_;
};

} // namespace tansaku
