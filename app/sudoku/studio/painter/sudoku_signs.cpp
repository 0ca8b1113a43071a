#include "app/sudoku/studio/painter/sudoku_signs.h"

#include "app/files/words.h"

#include <QPainterPath>

namespace tansaku {
namespace {

using Meaning = Highlight::Meaning;
using OutlineKind = Highlight::Outline::Kind;

QFont legendFont(const Look& look) {
    return look.font(look.scaled(13.5));
}

/// The room of each entry, from the origin: one under another, or in a strip side by side.
std::vector<QRectF> legendBoxes(const Highlight& highlight, const Look& look, qreal width,
                                bool strip) {
    const QFontMetricsF metrics(legendFont(look));
    const qreal sample = look.scaled(32);
    std::vector<QRectF> boxes;
    QPointF next;
    for (const Meaning& meaning : highlight.legend) {
        const QSizeF words = metrics
                                 .boundingRect(QRectF(0, 0, width - sample, 0), Qt::TextWordWrap,
                                               files::words(meaning.text))
                                 .size();
        const QSizeF size(strip ? std::min(words.width() + sample + 2, width) : width,
                          std::max(words.height(), look.scaled(22)));
        if (!boxes.empty() && next.x() + size.width() > width) {
            next = {0, boxes.back().bottom() + look.scaled(strip ? 0 : 9)};
        }
        boxes.emplace_back(next, size);
        next.rx() += size.width() + look.scaled(14);
    }
    return boxes;
}

void paintSample(QPainter& painter, const Look& look, const Meaning& meaning, QPointF centre) {
    const qreal radius = look.scaled(8.5);
    const QRectF box = QRectF(centre, centre).adjusted(-radius, -radius, radius, radius);
    if (meaning.sign == Meaning::Sign::Candidate) {
        paintCandidateSign(painter, look, centre, radius, meaning.role, true);
        if (meaning.role == Role::Removed) {
            paintStrike(painter, look, centre, radius);
        }
    } else if (meaning.sign == Meaning::Sign::Variable) {
        painter.fillRect(box, softColour(look, meaning.role));
        paintCellSign(painter, look, box.adjusted(-2, -2, 2, 2), look.scaled(1.7), meaning.role);
    } else if (meaning.sign == Meaning::Sign::Outline) {
        QPainterPath path;
        path.addRect(box.adjusted(-3, 1, 3, -1));
        paintOutline(painter, look, path, look.scaled(2), {meaning.outline});
    } else if (meaning.sign == Meaning::Sign::Group) {
        paintGroup(painter, look,
                   {centre - QPointF(radius * 0.7, 0), centre + QPointF(radius * 0.7, 0)},
                   radius * 0.75);
    } else {
        painter.setPen(linkPen(look, look.scaled(2), meaning.sign == Meaning::Sign::StrongLink));
        painter.drawLine(centre - QPointF(radius * 1.4, 0), centre + QPointF(radius * 1.4, 0));
    }
}

} // namespace

QColor paintCandidateSign(QPainter& painter, const Look& look, QPointF centre, qreal radius,
                          Role role, bool bold) {
    const QColor colour = strongColour(look, role);
    const bool solid = bold && role == Role::Option;
    const bool struck = !bold && (role == Role::Removed || role == Role::Conflict);
    painter.setPen(struck ? QPen(Qt::NoPen) : QPen(colour, radius * 0.16));
    painter.setBrush(solid ? colour : softColour(look, role));
    if (bold && role == Role::Conflict) {
        const qreal reach = radius * 1.25;
        painter.drawPolygon(QPolygonF({centre + QPointF(reach, 0), centre + QPointF(0, reach),
                                       centre - QPointF(reach, 0), centre - QPointF(0, reach)}));
    } else {
        const qreal roundness = role == Role::Cause ? 30 : 100;
        painter.drawRoundedRect(QRectF(centre, centre).adjusted(-radius, -radius, radius, radius),
                                roundness, roundness, Qt::RelativeSize);
    }
    return solid ? look.card : colour;
}

void paintStrike(QPainter& painter, const Look& look, QPointF centre, qreal radius) {
    painter.setPen(QPen(look.bad, radius * 0.14, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre + (QPointF(-1, 1) * radius * 0.75),
                     centre + (QPointF(1, -1) * radius * 0.75));
}

void paintCellSign(QPainter& painter, const Look& look, const QRectF& box, qreal width, Role role) {
    const Qt::PenStyle broken = role == Role::Cause ? Qt::DashLine : Qt::DotLine;
    const bool solid = role == Role::Focus || role == Role::Conflict;
    painter.setPen(QPen(strongColour(look, role), width, solid ? Qt::SolidLine : broken));
    painter.setBrush(Qt::NoBrush);
    const qreal inset = width * 1.3;
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), width, width);
}

QColor outlineColour(const Look& look, const Highlight::Outline& outline) {
    // Those of the theme's colours that no role of a candidate has.
    constexpr std::array colours{1, 9, 8, 7, 6, 4};
    const int place = outline.kind == OutlineKind::Cover ? 1 : outline.number;
    return look.distinctColour(colours.at(place % colours.size()));
}

void paintOutline(QPainter& painter, const Look& look, const QPainterPath& path, qreal width,
                  const Highlight::Outline& outline) {
    const QColor colour = outlineColour(look, outline);
    const bool cover = outline.kind == OutlineKind::Cover;
    painter.setPen(
        QPen(colour, width, cover ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(withAlpha(colour, cover ? 0.05 : 0.12));
    painter.drawPath(path);
}

void paintGroup(QPainter& painter, const Look& look, const QPolygonF& places, qreal radius) {
    for (const auto& [colour, width] :
         {std::pair(look.muted, radius * 2), {look.paper, radius * 1.75}}) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(places);
    }
}

QPen linkPen(const Look& look, qreal width, bool strong) {
    return {look.cause, strong ? width * 1.25 : width * 0.85,
            strong ? Qt::SolidLine : Qt::DashLine};
}

qreal legendStripHeight(const Highlight& highlight, const Look& look, qreal width) {
    return legendBoxes(highlight, look, width, true).back().bottom() + look.scaled(8);
}

void paintLegend(QPainter& painter, const Highlight& highlight, const Look& look,
                 const QRectF& area) {
    const bool strip = area.width() > area.height();
    if (strip) {
        painter.fillRect(area, look.card);
    }
    const std::vector<QRectF> boxes = legendBoxes(highlight, look, area.width(), strip);
    painter.setFont(legendFont(look));
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const QRectF box =
            boxes[index].translated(area.topLeft() + QPointF(0, strip ? look.scaled(6) : 0));
        paintSample(painter, look, highlight.legend[index],
                    {box.left() + look.scaled(13), box.center().y()});
        painter.setPen(look.ink);
        painter.drawText(box.adjusted(look.scaled(32), 0, 0, 0),
                         Qt::AlignVCenter | Qt::TextWordWrap,
                         files::words(highlight.legend[index].text));
    }
}

} // namespace tansaku
