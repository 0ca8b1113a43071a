#include "app/views/tree/tree_canvas.h"

#include "app/views/boards/board_painter.h"
#include "app/views/tree/tree_painter.h"

#include <QEasingCurve>

#include <cmath>

namespace tansaku {
namespace {

constexpr qreal pointingReach = 14;

/// The same for a shape in one picture and in the next, whether it is folded or not.
using Identity = std::tuple<NodeIndex, TreeShape::Kind, int>;

std::vector<Identity> identitiesOf(const TreePicture& picture) {
    std::vector<Identity> identities;
    std::vector<int> untried(picture.shapes.size());
    for (const TreeShape& shape : picture.shapes) {
        if (shape.kind == TreeShape::Kind::Untried) {
            identities.emplace_back(picture.shapes[shape.parent].node, shape.kind,
                                    untried[shape.parent]++);
        } else {
            const bool bundle = shape.kind == TreeShape::Kind::Bundle;
            identities.emplace_back(shape.node, bundle ? shape.kind : TreeShape::Kind::Node,
                                    shape.firstSibling);
        }
    }
    return identities;
}

/// A tree moves further than a piece on a board, so it takes longer.
int easingMilliseconds(const Look& look) {
    return look.easeMilliseconds * 3 / 2;
}

} // namespace

TreeCanvas::TreeCanvas(QQuickItem* parent) : RunView(parent), preview_(this) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    easing_.setInterval(16);
    connect(&easing_, &QTimer::timeout, this, [this] {
        if (easedFor_.elapsed() >= easingMilliseconds(look())) {
            easing_.stop();
            origins_.clear();
        }
        update();
    });
}

void TreeCanvas::restart() {
    foldings_.clear();
    pointAt(-1);
    picture_ = {};
    origins_.clear();
    fit();
}

void TreeCanvas::fit() {
    camera_.fit();
    followCamera();
}

void TreeCanvas::followCamera() {
    emit cameraMoved();
    invalidate();
}

int TreeCanvas::currentPlace() const {
    for (int place = 0; place < picture_.count(); ++place) {
        if (picture_.isCurrent(place)) {
            return place;
        }
    }
    return -1;
}

void TreeCanvas::snapshot() {
    const QFontMetricsF metrics(look().smallFont());
    const auto makeKey = [&] {
        key_ = KeyRow(key(look()), look(), width());
        // A key is no use to a tree that it leaves no room for.
        key_ = key_.height() > height() * 0.4 ? KeyRow() : key_;
        return boundingRect().adjusted(0, metrics.height() + 1, 0,
                                       -key_.height() - look().scaled(2));
    };
    const TreePicture before = std::exchange(picture_, take(camera_, makeKey(), look().scale));
    // The key names only the arrows that the picture has, and may need another row for them.
    const QRectF area = makeKey();
    if (area != picture_.area && picture_.count() > 0) {
        picture_ = take(camera_, area, look().scale);
    }
    if (const int place = currentPlace();
        std::exchange(showCurrentNext_, false) && place >= 0 && magnification() > 1) {
        camera_.pan(camera_.panToShow(picture_.spots[place].centre));
        picture_ = take(camera_, area, look().scale);
    }
    const QStringList ways = captions();
    const auto fitting = std::ranges::find_if(
        ways, [&](const QString& way) { return metrics.horizontalAdvance(way) <= width(); });
    caption_ = fitting == ways.end() ? QString() : *fitting;
    if (before.pointed >= 0) {
        // The card stays for as long as its node stays under the pointer.
        const int place = picture_.shapeAt(hoveredAt_, look().scaled(pointingReach));
        const TreeShape& was = before.shapes[before.pointed];
        const bool same = place >= 0 && picture_.shapes[place].node == was.node &&
                          picture_.shapes[place].kind == was.kind;
        showFactsOf(same ? place : -1);
    }
    origins_.clear();
    if (std::exchange(easeNext_, false) && easingMilliseconds(look()) > 0 && before.count() > 0 &&
        !picture_.icicle && !before.icicle) {
        startEasing(before);
    }
}

void TreeCanvas::startEasing(const TreePicture& from) {
    std::map<Identity, int> places;
    for (int place = 0; const Identity& identity : identitiesOf(from)) {
        places.emplace(identity, place++);
    }
    for (int place = 0; const Identity& identity : identitiesOf(picture_)) {
        if (const auto known = places.find(identity); known != places.end()) {
            origins_.push_back(from.spots[known->second]);
        } else {
            const QPointF parent = origins_[picture_.shapes[place].parent].centre;
            origins_.push_back({.centre = parent, .bottom = parent.y()});
        }
        ++place;
    }
    easedFor_.start();
    easing_.start();
}

void TreeCanvas::draw(QPainter& painter) {
    if (picture_.shapes.empty()) {
        return;
    }
    if (origins_.empty()) {
        paintTree(painter, picture_, look(), namer());
    } else {
        const qreal share = QEasingCurve(QEasingCurve::OutCubic)
                                .valueForProgress(static_cast<qreal>(easedFor_.elapsed()) /
                                                  std::max(easingMilliseconds(look()), 1));
        TreePicture between = picture_;
        for (int place = 0; place < between.count(); ++place) {
            TreePicture::Spot& spot = between.spots[place];
            const TreePicture::Spot& origin = origins_[place];
            spot.centre = origin.centre + ((spot.centre - origin.centre) * share);
            spot.radius = std::lerp(origin.radius, spot.radius, share);
            spot.spread = std::lerp(origin.spread, spot.spread, share);
            spot.bottom = std::lerp(origin.bottom, spot.bottom, share);
        }
        paintTree(painter, between, look(), namer());
    }
    painter.setFont(look().smallFont());
    painter.setPen(look().muted);
    drawLabel(painter, {}, Qt::AlignRight | Qt::AlignBottom, caption_);
    key_.paint(painter, look(), {0, height() - key_.height()});
}

