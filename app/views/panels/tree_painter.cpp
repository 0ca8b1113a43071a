#include "app/views/panels/tree_painter.h"

#include "app/files/words.h"
#include "app/studio/figures.h"
#include "app/views/painted_view.h"

#include <QCoreApplication>

#include <ranges>

namespace tansaku {
namespace {

using Kind = TreeShape::Kind;
using Place = std::pair<QPointF, Qt::Alignment>;

QColor colourOf(const Look& look, NodeState state) {
    const std::array colours{look.accent, look.faint, look.bad, look.good, look.bad};
    return colours.at(static_cast<std::size_t>(state));
}

/// Shape tells the state as well as colour: a disc, a small disc, a square or a diamond.
void paintNode(QPainter& painter, const Look& look, QPointF centre, qreal radius, NodeState state,
               bool expanding) {
    const QColor colour =
        expanding && state == NodeState::Live ? look.active : colourOf(look, state);
    if (expanding) {
        const qreal halo = std::max(radius * 1.75, look.scaled(6));
        painter.setPen(QPen(look.active, look.scaled(1.5)));
        painter.setBrush(look.activeSoft);
        painter.drawEllipse(centre, halo, halo);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (state == NodeState::Pruned) {
        painter.fillRect(QRectF(centre, centre) + (QMarginsF(1, 1, 1, 1) * radius * 0.8), colour);
    } else if (state == NodeState::Solution) {
        const qreal reach = std::max(radius * 1.35, look.scaled(4));
        painter.drawPolygon(QPolygonF({centre + QPointF(0, -reach), centre + QPointF(reach, 0),
                                       centre + QPointF(0, reach), centre + QPointF(-reach, 0)}));
    } else {
        const qreal size = radius * (state == NodeState::Dead ? 0.72 : 1);
        painter.drawEllipse(centre, size, size);
    }
}

class TreePainter {
public:
    TreePainter(QPainter& painter, const TreePicture& picture, const Look& look, const Namer& namer)
        : painter_(painter), picture_(picture), look_(look), namer_(namer),
          radius_(std::clamp(std::min(picture.pitch.width() * 0.36, picture.pitch.height() * 0.26),
                             1.2, look.scaled(10))),
          seen_(picture.area + (QMarginsF(1, 1, 1, 1) * look.scaled(40))) {}

    void paintTidy() {
        paintEdges();
        std::vector<const TreeShape*> visible;
        for (const TreeShape& shape : picture_.shapes) {
            if (seen_.contains(picture_.positionOf(shape))) {
                visible.push_back(&shape);
            }
        }
        // Drawn last and labelled first: the current node, then its path, then the large folds.
        std::ranges::stable_sort(visible, {}, [&](const TreeShape* shape) {
            return std::tuple(picture_.isCurrent(*shape), shape->onPath, shape->count);
        });
        for (const TreeShape* shape : visible) {
            painter_.setOpacity(shape->ahead ? 0.3 : 1);
            paintShape(*shape);
            taken_.push_back(outlineOf(*shape));
        }
        painter_.setOpacity(1);
        for (const TreeShape* shape :
             visible | std::views::reverse | std::views::take(picture_.mostLabels)) {
            label(*shape);
        }
    }

    void paintIcicle() {
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.setFont(look_.smallFont());
        for (const TreeShape& shape : picture_.shapes) {
            QRectF block(0, 0, std::max(shape.width * picture_.pitch.width(), 1.5),
                         picture_.pitch.height());
            block.moveCenter(picture_.positionOf(shape));
            if (!block.intersects(picture_.area)) {
                continue;
            }
            block = block.intersected(picture_.area);
            block.adjust(0, 0, block.width() > 3 ? -1 : 0, block.height() > 3 ? -1 : 0);
            QColor colour = shape.fruitful ? look_.good : colourOf(look_, shape.state);
            const bool quiet = shape.ahead || shape.state == NodeState::Dead;
            colour = picture_.isCurrent(shape) ? look_.active : withAlpha(colour, quiet ? 0.4 : 1);
            painter_.fillRect(block, colour);
            if (block.height() >= look_.scaled(15) && block.width() > look_.scaled(44)) {
                painter_.setPen(quiet ? look_.ink : look_.card);
                labelBlock(shape, block);
            }
        }
    }

private:
    void labelBlock(const TreeShape& shape, const QRectF& block) {
        const QString count = grouped(shape.count);
        const QString name = shape.choice ? nameOf(shape) : count;
        const QString both = shape.choice && shape.count > 1 ? name + " · " + count : name;
        const auto fits = [&](const QString& text) {
            return labelBox(painter_, {}, {}, text).width() < block.width() - 4;
        };
        drawLabel(painter_, block.center(), Qt::AlignCenter,
                  fits(both) ? both : (fits(name) ? name : QString()));
    }

    [[nodiscard]] QString nameOf(const TreeShape& shape) const {
        return files::words({{"%1"}, {*shape.choice}}, namer_);
    }

    [[nodiscard]] static bool isTriangle(const TreeShape& shape) {
        return shape.kind == Kind::Fold || shape.kind == Kind::Bundle;
    }

    [[nodiscard]] QRectF outlineOf(const TreeShape& shape) const {
        const QPointF centre = picture_.positionOf(shape);
        if (!isTriangle(shape)) {
            return QRectF(centre, centre) +
                   (QMarginsF(1, 1, 1, 1) * radius_ * (picture_.isCurrent(shape) ? 1.75 : 1));
        }
        const qreal width =
            std::min(shape.width * picture_.pitch.width() * 0.85, radius_ * 2.6 * shape.width);
        return {centre.x() - (width / 2), centre.y() - radius_, width,
                std::min(width * 0.9, picture_.pitch.height() * 0.8)};
    }

    void paintEdges() {
        std::array<QList<QLineF>, 3> edges;
        for (const TreeShape& shape : picture_.shapes | std::views::drop(1)) {
            const QPointF lift(0, isTriangle(shape) ? radius_ : 0);
            const QLineF edge(picture_.positionOf(picture_.shapes[shape.parent]),
                              picture_.positionOf(shape) - lift);
            if (QRectF(edge.p1(), edge.p2())
                    .normalized()
                    .adjusted(-1, -1, 1, 1)
                    .intersects(picture_.area)) {
                edges[shape.onPath ? 2
                                   : static_cast<int>(shape.kind == Kind::Untried || shape.ahead)]
                    .append(edge);
            }
        }
        // Hairlines take the painter's fast path, which matters with a thousand edges.
        const qreal thin = edges[0].size() > 150 ? 1 : look_.scaled(1.2);
        const std::array pens{QPen(look_.faint, thin), QPen(look_.faint, 1, Qt::DashLine),
                              QPen(look_.accent, std::clamp(radius_ * 0.4, 1.5, look_.scaled(3)))};
        for (std::size_t kind = 0; kind < edges.size(); ++kind) {
            painter_.setPen(pens[kind]);
            painter_.drawLines(edges[kind]);
        }
    }

    void paintShape(const TreeShape& shape) {
        const QPointF centre = picture_.positionOf(shape);
        if (shape.kind == Kind::Node) {
            // The cursor rests on the root of a finished search, which expands nothing.
            const bool over = shape.parent < 0 && shape.state == NodeState::Dead;
            paintNode(painter_, look_, centre, radius_, shape.state,
                      picture_.isCurrent(shape) && !over);
        } else if (shape.kind == Kind::Untried) {
            painter_.setPen(QPen(look_.faint, 1));
            painter_.setBrush(look_.card);
            painter_.drawEllipse(centre, radius_ * 0.85, radius_ * 0.85);
        } else {
            const QRectF box = outlineOf(shape);
            const QColor spent = shape.state == NodeState::Live ? look_.accent : look_.bad;
            painter_.setPen(picture_.isCurrent(shape) ? QPen(look_.active, look_.scaled(2))
                                                      : QPen(Qt::NoPen));
            painter_.setBrush(withAlpha(shape.fruitful ? look_.good : spent, 0.4));
            const qreal top = shape.kind == Kind::Bundle ? box.width() * 0.2 : 0;
            painter_.drawPolygon(QPolygonF({QPointF(centre.x() - top, box.top()),
                                            QPointF(centre.x() + top, box.top()), box.bottomRight(),
                                            box.bottomLeft()}));
        }
    }

    void label(const TreeShape& shape) {
        const QRectF outline = outlineOf(shape);
        const QPointF below(outline.center().x(), outline.bottom());
        const QPointF right(outline.right() + 3, outline.top() + (radius_ * 0.6));
        const QPointF left(outline.left() - 3, right.y());
        painter_.setFont(
            look_.smallFont(picture_.isCurrent(shape) ? QFont::DemiBold : QFont::Normal));
        painter_.setPen(shape.onPath ? look_.ink : look_.muted);
        if (shape.count > 1) {
            place((shape.kind == Kind::Untried ? "+" : "") + grouped(shape.count),
                  {{below, Qt::AlignBottom}});
        }
        if (shape.choice && (shape.onPath || picture_.pitch.width() > look_.scaled(26))) {
            const bool leaf = shape.state == NodeState::Pruned || shape.kind == Kind::Untried;
            // The side away from the parent is clear of the edge that comes in.
            const bool leftwards = shape.centre < picture_.shapes[shape.parent].centre;
            const Place outer =
                leftwards ? Place{left, Qt::AlignLeft} : Place{right, Qt::AlignRight};
            const Place inner =
                leftwards ? Place{right, Qt::AlignRight} : Place{left, Qt::AlignLeft};
            const Place under{below, Qt::AlignBottom};
            place(nameOf(shape), {leaf ? under : outer, outer, inner, under});
        }
    }

    /// Draws the text at the first of these places where it covers nothing.
    void place(const QString& text, std::initializer_list<Place> places) {
        for (const auto& [anchor, alignment] : places) {
            const QRectF box = labelBox(painter_, anchor, alignment, text).adjusted(-1, 1, 1, -1);
            if (picture_.area.contains(box) &&
                std::ranges::none_of(taken_,
                                     [&](const QRectF& other) { return other.intersects(box); })) {
                painter_.fillRect(box, withAlpha(look_.card, 0.8));
                taken_.push_back(drawLabel(painter_, anchor, alignment, text));
                return;
            }
        }
    }

    QPainter& painter_;
    const TreePicture& picture_;
    const Look& look_;
    const Namer& namer_;
    qreal radius_;
    QRectF seen_;
    std::vector<QRectF> taken_;
};

} // namespace

const TreeShape* TreePicture::shapeAt(QPointF point, qreal reach) const {
    const TreeShape* nearest = nullptr;
    for (const TreeShape& shape : shapes) {
        const QPointF offset = point - positionOf(shape);
        const qreal distance = std::hypot(offset.x(), offset.y());
        if (icicle && std::abs(offset.x()) * 2 <= shape.width * pitch.width() &&
            std::abs(offset.y()) * 2 <= pitch.height()) {
            return &shape;
        }
        if (!icicle && shape.kind != Kind::Untried && distance < reach) {
            reach = distance;
            nearest = &shape;
        }
    }
    return nearest;
}

void paintTree(QPainter& painter, const TreePicture& picture, const Look& look,
               const Namer& namer) {
    painter.save();
    painter.setClipRect(picture.area);
    TreePainter tree(painter, picture, look, namer);
    if (picture.icicle) {
        tree.paintIcicle();
    } else {
        tree.paintTidy();
    }
    painter.restore();
}

void paintTreeLegend(QPainter& painter, const QRectF& row, const Look& look) {
    const std::array<std::tuple<NodeState, bool, QString>, 5> entries{{
        {NodeState::Live, false, QCoreApplication::translate("Tree", "live")},
        {NodeState::Live, true, QCoreApplication::translate("Tree", "expanding")},
        {NodeState::Dead, false, QCoreApplication::translate("Tree", "dead")},
        {NodeState::Pruned, false, QCoreApplication::translate("Tree", "pruned")},
        {NodeState::Solution, false, QCoreApplication::translate("Tree", "solution")},
    }};
    const qreal unit = std::min(look.scale, row.width() / 380);
    painter.setFont(look.font(12.5 * unit));
    qreal left = row.left();
    for (const auto& [state, expanding, name] : entries) {
        paintNode(painter, look, {left + (8 * unit), row.center().y()}, (expanding ? 4 : 5) * unit,
                  state, expanding);
        painter.setPen(look.muted);
        left = drawLabel(painter, {left + (19 * unit), row.center().y()}, Qt::AlignRight, name)
                   .right() +
               (10 * unit);
    }
}

} // namespace tansaku
