#include "app/views/exercises/paper_tree_painter.h"

#include "app/views/painted_view.h"

#include <QPainter>

#include <algorithm>

namespace tansaku::exercises {
namespace {

constexpr qreal paperNodeRadius = 10.5;
constexpr qreal paperLabelHeight = 13;
constexpr qreal widestLeafPitch = 104;

/// Leaves stand one apart, and a parent midway over its children.
class PaperLayout {
public:
    explicit PaperLayout(const PaperTree& tree) : places(tree.nodes.size()), tree_(tree) {
        place(0, 0);
    }

    /// Across in leaves, and down in levels.
    std::vector<QPointF> places;

private:
    qreal place(int node, int level) {
        std::vector<qreal> below;
        for (int child = node + 1; child < std::ssize(tree_.nodes); ++child) {
            if (tree_.nodes[child].parent == node) {
                below.push_back(place(child, level + 1));
            }
        }
        places[node] = {below.empty() ? leaves_++ : (below.front() + below.back()) / 2,
                        static_cast<qreal>(level)};
        return places[node].x();
    }

    const PaperTree& tree_;
    int leaves_ = 0;
};

void paintSign(QPainter& painter, const Look& look, PaperTree::Sign sign, QPointF centre) {
    if (sign == PaperTree::Sign::DeadEnd) {
        painter.setPen(QPen(look.bad, 1.8, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre + QPointF(-3.5, -3.5), centre + QPointF(3.5, 3.5));
        painter.drawLine(centre + QPointF(-3.5, 3.5), centre + QPointF(3.5, -3.5));
    } else if (sign == PaperTree::Sign::Solution) {
        painter.setPen(QPen(look.good, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(
            QPolygonF{centre + QPointF(-4, 0), centre + QPointF(-1, 4), centre + QPointF(5, -5)});
    }
}

} // namespace

qreal levelPitchOf(const PaperTree& tree) {
    const bool numbered = std::ranges::any_of(
        tree.nodes, [](const PaperTree::Node& node) { return !node.number.isEmpty(); });
    return 56 + (numbered ? paperLabelHeight : 0);
}

void paintPaperTree(QPainter& painter, const Look& look, const PaperTree& tree,
                    const QRectF& area) {
    const int leaves = tree.leafCount();
    const qreal across = std::min(widestLeafPitch, area.width() / leaves);
    const qreal down = levelPitchOf(tree);
    const PaperLayout layout(tree);
    const auto centreOf = [&](int node) {
        const QPointF place = layout.places[node];
        return QPointF(area.center().x() + ((place.x() - ((leaves - 1) / 2.0)) * across),
                       area.top() + paperNodeRadius + 2 + (place.y() * down));
    };
    for (int place = 0; place < std::ssize(tree.nodes); ++place) {
        const PaperTree::Node& node = tree.nodes[place];
        const QPointF centre = centreOf(place);
        if (node.parent >= 0) {
            const int labels = tree.nodes[node.parent].number.isEmpty() ? 1 : 2;
            painter.setPen(QPen(look.faint, 0.9));
            painter.drawLine(centreOf(node.parent) +
                                 QPointF(0, paperNodeRadius + 3 + (labels * paperLabelHeight)),
                             centre - QPointF(0, paperNodeRadius));
        }
        painter.setPen(QPen(look.ink, 1));
        painter.setBrush(look.card);
        painter.drawEllipse(centre, paperNodeRadius, paperNodeRadius);
        painter.setFont(look.font(12, QFont::DemiBold));
        drawLabel(painter, centre, Qt::AlignCenter, node.tag);
        QPointF line = centre + QPointF(0, paperNodeRadius + 1 + (paperLabelHeight / 2));
        for (const QString& words : {node.choice, node.number}) {
            QFont font = look.font(11);
            while (font.pixelSize() > 8 &&
                   QFontMetricsF(font).horizontalAdvance(words) > across - 4) {
                font.setPixelSize(font.pixelSize() - 1);
            }
            painter.setFont(font);
            drawLabel(painter, line, Qt::AlignCenter, words);
            painter.setPen(look.accent);
            line.ry() += paperLabelHeight;
        }
        paintSign(painter, look, node.sign, centre + QPointF(paperNodeRadius + 8, 2));
    }
}

} // namespace tansaku::exercises
