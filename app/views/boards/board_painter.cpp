#include "app/views/boards/board_painter.h"

#include "app/studio/room.h"

namespace tansaku {

std::unique_ptr<BoardPainter> BoardPainter::of(const BoardFrame& frame) {
    return roomOf(*frame.scene.puzzle).makePainter(frame);
}

QPoint arrowStep(int key) {
    return {static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
            static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up)};
}

int zoomDirection(int key) {
    return static_cast<int>(key == Qt::Key_Plus || key == Qt::Key_Equal) -
           static_cast<int>(key == Qt::Key_Minus);
}

QColor strongColour(const Look& look, Role role) {
    const std::array colours{look.active, look.cause, look.bad, look.good, look.bad, look.accent};
    return colours.at(static_cast<std::size_t>(role));
}

QColor softColour(const Look& look, Role role) {
    const std::array colours{look.activeSoft, look.causeSoft, look.badSoft,
                             look.goodSoft,   look.badSoft,   look.accentSoft};
    return colours.at(static_cast<std::size_t>(role));
}

void drawStopDot(QPainter& painter, const Look& look, QPointF centre, qreal radius) {
    painter.setPen(QPen(look.card, radius * 0.4));
    painter.setBrush(look.bad);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace tansaku
