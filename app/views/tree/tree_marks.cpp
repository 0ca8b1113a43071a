#include "app/views/tree/tree_marks.h"

#include "app/files/words.h"
#include "app/views/tree/tree_picture.h"

namespace tansaku {
namespace {

using files::translate;

QPolygonF keyTriangle(const Look& look, QPointF centre) {
    return {{centre + (QPointF(0, -6) * look.scale), centre + (QPointF(7, 6) * look.scale),
             centre + (QPointF(-7, 6) * look.scale)}};
}

/// The edge that leads to a node of the key.
void paintStub(QPainter& painter, const Look& look, QPointF centre, const QPen& pen) {
    painter.setPen(pen);
    painter.drawLine(centre + (QPointF(-8, -8) * look.scale), centre);
}

KeyRow::Entry stateEntry(NodeState state, bool ranked = false) {
    return {stateName(state, ranked), [state](QPainter& painter, const Look& look, QPointF centre) {
                if (state == NodeState::Solution) {
                    paintStub(painter, look, centre, QPen(look.good, look.scaled(2)));
                }
                paintNodeMark(painter, centre, look.scaled(5), state, nodeColour(look, state));
            }};
}

KeyRow::Entry foldEntry() {
    return {translate("Tree", "folded"), [](QPainter& painter, const Look& look, QPointF centre) {
                paintFoldMark(painter, keyTriangle(look, centre), look.faint);
            }};
}

} // namespace

QColor nodeColour(const Look& look, NodeState state) {
    const std::array colours{look.accent, look.faint, look.bad, look.good, look.bad};
    return colours.at(static_cast<std::size_t>(state));
}

QColor tooThinColour(const Look& look) {
    return blend(look.card, look.faint, 0.2F);
}

QString stateName(NodeState state, bool ranked) {
    const std::array names{translate("Tree", "live"), translate("Tree", "dead"),
                           translate("Tree", "pruned"),
                           ranked ? translate("Tree", "record") : translate("Tree", "solution"),
                           translate("Tree", "failed")};
    return names.at(static_cast<std::size_t>(state));
}

void paintNodeMark(QPainter& painter, QPointF centre, qreal radius, NodeState state,
                   const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (state == NodeState::Pruned) {
        painter.fillRect(QRectF(centre, centre) + (QMarginsF(1, 1, 1, 1) * radius * 0.8), colour);
    } else if (state == NodeState::Solution) {
        const qreal reach = std::max(radius * 1.3, 3.5);
        painter.drawPolygon(QPolygonF({centre + QPointF(0, -reach), centre + QPointF(reach, 0),
                                       centre + QPointF(0, reach), centre + QPointF(-reach, 0)}));
    } else if (state == NodeState::Failed) {
        const qreal arm = radius * 0.75;
        painter.setPen(QPen(colour, std::max(radius * 0.42, 1.0), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
        painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
    } else {
        const qreal size = radius * (state == NodeState::Dead ? 0.7 : 1);
        painter.drawEllipse(centre, size, size);
    }
}

void paintRing(QPainter& painter, const Look& look, QPointF centre, qreal radius) {
    painter.setPen(QPen(look.active, look.scaled(1.5)));
    painter.setBrush(look.activeSoft);
    painter.drawEllipse(centre, ringRadius(radius), ringRadius(radius));
}

void paintUntriedMark(QPainter& painter, const Look& look, QPointF centre, qreal radius) {
    painter.setPen(QPen(look.faint, 1));
    painter.setBrush(look.card);
    painter.drawEllipse(centre, radius * 0.85, radius * 0.85);
}

void paintFoldMark(QPainter& painter, const QPolygonF& triangle, const QColor& colour) {
    painter.setPen(QPen(withAlpha(colour, 0.8), 1));
    painter.setBrush(withAlpha(colour, 0.3));
    painter.drawPolygon(triangle);
}

QBrush stripes(const QColor& colour) {
    return {colour, Qt::BDiagPattern};
}

std::vector<KeyRow::Entry> treeKey(bool ranked) {
    return {stateEntry(NodeState::Live),
            {translate("Tree", "expanding"),
             [](QPainter& painter, const Look& look, QPointF centre) {
                 paintRing(painter, look, centre, look.scaled(3.5));
                 paintNodeMark(painter, centre, look.scaled(3.5), NodeState::Live, look.active);
             }},
            stateEntry(NodeState::Dead),
            stateEntry(NodeState::Pruned),
            stateEntry(NodeState::Failed),
            stateEntry(NodeState::Solution, ranked),
            {translate("Tree", "untried"),
             [](QPainter& painter, const Look& look, QPointF centre) {
                 paintUntriedMark(painter, look, centre, look.scaled(5.5));
             }},
            foldEntry()};
}

std::vector<KeyRow::Entry> icicleKey(const Look& look, bool ranked) {
    return {KeyRow::swatch(stateName(NodeState::Live), look.accent),
            KeyRow::swatch(translate("Tree", "expanding"), look.active),
            KeyRow::swatch(stateName(NodeState::Dead), blend(look.card, look.faint, 0.5F)),
            KeyRow::swatch(translate("Tree", "dead end"), look.bad),
            KeyRow::swatch(ranked ? translate("Tree", "leads to a record")
                                  : translate("Tree", "leads to a solution"),
                           look.good),
            KeyRow::swatch(translate("Tree", "too thin to draw"), tooThinColour(look))};
}

std::vector<KeyRow::Entry> overlayKey(std::array<int, 2> colours, bool ranked) {
    const auto only = [&](int run) {
        return KeyRow::Entry{
            translate("Tree", "only lane %1").arg(colours.at(run)),
            [run, number = colours.at(run)](QPainter& painter, const Look& look, QPointF centre) {
                const QColor colour = look.distinctColour(number);
                painter.setPen(QPen(colour, 1, run == 0 ? Qt::SolidLine : Qt::DashLine));
                painter.setBrush(run == 0 ? QBrush(withAlpha(colour, 0.55)) : stripes(colour));
                painter.drawPolygon(keyTriangle(look, centre));
            }};
    };
    return {{translate("Tree", "tried by both"),
             [](QPainter& painter, const Look& look, QPointF centre) {
                 painter.setPen(QPen(look.ink, 1));
                 painter.setBrush(withAlpha(look.ink, 0.55));
                 painter.drawPolygon(keyTriangle(look, centre));
             }},
            only(0),
            only(1),
            {translate("Tree", "pruned by the lane of its colour"),
             [number = colours[1]](QPainter& painter, const Look& look, QPointF centre) {
                 paintNodeMark(painter, centre, look.scaled(5), NodeState::Pruned,
                               look.distinctColour(number));
             }},
            stateEntry(NodeState::Solution, ranked)};
}

} // namespace tansaku
