#pragma once

#include "app/controls/look.h"
#include "app/studio/scene.h"

#include <QPainter>

#include <any>

namespace tansaku {

/// All that a picture of a board depends on.
struct BoardFrame {
    const Scene& scene;
    const Pointer& pointer;
    const Look& look;
    QRectF area;
    /// From the stage's `ViewState`. Empty in a picture that nobody steers, such as a film.
    std::any settings = {};
    /// How far the scene's fresh values have eased in, from 0 to 1.
    qreal arrival = 1;
    /// Whether the keyboard is on this board.
    bool focused = false;
    /// The part of the area that is seen, when it is magnified.
    QRectF window = area;
};

/// One step right or down for an arrow key, and none for any other.
QPoint arrowStep(int key);

/// Lays out and draws one kind of board. It lives no longer than the frame that it was made for.
class BoardPainter {
public:
    virtual ~BoardPainter() = default;

    static std::unique_ptr<BoardPainter> of(const BoardFrame& frame);

    virtual void paint(QPainter& painter) const = 0;
    [[nodiscard]] virtual Target targetAt(QPointF point) const = 0;
    /// Something within the target there that can be clicked on its own, or 0.
    [[nodiscard]] virtual int partAt(QPointF /*point*/) const { return 0; }
    [[nodiscard]] virtual QPointF centreOf(Target target) const = 0;
    [[nodiscard]] virtual bool movesCursor(Qt::Key key) const { return !arrowStep(key).isNull(); }
    /// Where the first such key puts the cursor.
    [[nodiscard]] virtual Target firstTarget() const { return {0}; }
    /// Where such a key takes the cursor from a valid target.
    [[nodiscard]] virtual Target beside(Target from, Qt::Key key) const = 0;
    /// How many times larger it must be to be read in comfort; 1 or less if it is large enough.
    [[nodiscard]] virtual qreal crowding() const { return 1; }
    /// What it covers. Only a board that can be crowded need say.
    [[nodiscard]] virtual QRectF bounds() const { return {}; }
};

/// 1 for the plus key, -1 for minus, and 0 for any other.
int zoomDirection(int key);

/// The colours of a role: one for lines and text, and one to go behind them.
QColor strongColour(const Look& look, Role role);
QColor softColour(const Look& look, Role role);

/// The dot of a stop, as on a line of pseudo-code.
void drawStopDot(QPainter& painter, const Look& look, QPointF centre, qreal radius);

} // namespace tansaku
