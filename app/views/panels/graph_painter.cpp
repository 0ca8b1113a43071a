#include "app/views/panels/graph_painter.h"

#include "app/files/words.h"
#include "app/views/painted_view.h"
#include "app/views/pictures/box_painter.h"
#include "app/views/pictures/fitted_text.h"
#include "app/views/pictures/marks.h"

#include <QPainterPath>

#include <cmath>

namespace tansaku {
namespace {

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const Look& look, const QRectF& bounds, const Graph& graph)
        : painter_(painter), look_(look), graph_(graph), bounds_(bounds),
          area_(bounds - (QMarginsF(1, 1, 1, 1) * look.scaled(13))), unit_(look.scale) {
        if (graph.sheetWidth > 0 && graph.sheetHeight > 0) {
            fitSheet();
            return;
        }
        const auto shown = std::ranges::count_if(
            graph.vertices, [](const Graph::Vertex& vertex) { return vertex.size > 0; });
        const qreal spacing =
            std::sqrt(bounds.width() * bounds.height() / std::max(static_cast<qreal>(shown), 1.0));
        radius_ = std::max(1.5, std::min(spacing * 0.22, look.scaled(9)));
        for (const Graph::Vertex& vertex : graph.vertices) {
            rightmost_ = std::max(rightmost_, vertex.size > 0 ? vertex.x : 0);
        }
        if (graph.round) {
            area_ = squareAbout(area_.center(), std::min(area_.width(), area_.height()) / 2);
        }
    }

    void paint(const Namer& namer) {
        if (graph_.round) {
            painter_.setPen(QPen(look_.line, look_.scaled(2)));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(area_);
        }
        for (const Graph::Box& box : graph_.boxes) {
            paintBoxShape(painter_, look_, placeIn(area_, box.area), box, unit_);
        }
        paintInsets(painter_, look_, area_, graph_.insets, unit_);
        paintLinksAndVertices();
        for (const Graph::Box& box : graph_.boxes) {
            paintBoxText(painter_, look_, placeIn(area_, box.area), box, unit_, namer);
        }
        painter_.setFont(look_.font(12 * unit_));
        for (const Graph::Caption& caption : graph_.captions) {
            paintWords(place(caption), Qt::AlignCenter, files::words(caption.words, namer),
                       look_.muted);
        }
        for (const bool urgent : {true, false}) {
            for (const Graph::Vertex& vertex : graph_.vertices) {
                if ((vertex.tone == Tone::Active || vertex.tone == Tone::Bad) == urgent) {
                    paintOuterLabel(vertex);
                }
            }
        }
    }

private:
    /// Type and marks keep their proportions. The spaces between them may stretch a little.
    void fitSheet() {
        const QSizeF sheet(graph_.sheetWidth, graph_.sheetHeight);
        unit_ = std::min(
            {bounds_.width() / sheet.width(), bounds_.height() / sheet.height(), look_.scaled(2)});
        radius_ = 9 * unit_;
        area_.setSize(
            bounds_.size().boundedTo({sheet.width() * unit_ * 1.6, sheet.height() * unit_ * 1.25}));
        area_.moveCenter(bounds_.center());
    }

    void paintLinksAndVertices() {
        // What is marked lies on top, and gets the first claim on room for its label.
        for (const bool marked : {false, true}) {
            for (const Graph::Link& link : graph_.links) {
                if (standsOut(link.tone) == marked) {
                    paintLink(link);
                }
            }
        }
        for (const bool marked : {false, true}) {
            for (const Graph::Vertex& vertex : graph_.vertices) {
                if (standsOut(vertex.tone) == marked && vertex.size > 0) {
                    paintVertex(vertex);
                }
            }
        }
    }

    [[nodiscard]] QPointF place(const auto& point) const {
        return area_.topLeft() + QPointF(point.x * area_.width(), point.y * area_.height());
    }

    [[nodiscard]] QRectF boxOf(const Graph::Vertex& vertex) const {
        return squareAbout(place(vertex), radius_ * vertex.size);
    }

    /// A short label goes inside its vertex, or is left out where that is too small.
    static bool isShort(const Graph::Vertex& vertex) {
        return vertex.size > 0 && QString::fromStdString(vertex.label).size() <= 3;
    }

    void paintLink(const Graph::Link& link) {
        const Graph::Vertex& to = graph_.vertices.at(link.to);
        const QLineF line(place(graph_.vertices.at(link.from)), place(to));
        const qreal length = line.length();
        if (length <= 0) {
            return;
        }
        QPen pen = linkPen(look_, link, unit_);
        if (graph_.links.size() > 300 && link.tone == Tone::Plain && link.colour == 0) {
            pen.setColor(withAlpha(pen.color(), 0.4));
        }
        const QPointF bulge = QPointF(line.dy(), -line.dx()) * (link.bend * unit_ / length);
        const auto pointAt = [&](qreal share) {
            return line.pointAt(share) + (bulge * 4 * share * (1 - share));
        };
        const bool headed = link.arrow || (graph_.directed && length > radius_ * 3);
        const qreal head = link.arrow ? (4 * unit_) + (1.5 * pen.widthF()) : radius_ * 0.8;
        const qreal tip = 1 - (radius_ * to.size / length);
        // A wide line would blunt its head, so it ends inside that.
        const qreal end = headed ? std::max(0.0, tip - (0.7 * head / length)) : 1;
        if (link.bend == 0) {
            painter_.setPen(pen);
            painter_.drawLine(line.p1(), line.pointAt(end));
        } else {
            QPainterPath path(line.p1());
            path.quadTo(line.p1() + ((line.center() + (2 * bulge) - line.p1()) * end),
                        pointAt(end));
            painter_.strokePath(path, pen);
        }
        if (headed) {
            drawArrowHead(painter_, pointAt(tip - (head / length)), pointAt(tip), head,
                          pen.color());
        }
        if (link.cut) {
            const QRectF cross = squareAbout(pointAt(0.5), 3.2 * unit_);
            painter_.setPen(QPen(pen.color(), 1.8 * unit_, Qt::SolidLine, Qt::RoundCap));
            painter_.drawLine(cross.topLeft(), cross.bottomRight());
            painter_.drawLine(cross.topRight(), cross.bottomLeft());
        }
    }

