#include "app/sudoku/studio/painter/sudoku_marks_painter.h"

#include "app/sudoku/studio/painter/link_route.h"
#include "app/sudoku/studio/painter/sudoku_signs.h"
#include "app/views/painted_view.h"
#include "engine/sudoku/geometry.h"

#include <QPainterPath>

#include <algorithm>
#include <set>

namespace tansaku {

bool onCandidate(const Scene& scene, const Highlight::Spot& spot) {
    return spot.value > 0 && spot.value <= std::get<sudoku::Puzzle>(*scene.puzzle).size() &&
           scene.values[spot.variable] == 0;
}

SudokuMarksPainter::SudokuMarksPainter(QPainter& painter, const BoardFrame& frame,
                                       const SudokuLayout& layout)
    : painter_(painter), scene_(frame.scene), look_(frame.look), layout_(layout),
      puzzle_(std::get<sudoku::Puzzle>(*scene_.puzzle)), side_(layout.side()) {}

void SudokuMarksPainter::paintOutlines(const Highlight& highlight) const {
    for (const Highlight::Outline& outline : highlight.outlines) {
        // Outlines that share a cell keep apart by lying at different depths in it.
        const int depth = outline.kind == Highlight::Outline::Kind::Cover ? 1 : outline.number % 3;
        const qreal inset = side_ * (0.035 + (0.03 * depth));
        const auto inner = [&](int cell) {
            return layout_.box(cell).adjusted(inset, inset, -inset, -inset);
        };
        const auto has = [&](int cell) { return std::ranges::count(outline.variables, cell) != 0; };
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        for (const int cell : outline.variables) {
            const int below = cell + puzzle_.size();
            const bool right = (cell + 1) % puzzle_.size() != 0 && has(cell + 1);
            path.addRect(inner(cell) | inner(right ? cell + 1 : cell));
            if (has(below)) {
                path.addRect(inner(cell) | inner(right && has(below + 1) ? below + 1 : below));
            }
        }
        paintOutline(painter_, look_, path.simplified(), std::max(1.2, side_ * 0.036), outline);
    }
}

/// On each piece of the set, at a corner of its own where two sets begin in one cell.
void SudokuMarksPainter::paintLetters(const Highlight::Outline& outline) const {
    const qreal radius = std::max(side_ * 0.135, 5.0);
    const auto begins = [&](const Highlight::Outline& set, int cell) {
        const auto has = [&](int other) { return std::ranges::count(set.variables, other) != 0; };
        return has(cell) && (cell % puzzle_.size() == 0 || !has(cell - 1)) &&
               !has(cell - puzzle_.size());
    };
    painter_.setFont(look_.font(radius * 1.6, QFont::Bold));
    for (const int cell : outline.variables) {
        if (!begins(outline, cell)) {
            continue;
        }
        std::set<int> before;
        for (const Highlight* drawn : {&scene_.earlier, &scene_.highlight}) {
            for (const Highlight::Outline& other : drawn->outlines) {
                if (other.number < outline.number && begins(other, cell)) {
                    before.insert(other.number);
                }
            }
        }
        const QPointF centre = layout_.box(cell).topLeft() +
                               QPointF(0, side_ * 0.5 * static_cast<qreal>(before.size() % 3));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(outlineColour(look_, outline));
        painter_.drawRoundedRect(QRectF(centre, centre).adjusted(-radius, -radius, radius, radius),
                                 2, 2);
        painter_.setPen(look_.card);
        drawLabel(painter_, centre, Qt::AlignCenter, QChar('A' + outline.number));
    }
}

void SudokuMarksPainter::paintCross(QPointF centre, const QColor& colour) const {
    painter_.setPen(QPen(colour, side_ * 0.081, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF arm : {QPointF(1, 1), QPointF(1, -1)}) {
        painter_.drawLine(centre - (arm * side_ * 0.086), centre + (arm * side_ * 0.086));
    }
}

/// As on paper: a line from each equal digit, through the blanks of the house that it shuts.
void SudokuMarksPainter::paintCrosshatch() const {
    const std::vector<Highlight::Spot>& spots = scene_.highlight.spots;
    const auto house = std::ranges::find(spots, Role::Region, &Highlight::Spot::role);
    const auto focus = std::ranges::find(spots, Role::Focus, &Highlight::Spot::role);
    if (scene_.use != Scene::Use::Play || house == spots.end() || focus == spots.end() ||
        !onCandidate(scene_, *focus)) {
        return;
    }
    const sudoku::Geometry& geometry = sudoku::Geometry::of(puzzle_);
    for (const Highlight::Spot& cause : spots) {
        if (cause.role != Role::Cause || scene_.values[cause.variable] != focus->value) {
            continue;
        }
        for (const int cell : geometry.houses[house->variable]) {
            if (scene_.values[cell] == 0 &&
                std::ranges::count(geometry.peers[cause.variable], cell) != 0) {
                const QLineF sight(layout_.box(cause.variable).center(),
                                   layout_.box(cell).center());
                const QColor colour = blend(look_.card, look_.cause, 0.45F);
                painter_.setPen(QPen(colour, side_ * 0.045, Qt::SolidLine, Qt::RoundCap));
                painter_.drawLine(sight.pointAt(side_ * 0.45 / sight.length()), sight.p2());
                if (scene_.candidates[cell] == 0) {
                    paintCross(sight.p2(), colour);
                }
            }
        }
    }
}

void SudokuMarksPainter::paintDigit(QPointF centre, qreal side, int digit, const QColor& colour,
                                    QFont::Weight weight) const {
    // Below this, a candidate is a dot in its place.
    constexpr qreal smallestLegible = 7.5;
    if (side < smallestLegible) {
        painter_.fillRect(QRectF(centre - (QPointF(side, side) / 4), QSizeF(side, side) / 2),
                          colour);
        return;
    }
    const int pixels =
        qRound(std::min(side * 0.88, side_ * (side == layout_.candidateSide() ? 0.27 : 0.3)));
    if (painter_.font().pixelSize() != pixels || painter_.font().weight() != weight) {
        painter_.setFont(look_.font(pixels, weight));
    }
    painter_.setPen(colour);
    drawLabel(painter_, centre, Qt::AlignCenter, QChar(sudoku::symbolOf(digit)));
}

void SudokuMarksPainter::paintMark(int cell, const SudokuLayout::Mark& mark, QColor colour,
                                   bool stressed) const {
    const auto& tints = scene_.detailsAs<SudokuDetails>().tints;
    const qreal reach = std::min(mark.side, side_ * 0.32) * 0.5;
    const qreal across = layout_.centred(cell) ? mark.side * 0.3 : reach;
    const QRectF box = QRectF(mark.centre, mark.centre).adjusted(-across, -reach, across, reach);
    if (const auto tint = tints.find({cell, mark.digit}); tint != tints.end()) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(look_.distinctColour(tint->second));
        painter_.drawRoundedRect(box, reach * 0.5, reach * 0.5);
        colour = look_.card;
    }
    // Among candidates in their own places, a corner mark is told by the corner drawn round it.
    if (mark.corner && !layout_.centred(cell)) {
        painter_.setPen(QPen(look_.accent, std::max(1.0, side_ * 0.025)));
        painter_.drawPolyline(QPolygonF({box.bottomLeft(), box.topLeft(), box.topRight()}));
        if ((scene_.candidates[cell] & sudoku::digitBit(mark.digit)) != 0) {
            return;
        }
    }
    paintDigit(mark.centre, mark.side, mark.digit, colour, stressed ? QFont::Bold : QFont::Normal);
}

void SudokuMarksPainter::paintMarks(int chosenDigit, bool coloured) const {
    const int litDigit = scene_.detailsAs<SudokuDetails>().litDigit;
    // A step writes these itself, and may do so faintly.
    std::set<std::pair<int, int>> picked;
    for (const Highlight::Spot& spot : scene_.earlier.spots) {
        picked.emplace(spot.variable, spot.value);
    }
    painter_.setFont(look_.font(1));
    for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
        for (const SudokuLayout::Mark& mark : layout_.marksOf(cell)) {
            if (picked.contains({cell, mark.digit})) {
                continue;
            }
            const QColor plain = coloured ? look_.distinctColour(mark.digit) : look_.muted;
            const bool chosen = mark.digit == chosenDigit || mark.digit == litDigit;
            paintMark(cell, mark, chosen || mark.corner ? look_.accent : plain,
                      chosen && scene_.use == Scene::Use::Play);
        }
    }
}

