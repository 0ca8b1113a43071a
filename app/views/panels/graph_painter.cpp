#include "app/views/panels/graph_painter.h"

#include "app/files/words.h"
#include "app/views/painted_view.h"

#include <cmath>

namespace tansaku {
namespace {

constexpr qreal labelSize = 12;
constexpr qreal keyPitch = 17;

bool isMarked(Tone tone) {
    return tone > Tone::Faint;
}

QRectF squareAbout(QPointF centre, qreal reach) {
    return QRectF(centre, centre) + (QMarginsF(1, 1, 1, 1) * reach);
}

QPen penOf(const Look& look, const Graph::Link& link, bool crowded) {
    const Qt::PenStyle style = link.dashed ? Qt::DashLine : Qt::SolidLine;
    if (link.colour != 0) {
        return {look.distinctColour(link.colour), look.scaled(isMarked(link.tone) ? 2 : 1), style};
    }
    if (isMarked(link.tone)) {
        return {look.colourOf(link.tone), look.scaled(1.8), style};
    }
    return {link.tone == Tone::Faint ? look.line : withAlpha(look.faint, crowded ? 0.4 : 1),
            look.scaled(1), style};
}

qreal sampleWidth(const Look& look, const Legend& entry) {
    if (entry.shape == Legend::Shape::None) {
        return 0;
    }
    return look.scaled(entry.shape < Legend::Shape::Line ? 13 : 22);
}

/// `left` is halfway up the entry's first line.
void paintSample(QPainter& painter, const Look& look, QPointF left, const Legend& entry) {
    const QRectF box = squareAbout(left + QPointF(look.scaled(4.5), 0), look.scaled(4.5));
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.colourOf(entry.tone));
    if (entry.shape == Legend::Shape::Dot) {
        painter.drawEllipse(box);
    } else if (entry.shape == Legend::Shape::Square) {
        painter.drawRect(box);
    } else if (entry.shape != Legend::Shape::None) {
        painter.setPen(penOf(
            look, {.tone = entry.tone, .dashed = entry.shape == Legend::Shape::Dashes}, false));
        painter.drawLine(left, left + QPointF(look.scaled(17), 0));
    }
    painter.setPen(look.muted);
}

/// The key in the room that a round picture leaves on its right.
void paintKeyColumn(QPainter& painter, const Look& look, QRectF area,
                    const std::vector<Legend>& key) {
    painter.setFont(look.font(look.scaled(labelSize)));
    const qreal middle = QFontMetricsF(painter.font()).height() / 2;
    for (const Legend& entry : key) {
        paintSample(painter, look, area.topLeft() + QPointF(0, middle), entry);
        QRectF taken;
        painter.drawText(area.adjusted(sampleWidth(look, entry), 0, 0, 0), Qt::TextWordWrap,
                         files::words(entry.meaning), &taken);
        area.setTop(taken.bottom() + look.scaled(8));
    }
}

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const Look& look, const QRectF& bounds, const Graph& graph)
        : painter_(painter), look_(look), graph_(graph), bounds_(bounds),
          area_(bounds - (QMarginsF(1, 1, 1, 1) * look.scaled(13))) {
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
        // What is marked lies on top, and gets the first claim on room for its label.
        for (const bool marked : {false, true}) {
            for (const Graph::Link& link : graph_.links) {
                if (isMarked(link.tone) == marked) {
                    paintLink(link);
                }
            }
        }
        for (const bool marked : {false, true}) {
            for (const Graph::Vertex& vertex : graph_.vertices) {
                if (isMarked(vertex.tone) == marked && vertex.size > 0) {
                    paintVertex(vertex);
                }
            }
        }
        painter_.setFont(look_.font(look_.scaled(labelSize)));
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
        const QPen pen = penOf(look_, link, graph_.links.size() > 300);
        painter_.setPen(pen);
        painter_.drawLine(line);
        if (graph_.directed && line.length() > radius_ * 3) {
            drawArrowHead(painter_, line.p1(),
                          line.pointAt(1 - (radius_ * to.size / line.length())), radius_ * 0.8,
                          pen.color());
        }
    }

    void paintVertex(const Graph::Vertex& vertex) {
        const QRectF box = boxOf(vertex);
        const bool ringed = vertex.colour != 0 && isMarked(vertex.tone);
        painter_.setPen(ringed ? QPen(look_.colourOf(vertex.tone), look_.scaled(2.5))
                               : QPen(Qt::NoPen));
        painter_.setBrush(vertex.colour != 0 ? look_.distinctColour(vertex.colour)
                                             : look_.colourOf(vertex.tone));
        vertex.square ? painter_.drawRect(box) : painter_.drawEllipse(box);
        if (!vertex.label.empty() && isShort(vertex) && box.width() >= look_.scaled(11)) {
            const QString label = QString::fromStdString(vertex.label);
            const qreal share = std::array{0.75, 0.6, 0.46}.at(label.size() - 1);
            painter_.setFont(look_.font(box.width() * share, QFont::DemiBold));
            painter_.setPen(look_.card);
            drawLabel(painter_, box.center(), Qt::AlignCenter, label);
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
        box.moveLeft(std::max(bounds_.left(), std::min(box.left(), bounds_.right() - box.width())));
        box.moveTop(std::max(bounds_.top(), std::min(box.top(), bounds_.bottom() - box.height())));
        if (std::ranges::any_of(written_,
                                [&](const QRectF& other) { return other.intersects(box); })) {
            return false;
        }
        written_.push_back(box);
        painter_.fillRect(box, withAlpha(look_.card, 0.75));
        painter_.setPen(colour);
        drawLabel(painter_, box.center(), Qt::AlignCenter, words);
        return true;
    }

    QPainter& painter_;
    const Look& look_;
    const Graph& graph_;
    QRectF bounds_;
    /// Where the unit square lies.
    QRectF area_;
    qreal radius_ = 0;
    float rightmost_ = 0;
    std::vector<QRectF> written_;
};

} // namespace