    /// Whether a vertex that is painted later would hide part of this one's label.
    [[nodiscard]] bool isCovered(const Graph::Vertex& vertex) const {
        const auto turnOf = [](const Graph::Vertex& each) {
            return std::pair(standsOut(each.tone), &each);
        };
        const QRectF label = squareAbout(place(vertex), radius_ * vertex.size * 0.5);
        // A sheet has left room for every vertex.
        return graph_.sheetWidth == 0 &&
               std::ranges::any_of(graph_.vertices, [&](const Graph::Vertex& other) {
                   return turnOf(other) > turnOf(vertex) &&
                          squareAbout(place(other), radius_ * other.size * 0.8).intersects(label);
               });
    }

    void paintVertex(const Graph::Vertex& vertex) {
        const QRectF box = boxOf(vertex);
        paintVertexShape(painter_, look_, box, vertex, graph_.wedgeCount,
                         std::min(unit_, box.width() / 8));
        if (!vertex.label.empty() && isShort(vertex) && box.width() >= 11 * unit_ &&
            !isCovered(vertex)) {
            const QString label = QString::fromStdString(vertex.label);
            const qreal share = std::array{0.72, 0.54, 0.44}.at(label.size() - 1);
            painter_.setFont(look_.font(box.width() * share, QFont::DemiBold));
            drawFitted(painter_, box, label);
            written_.push_back(labelBox(painter_, box.center(), Qt::AlignCenter, label) -
                               (QMarginsF(0, 0.2, 0, 0.2) * box.width()));
        }
    }

    void paintOuterLabel(const Graph::Vertex& vertex) {
        if (isShort(vertex) || vertex.label.empty()) {
            return;
        }
        const QString label = QString::fromStdString(vertex.label);
        const QRectF box = boxOf(vertex);
        if (vertex.x == rightmost_ &&
            box.right() + labelBox(painter_, {}, {}, label).width() < bounds_.right() - 4) {
            paintWords({box.right() + 2, box.center().y()}, Qt::AlignRight, label, look_.ink);
            return;
        }
        // Links lead inwards, so the outer side is the clearer one.
        for (const bool above : {vertex.y < 0.5F, vertex.y >= 0.5F}) {
            if (paintWords({box.center().x(), above ? box.top() : box.bottom()},
                           above ? Qt::AlignTop : Qt::AlignBottom, label, look_.ink) ||
                vertex.size == 0) {
                return;
            }
        }
    }

    /// False, with nothing drawn, where other words are in the way.
    bool paintWords(QPointF anchor, Qt::Alignment side, const QString& words,
                    const QColor& colour) {
        QRectF box = labelBox(painter_, anchor, side, words).adjusted(-1, 1, 1, -1);
        box.setWidth(std::min(box.width(), bounds_.width()));
        box.moveLeft(std::max(bounds_.left(), std::min(box.left(), bounds_.right() - box.width())));
        box.moveTop(std::max(bounds_.top(), std::min(box.top(), bounds_.bottom() - box.height())));
        if (std::ranges::any_of(written_,
                                [&](const QRectF& other) { return other.intersects(box); })) {
            return false;
        }
        written_.push_back(box);
        painter_.fillRect(box, withAlpha(look_.card, 0.75));
        painter_.setPen(colour);
        drawFitted(painter_, box.adjusted(0, -2, 0, 2), words);
        return true;
    }

    QPainter& painter_;
    const Look& look_;
    const Graph& graph_;
    QRectF bounds_;
    /// Where the unit square lies.
    QRectF area_;
    /// The length that stands for one pixel.
    qreal unit_;
    qreal radius_ = 0;
    float rightmost_ = 0;
    std::vector<QRectF> written_;
};

} // namespace

void paintGraph(QPainter& painter, const Look& look, const QRectF& area, const Graph& graph,
                const Namer& namer) {
    // A picture that keeps its shape leaves room on its right in a wide panel.
    const bool sheet = graph.sheetWidth > 0 && graph.sheetHeight > 0;
    const qreal spare =
        area.width() - (area.height() * (sheet ? graph.sheetWidth / graph.sheetHeight : 1));
    const bool beside =
        !graph.key.empty() && (sheet || graph.round) && spare >= look.scaled(sheet ? 130 : 100);
    const qreal keyWidth = std::min(spare, look.scaled(176)) - look.scaled(12);
    const QRectF rest = beside ? paintKeyBeside(painter, look, area, keyWidth, graph.key)
                               : paintKey(painter, look, area, graph.key);
    GraphPainter(painter, look, rest, graph).paint(namer);
}

} // namespace tansaku