void SudokuMarksPainter::paintSpot(const Highlight::Spot& spot) const {
    const bool hint = scene_.use == Scene::Use::Play || !scene_.highlight.legend.empty();
    if (!onCandidate(scene_, spot)) {
        if (spot.role != Role::Removed) {
            paintCellSign(painter_, look_, layout_.box(spot.variable),
                          std::max(1.0, side_ * (spot.role == Role::Conflict ? 0.06 : 0.04)),
                          spot.role);
        }
    } else if (hint && spot.role == Role::Focus && scene_.candidates[spot.variable] == 0) {
        // No pencil marks compete for the room.
        painter_.setFont(look_.font(side_ * 0.58, QFont::DemiBold));
        painter_.setPen(look_.active);
        drawLabel(painter_, layout_.box(spot.variable).center(), Qt::AlignCenter,
                  QChar(sudoku::symbolOf(spot.value)));
    } else {
        const QPointF centre = layout_.anchorOf({spot.variable, spot.value});
        // A supposition that fails shows round the sign that removes it.
        const bool refuted =
            hint && spot.role == Role::Focus &&
            std::ranges::count(scene_.highlight.spots,
                               Highlight::Spot{Role::Removed, spot.variable, spot.value}) != 0;
        const qreal radius =
            std::min(layout_.candidateSide(), side_ * 0.32) * (refuted ? 0.72 : 0.51);
        const QColor ink = paintCandidateSign(painter_, look_, centre, radius, spot.role, hint);
        paintDigit(centre, layout_.candidateSide(), spot.value, ink, QFont::Bold);
        if (spot.role == Role::Removed || (spot.role == Role::Conflict && !hint)) {
            paintStrike(painter_, look_, centre, radius);
        }
    }
}

