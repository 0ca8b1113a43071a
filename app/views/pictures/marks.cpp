#include "app/views/pictures/marks.h"

namespace tansaku {
namespace {

void paintWedges(QPainter& painter, const Look& look, const QRectF& box, std::uint32_t wedges,
                 int count) {
    // Qt counts sixteenths of a degree, anticlockwise from the right.
    constexpr int turn = 360 * 16;
    painter.setPen(Qt::NoPen);
    for (int colour = 1; colour <= std::min(count, 32); ++colour) {
        if (((wedges >> (colour - 1)) & 1U) != 0) {
            painter.setBrush(look.distinctColour(colour));
            painter.drawPie(box, (turn / 4) - (turn * colour / count), turn / count);
        }
    }
    painter.setBrush(look.card);
    painter.drawEllipse(squareAbout(box.center(), box.width() * 0.27));
}

} // namespace

QColor shadeOf(const Look& look, Tone tone) {
    const std::array shades{look.accentSoft, look.paper, look.activeSoft, look.goodSoft,
                            look.badSoft};
    return shades.at(static_cast<std::size_t>(tone));
}

QPen linkPen(const Look& look, const Graph::Link& link, qreal unit) {
    QColor colour = link.tone == Tone::Faint ? withAlpha(look.faint, 0.33) : look.faint;
    if (link.colour != 0) {
        colour = look.distinctColour(link.colour);
    } else if (standsOut(link.tone)) {
        colour = look.colourOf(link.tone);
    }
    QPen pen(colour, unit * link.weight * (standsOut(link.tone) ? 1.9 : 1.1));
    pen.setCapStyle(link.dashed ? Qt::FlatCap : Qt::RoundCap);
    if (link.dashed) {
        // Dashes of one length at any width, and short enough for a short link to have two.
        pen.setDashPattern({3.2 * unit / pen.widthF(), 2.4 * unit / pen.widthF()});
    }
    return pen;
}

void paintStrike(QPainter& painter, const QRectF& box, const QColor& colour, qreal unit) {
    painter.setPen(QPen(colour, 1.2 * unit, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(box.bottomLeft(), box.topRight());
}

void paintVertexShape(QPainter& painter, const Look& look, const QRectF& box,
                      const Graph::Vertex& vertex, int wedgeCount, qreal unit) {
    using Style = Graph::Vertex::Style;
    const auto paintShape = [&](const QRectF& bounds, const QPen& pen, const QBrush& brush) {
        painter.setPen(pen);
        painter.setBrush(brush);
        vertex.square ? painter.drawRect(bounds) : painter.drawEllipse(bounds);
    };
    const QColor colour =
        vertex.colour != 0 ? look.distinctColour(vertex.colour) : look.colourOf(vertex.tone);
    // Where the colours inside mean something else, the tone is a ring round them.
    const bool ringed = standsOut(vertex.tone) && (vertex.colour != 0 || vertex.wedges != 0);
    if (ringed) {
        paintShape(squareAbout(box.center(), (box.width() / 2) + (2.4 * unit)),
                   QPen(look.colourOf(vertex.tone), 2.2 * unit), look.card);
    }
    if (vertex.style == Style::Solid) {
        paintShape(box, Qt::NoPen, colour);
        painter.setPen(look.card);
    } else if (vertex.style == Style::Struck) {
        paintShape(box, QPen(colour, unit), blend(look.card, colour, 0.14F));
        paintStrike(painter, squareAbout(box.center(), box.width() * 0.42), colour, unit);
    } else if (vertex.wedges != 0) {
        paintShape(box, QPen(look.faint, 0.8 * unit), look.card);
        paintWedges(painter, look, box, vertex.wedges, wedgeCount);
        painter.setPen(look.ink);
    } else {
        paintShape(box, QPen(colour, unit * (standsOut(vertex.tone) ? 2.2 : 1.4)), look.card);
        painter.setPen(look.ink);
    }
}

} // namespace tansaku
