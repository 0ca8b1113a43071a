#include "app/views/panels/tree_view.h"

#include "app/files/words.h"

#include <cmath>

namespace tansaku {
namespace {

constexpr qreal legendHeight = 24;

/// The offset that centres `low` to `high` in `from` to `to` if it fits. Otherwise it is the
/// nearest to `offset` that keeps `focus` well inside, and shows no needless emptiness.
qreal aim(qreal offset, qreal focus, std::pair<qreal, qreal> extent,
          std::pair<qreal, qreal> window) {
    const auto [low, high] = extent;
    const auto [from, to] = window;
    if (high - low <= to - from + 0.5) {
        return (from + to - low - high) / 2;
    }
    const qreal margin = (to - from) * 0.22;
    return std::clamp(std::clamp(offset, from + margin - focus, to - margin - focus), to - high,
                      from - low);
}

} // namespace

TreeView::TreeView(QQuickItem* parent) : RunView(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
}

void TreeView::restart() {
    query_.foldings.clear();
    query_.horizon = 0;
    picture_.shapes.clear();
    setTuple({});
    setFollow(true);
}

void TreeView::setCamera(Camera camera) {
    camera_ = camera;
    emit changed();
    invalidate();
}

void TreeView::setFollow(bool follow) {
    zoom_ = follow ? 1 : zoom_;
    setCamera(follow ? Camera::Follow : Camera::Free);
}

void TreeView::fit() {
    setCamera(Camera::Fit);
}

void TreeView::setFoldDead(bool fold) {
    query_.foldDead = fold;
    query_.foldings.clear();
    setCamera(camera_);
}

void TreeView::setIcicle(bool icicle) {
    picture_.icicle = icicle;
    setFollow(true);
}

void TreeView::setTuple(const QString& tuple) {
    if (tuple != tuple_) {
        tuple_ = tuple;
        emit tupleChanged();
    }
}

void TreeView::snapshot() {
    picture_.area = boundingRect().adjusted(0, 0, 0, -look().scaled(legendHeight));
    if (!ready() || picture_.area.isEmpty()) {
        picture_.shapes.clear();
        return;
    }
    const Frame& frame = run().frame();
    if (frame.step != tupleStep_) {
        setTuple({});
    }
    if (frame.step == 0 || frame.step >= query_.horizon) {
        query_.horizon = 0;
    }
    query_.step = frame.step;
    query_.current = frame.node;
    query_.announced = frame.announced;
    // More room, or zooming out, buys more shapes before the oldest subtrees fold.
    const qreal room = picture_.area.width() / look().scaled(5) / std::min(zoom_, 1.0);
    query_.budget = static_cast<std::size_t>(std::clamp(room, 60.0, 1200.0));
    const qreal span = camera_ == Camera::Free ? picture_.pitch.width() : picture_.area.width();
    picture_.current = frame.node;
    picture_.shapes = run().read([&](const Trace& trace) {
        return icicle() ? layOutIcicle(trace.tree(), query_, 2 / span)
                        : layOutTidy(trace.tree(), query_);
    });
    if (camera_ != Camera::Free) {
        icicle() ? aimIcicle() : aimTidy();
    }
}

void TreeView::aimIcicle() {
    const int levels = std::ranges::max(picture_.shapes, {}, &TreeShape::depth).depth + 1;
    picture_.pitch = {picture_.area.width(),
                      std::min(picture_.area.height() / levels, look().scaled(30))};
    picture_.origin = {0, picture_.pitch.height() / 2};
}

void TreeView::aimTidy() {
    qreal left = 0;
    qreal right = 0;
    int depth = 0;
    QPointF focus;
    for (const TreeShape& shape : picture_.shapes) {
        left = std::min(left, shape.centre - (shape.width / 2));
        right = std::max(right, shape.centre + (shape.width / 2));
        depth = std::max(depth, shape.depth);
        focus = picture_.isCurrent(shape) ? QPointF(shape.centre, shape.depth) : focus;
    }
    const QRectF window = picture_.area - (QMarginsF(10, 16, 10, 30) * look().scale);
    if (window.isEmpty()) {
        return;
    }
    // Following shrinks the tree only as far as it stays readable, and scrolls beyond that.
    // At the end there is nothing left to follow.
    const QSizeF tightest = camera_ == Camera::Fit || run().atEnd() ? QSizeF(0.01, 0.01)
                                                                    : QSizeF(17, 24) * look().scale;
    const QSizeF loosest = QSizeF(104, 78) * look().scale;
    const QSizeF fitted(window.width() / (right - left), window.height() / std::max(depth, 1));
    picture_.pitch =
        fitted.expandedTo(tightest).boundedTo(loosest) * (camera_ == Camera::Fit ? 1 : zoom_);
    const qreal across = picture_.pitch.width();
    const qreal down = picture_.pitch.height();
    picture_.origin.setX(aim(picture_.origin.x(), focus.x() * across,
                             {left * across, right * across}, {window.left(), window.right()}));
    picture_.origin.setY(depth * down <= window.height() + 0.5
                             ? window.top()
                             : aim(picture_.origin.y(), focus.y() * down, {0, depth * down},
                                   {window.top(), window.bottom()}));
}

void TreeView::draw(QPainter& painter) {
    if (ready() && !picture_.shapes.empty()) {
        paintTree(painter, picture_, look(), run().namer());
        paintTreeLegend(painter, QRectF(picture_.area.bottomLeft(), boundingRect().bottomRight()),
                        look());
    }
}

void TreeView::zoom(qreal factor, QPointF about) {
    factor = std::clamp(zoom_ * factor, 0.05, icicle() ? 1e4 : 8.0) / zoom_;
    zoom_ *= factor;
    const qreal down = icicle() ? 1 : factor;
    picture_.pitch = {picture_.pitch.width() * factor, picture_.pitch.height() * down};
    const QPointF offset = picture_.origin - about;
    picture_.origin = about + QPointF(offset.x() * factor, offset.y() * down);
    setCamera(camera_ == Camera::Follow && !icicle() ? Camera::Follow : Camera::Free);
}

void TreeView::choose(TreeShape shape) {
    emit chosen();
    query_.horizon = std::max(query_.horizon, run().step());
    const auto [choices, viewable] = run().read([&](const Trace& trace) {
        const bool held = trace.tree().holds(shape.node, shape.opened);
        return std::pair(trace.tree().pathTo(held ? shape.node : 0),
                         held && trace.viewableUpTo(shape.moment) == shape.moment);
    });
    QStringList names;
    for (const Choice choice : choices) {
        names << files::words({{"%1"}, {choice}}, run().namer());
    }
    if (viewable) {
        run().seek(shape.moment);
    }
    tupleStep_ = run().step();
    setTuple((viewable ? tr("Choices: (%1)") : tr("That moment is folded away. Its choices: (%1)"))
                 .arg(names.join(", ")));
    invalidate();
}

void TreeView::toggleFold(TreeShape shape) {
    Folding::Wish wish = Folding::Wish::Folded;
    if (shape.kind != TreeShape::Kind::Node) {
        wish = shape.kind == TreeShape::Kind::Fold ? Folding::Wish::Unfolded
                                                   : Folding::Wish::Unbundled;
    }
    query_.foldings[shape.node] = {shape.opened, wish};
    invalidate();
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    panning_ = false;
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - pressedAt_;
    panning_ = panning_ || moved.manhattanLength() > look().scaled(6);
    if (panning_) {
        picture_.origin += moved;
        pressedAt_ = event->position();
        setCamera(Camera::Free);
    }
}

void TreeView::mouseReleaseEvent(QMouseEvent* event) {
    const TreeShape* shape = picture_.shapeAt(event->position(), look().scaled(22));
    if (panning_ || shape == nullptr || !ready()) {
        return;
    }
    const bool right = event->button() == Qt::RightButton;
    if (right || shape->kind != TreeShape::Kind::Node) {
        toggleFold(*shape);
    }
    if (!right && shape->kind != TreeShape::Kind::Bundle) {
        choose(*shape);
    }
}

void TreeView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

/// Up goes to the parent, down to the first child, and left and right to the siblings.
void TreeView::walk(int key) {
    const std::vector<TreeShape>& shapes = picture_.shapes;
    const auto here = std::ranges::find_if(
        shapes, [&](const TreeShape& shape) { return picture_.isCurrent(shape); });
    if (here == shapes.end()) {
        return;
    }
    auto place = here - shapes.begin();
    if (key == Qt::Key_F) {
        toggleFold(*here);
        return;
    }
    if (key == Qt::Key_Up) {
        place = here->parent;
    } else if (key == Qt::Key_Down) {
        place = std::ranges::find(shapes, place, &TreeShape::parent) - shapes.begin();
    } else {
        place += key == Qt::Key_Left ? -1 : 1;
    }
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (place >= 0 && place < std::ssize(shapes) &&
        (!sideways || shapes[place].parent == here->parent) &&
        shapes[place].kind != TreeShape::Kind::Untried) {
        shapes[place].kind == TreeShape::Kind::Bundle ? toggleFold(shapes[place])
                                                      : choose(shapes[place]);
    }
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1 / 1.3 : 1.3, picture_.area.center());
    } else if (ready() && (key == Qt::Key_F || (key >= Qt::Key_Left && key <= Qt::Key_Down))) {
        walk(key);
    } else {
        event->ignore();
    }
}

} // namespace tansaku
