#include "app/queens/studio/cube/cube_compass.h"

#include "app/queens/studio/queens_legend.h"
#include "app/queens/studio/queens_view_state.h"

#include <QtMath>

namespace tansaku {
namespace {

/// How much a plate is foreshortened, and how many cells apart the plates are.
constexpr qreal plateSquash = 0.5;
constexpr qreal plateGap = 2.15;
constexpr Direction ownCell{Direction::count / 2};

} // namespace

CubeCompass::CubeCompass(QQuickItem* parent) : PaintedView(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    connect(this, &CubeCompass::turned, this, &CubeCompass::invalidate);
    connect(this, &QQuickItem::visibleChanged, this, [this] { pointAt({}); });
    onLanguageChange(this, &CubeCompass::described);
}

CubeCompass::~CubeCompass() {
    if (auto* state = qobject_cast<QueensViewState*>(pointing_)) {
        state->pointAt({});
    }
}

void CubeCompass::componentComplete() {
    PaintedView::componentComplete();
    connect(layers_, &BoardView::frameChanged, this, &CubeCompass::followBoard);
    followBoard();
}

QueensViewState* CubeCompass::viewState() const {
    const Stage* stage = queensStageOf(layers_);
    return stage != nullptr && isCube(*stage->scene().puzzle)
               ? qobject_cast<QueensViewState*>(stage->viewState())
               : nullptr;
}

Direction CubeCompass::subject() const {
    return settings_.pointed.valid() ? settings_.pointed : settings_.sighted;
}

void CubeCompass::followBoard() {
    if (viewState() == nullptr) {
        return;
    }
    const BoardFrame frame = layers_->frame();
    const CubeSettings before = std::exchange(settings_, cubeSettingsOf(frame));
    const int axis = viewState()->apart() ? settings_.axis : 2;
    if (std::exchange(slicing_.axis, axis) != axis || before.directions != settings_.directions ||
        before.pointed != settings_.pointed || before.sighted != settings_.sighted) {
        invalidate();
    }
    cells_.clear();
    if (subject().valid()) {
        const auto& puzzle = std::get<queens::Puzzle>(*frame.scene.puzzle);
        const AttackMap map(frame.scene, frame.pointer, settings_, frame.focused);
        const std::vector<queens::Ray> rays = queens::raysFrom(puzzle, map.source.index);
        for (const int cell :
             std::ranges::find(rays, subject().step(), &queens::Ray::direction)->cells) {
            cells_ << variableName(*frame.scene.puzzle, cell);
        }
    }
    emit described();
}

QString CubeCompass::vector() const {
    if (!subject().valid()) {
        return {};
    }
    QStringList parts;
    for (const int step : subject().step()) {
        parts << std::array{"−1", "0", "+1"}.at(step + 1);
    }
    return '(' + parts.join(", ") + ')';
}

QString CubeCompass::family() const {
    if (!subject().valid()) {
        return {};
    }
    return std::array{tr("along an axis"), tr("across a face"), tr("through space")}.at(
        static_cast<std::size_t>(subject().family()));
}

QString CubeCompass::reach() const {
    if (!subject().valid()) {
        return {};
    }
    if (cells_.size() < 2) {
        return cells_.empty() ? tr("No cell: she is at the edge.")
                              : tr("1 cell: %1").arg(cells_[0]);
    }
    return tr("%1 cells: %2")
        .arg(cells_.size())
        .arg(cells_.size() > 3 ? cells_.front() + " … " + cells_.back() : cells_.join(' '));
}

qreal CubeCompass::side() const {
    // A plate's diagonal is a little over four cells.
    return std::min(width() / 4.35, height() / ((2 * plateGap) + (4.35 * plateSquash)));
}

QPointF CubeCompass::project(qreal column, qreal row, qreal layer) const {
    const qreal angle = qDegreesToRadians(yaw_);
    const qreal across = (column * std::cos(angle)) - (row * std::sin(angle));
    const qreal nearer = (column * std::sin(angle)) + (row * std::cos(angle));
    return boundingRect().center() +
           (QPointF(across, (nearer * plateSquash) - (layer * plateGap)) * side());
}

QPointF CubeCompass::centreOf(Direction direction) const {
    const auto [x, y, z] = direction.step();
    const auto [column, row, layer] = slicing_.placeOf({x + 1, y + 1, z + 1});
    return project(column - 1, row - 1, layer - 1);
}

Direction CubeCompass::directionAt(QPointF point) const {
    Direction nearest;
    qreal least = side() * 0.6;
    for (int code = 0; code < Direction::count; ++code) {
        if (const qreal way = QLineF(point, centreOf({code})).length(); way < least) {
            least = way;
            nearest = {code};
        }
    }
    return nearest;
}

void CubeCompass::paintPlate(QPainter& painter, int layer) const {
    painter.setPen(QPen(withAlpha(look().faint, 0.4), 1));
    for (int cell = 0; cell < 9; ++cell) {
        const auto [row, column] = std::div(cell, 3);
        const auto corner = [&, row = row, column = column](int right, int down) {
            return project(column + right - 1.5, row + down - 1.5, layer);
        };
        painter.setBrush(withAlpha(look().faint, (cell + layer) % 2 == 0 ? 0.1 : 0.22));
        painter.drawPolygon(QPolygonF({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}));
    }
}

void CubeCompass::paintMark(QPainter& painter, Direction direction) const {
    const QPointF centre = centreOf(direction);
    if (direction == ownCell) {
        drawGlyph(painter, Glyph::Crown, centre - QPointF(0, side() * 0.12), side() * 0.68,
                  look().active);
        return;
    }
    const QColor colour = familyColour(look(), direction.family());
    const qreal size = side() * (direction == subject() ? 0.6 : 0.42);
    drawGlyph(painter, glyphOf(direction.family()), centre, size, colour);
    // One that is switched off is hollow.
    if ((settings_.directions & direction.bit()) == 0) {
        drawGlyph(painter, glyphOf(direction.family()), centre, size - look().scaled(2.6),
                  look().card);
    }
}

void CubeCompass::draw(QPainter& painter) {
    for (const int layer : {-1, 0, 1}) {
        paintPlate(painter, layer);
    }
    if (subject().valid()) {
        painter.setPen(QPen(familyColour(look(), subject().family()), look().scaled(2.5)));
        painter.drawLine(centreOf(ownCell), centreOf(subject()));
    }
    for (int code = 0; code < Direction::count; ++code) {
        paintMark(painter, {code});
    }
    if (settings_.pointed.code >= 0) {
        painter.setPen(QPen(look().ink, look().scaled(1.5)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centreOf(settings_.pointed), side() * 0.46, side() * 0.46);
    }
}

void CubeCompass::pointAt(Direction direction) {
    if (QueensViewState* state = viewState()) {
        pointing_ = state;
        state->pointAt(direction);
    }
}

void CubeCompass::toggle(Direction direction, bool alone) {
    if (QueensViewState* state = viewState()) {
        const int shown = cubeSettingsOf(*layers_->stage()).directions;
        const int all = directionsOfFamilies(7);
        if (direction == ownCell) {
            state->setDirections(shown == all ? 0 : all);
        } else {
            state->setDirections(alone ? direction.bit() : shown ^ direction.bit());
        }
    }
}

void CubeCompass::mousePressEvent(QMouseEvent* event) {
    const Direction direction = directionAt(event->position());
    if (event->button() == Qt::RightButton && direction.valid()) {
        emit sighted(direction.code);
    } else if (event->button() == Qt::LeftButton && direction.code >= 0) {
        toggle(direction, event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void CubeCompass::hoverMoveEvent(QHoverEvent* event) {
    // Qt repeats the last hover with every frame, though the mouse is at rest.
    if (event->position() != event->oldPosF()) {
        pointAt(directionAt(event->position()));
    }
}

void CubeCompass::hoverLeaveEvent(QHoverEvent* /*event*/) {
    pointAt(hasActiveFocus() ? cursor_ : Direction{});
}

void CubeCompass::focusInEvent(QFocusEvent* event) {
    PaintedView::focusInEvent(event);
    pointAt(cursor_);
}

void CubeCompass::focusOutEvent(QFocusEvent* event) {
    PaintedView::focusOutEvent(event);
    pointAt({});
}

void CubeCompass::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int climb =
        static_cast<int>(key == Qt::Key_PageUp) - static_cast<int>(key == Qt::Key_PageDown);
    if (const QPoint step = arrowStep(key); !step.isNull() || climb != 0) {
        const auto [x, y, z] = cursor_.step();
        const auto [column, row, layer] = slicing_.placeOf({x + 1, y + 1, z + 1});
        const queens::Point to = slicing_.pointAt(
            (column + step.x() + 3) % 3, (row + step.y() + 3) % 3, (layer + climb + 3) % 3);
        cursor_ = Direction::of({to[0] - 1, to[1] - 1, to[2] - 1});
    } else if (key == Qt::Key_Space) {
        toggle(cursor_, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && cursor_.valid()) {
        emit sighted(cursor_.code);
    } else {
        event->ignore();
        return;
    }
    pointAt(cursor_);
}

} // namespace tansaku