void TreeCanvas::toggleFold(int place) {
    const TreeShape& shape = picture_.shapes[place];
    if (shape.magnified) {
        // It has no place of its own in the layout, so it opens by being looked at more closely.
        if (shape.folds()) {
            camera_.zoom(std::max(2.0, width() / 2 / std::max(picture_.spots[place].spread, 1.0)),
                         picture_.spots[place].centre);
        }
    } else if (shape.kind == TreeShape::Kind::Node) {
        foldings_[shape.node] = {shape.opened, Folding::Wish::Folded};
    } else if (shape.folds()) {
        const bool bundle = shape.kind == TreeShape::Kind::Bundle;
        foldings_[shape.node] = {shape.opened,
                                 bundle ? Folding::Wish::Unbundled : Folding::Wish::Unfolded};
    }
    // An opened node stays in sight, though the folds above it grow past it or shrink.
    for (int above = shape.parent; above >= 0 && !shape.magnified;
         above = picture_.shapes[above].parent) {
        const TreeShape& ancestor = picture_.shapes[above];
        foldings_.try_emplace(ancestor.node, Folding{ancestor.opened, Folding::Wish::Passed});
    }
    easeIn();
    followCamera();
}

void TreeCanvas::pointAt(int place) {
    if (place != picture_.pointed) {
        showFactsOf(place);
        update();
    }
}

void TreeCanvas::showFactsOf(int place) {
    picture_.pointed = place;
    preview_.show(place < 0 ? NodeFacts() : describe(place), mapToScene(hoveredAt_),
                  mapRectToScene(boundingRect()));
}

void TreeCanvas::hoverMoveEvent(QHoverEvent* event) {
    // Qt repeats the last hover at every frame, which is no one pointing at anything.
    if (std::exchange(hoveredAt_, event->position()) != event->position()) {
        const bool chosen = chosenAt_ && QLineF(*chosenAt_, hoveredAt_).length() < look().scaled(8);
        chosenAt_ = chosen ? chosenAt_ : std::nullopt;
        pointAt(picture_.area.contains(hoveredAt_) && !chosen
                    ? picture_.shapeAt(hoveredAt_, look().scaled(pointingReach))
                    : -1);
    }
}

void TreeCanvas::hoverLeaveEvent(QHoverEvent* /*event*/) {
    pointAt(-1);
}

void TreeCanvas::itemChange(ItemChange change, const ItemChangeData& value) {
    RunView::itemChange(change, value);
    if (change == ItemVisibleHasChanged) {
        pointAt(-1);
    }
}

void TreeCanvas::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    panning_ = false;
}

void TreeCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - pressedAt_;
    panning_ = panning_ || moved.manhattanLength() > look().scaled(6);
    if (panning_) {
        camera_.pan(moved);
        pressedAt_ = event->position();
        followCamera();
    }
}

void TreeCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const int place = picture_.shapeAt(event->position(), look().scaled(22));
    if (panning_ || place < 0 || picture_.shapes[place].kind == TreeShape::Kind::Untried) {
        return;
    }
    if (picture_.icicle && picture_.shapes[place].folds()) {
        zoomAt(4, event->position());
        followCamera();
    } else if (!picture_.icicle &&
               (event->button() == Qt::RightButton || picture_.shapes[place].folds())) {
        toggleFold(place);
    } else {
        chosenAt_ = event->position();
        pointAt(-1);
        choose(picture_.shapes[place]);
    }
}

/// A fold opens from its apex, so zooming in on its body dives there, and on down as it opens.
void TreeCanvas::zoomAt(qreal factor, QPointF point) {
    const qreal reach = look().scaled(pointingReach);
    const bool diving = divingAt_ && QLineF(*divingAt_, point).length() < reach;
    const bool dives =
        factor > 1 && !picture_.icicle && (diving || !picture_.hasNodeNear(point, reach));
    const std::optional<QPointF> top = dives ? picture_.foldTopNear(point.x()) : std::nullopt;
    divingAt_ = top ? std::optional(point) : std::nullopt;
    camera_.zoom(factor, top.value_or(point));
    if (top) {
        const qreal highest =
            std::min(picture_.area.top() + (2 * reach), picture_.area.center().y());
        camera_.pan({0, std::clamp(top->y(), highest, picture_.area.center().y()) - top->y()});
    }
}

void TreeCanvas::wheelEvent(QWheelEvent* event) {
    zoomAt(std::pow(1.3, event->angleDelta().y() / 120.0), event->position());
    followCamera();
}

void TreeCanvas::keyPressEvent(QKeyEvent* event) {
    const QPointF arrow = arrowStep(event->key());
    if (const int direction = zoomDirection(event->key()); direction != 0) {
        const int place = currentPlace();
        const bool seen = place >= 0 && picture_.area.contains(picture_.spots[place].centre);
        zoomAt(std::pow(1.6, direction),
               seen ? picture_.spots[place].centre : picture_.area.center());
    } else if (event->key() == Qt::Key_0) {
        camera_.fit();
    } else if (!arrow.isNull()) {
        camera_.pan(-arrow * look().scaled(60));
    } else {
        event->ignore();
        return;
    }
    easeIn();
    followCamera();
}

} // namespace tansaku