void SudokuMarksPainter::paintLinks(const std::vector<Highlight::Link>& links) const {
    if (links.empty()) {
        return;
    }
    const LinkRouter router(scene_, layout_);
    for (const Highlight::Link& link : links) {
        if (link.from == link.to) {
            continue;
        }
        const QPainterPath path = router.route(link);
        // A short link is finer, or it could show no dashes.
        const qreal weight = path.length() < side_ ? 0.65 : 1;
        painter_.strokePath(path, linkPen(look_, side_ * 0.035 * weight, link.strong));
        if (scene_.highlight.arrows) {
            drawArrowHead(painter_, path.pointAtPercent(0.95), path.currentPosition(),
                          side_ * 0.13 * weight, look_.cause);
        }
    }
}

void SudokuMarksPainter::paintGroups(const Highlight& highlight) const {
    for (const std::vector<Choice>& group : highlight.groups) {
        QPolygonF places;
        for (const Choice candidate : group) {
            places << layout_.anchorOf(candidate);
        }
        paintGroup(painter_, look_, places, std::min(layout_.candidateSide(), side_ * 0.32) * 0.68);
    }
}

void SudokuMarksPainter::paintStep(const Highlight& highlight) const {
    paintLinks(highlight.links);
    for (const Highlight::Spot& spot : highlight.spots) {
        if (spot.role != Role::Region) {
            paintSpot(spot);
        }
    }
    for (const Highlight::Outline& outline : highlight.outlines) {
        if (outline.kind == Highlight::Outline::Kind::Set) {
            paintLetters(outline);
        }
    }
}

} // namespace tansaku