QRectF paintKey(QPainter& painter, const Look& look, const QRectF& area,
                const std::vector<Legend>& key) {
    if (key.empty()) {
        return area;
    }
    painter.setFont(look.font(look.scaled(labelSize)));
    std::vector<QPointF> places;
    QPointF pen(0, look.scaled(keyPitch));
    for (const Legend& entry : key) {
        const qreal width = sampleWidth(look, entry) +
                            labelBox(painter, {}, {}, files::words(entry.meaning)).width();
        if (pen.x() > 0 && pen.x() + width > area.width()) {
            pen = {0, pen.y() + look.scaled(keyPitch)};
        }
        places.push_back(pen - QPointF(0, look.scaled(keyPitch / 2)));
        pen.rx() += width + look.scaled(12);
    }
    const QRectF rest = area.adjusted(0, 0, 0, -pen.y());
    for (std::size_t index = 0; index < key.size(); ++index) {
        const QPointF left = rest.bottomLeft() + places[index];
        paintSample(painter, look, left, key[index]);
        drawLabel(painter, left + QPointF(sampleWidth(look, key[index]), 0), Qt::AlignRight,
                  files::words(key[index].meaning));
    }
    return rest;
}

void paintGraph(QPainter& painter, const Look& look, const QRectF& area, const Graph& graph,
                const Namer& namer) {
    QRectF rest = area;
    if (graph.round && !graph.key.empty() && area.width() - area.height() >= look.scaled(100)) {
        rest.setWidth(std::max(area.height(), area.width() - look.scaled(170)));
        paintKeyColumn(painter, look,
                       area.adjusted(rest.width() + look.scaled(6), look.scaled(8), 0, 0),
                       graph.key);
    } else {
        rest = paintKey(painter, look, area, graph.key);
    }
    GraphPainter(painter, look, rest, graph).paint(namer);
}

} // namespace tansaku
