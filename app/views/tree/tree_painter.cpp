#include "app/views/tree/tree_painter.h"

#include "app/studio/figures.h"
#include "app/views/painted_view.h"
#include "app/views/tree/tree_labels.h"
#include "app/views/tree/tree_marks.h"
#include "app/views/tree/tree_plates.h"

#include <numeric>

namespace tansaku {
namespace {

/// The part of a line inside a box. Far into a zoom, a line may be millions of pixels long.
std::optional<QLineF> clippedTo(const QRectF& box, const QLineF& line) {
    qreal from = 0;
    qreal to = 1;
    for (const auto& [start, run, low, high] :
         {std::tuple(line.x1(), line.dx(), box.left(), box.right()),
          std::tuple(line.y1(), line.dy(), box.top(), box.bottom())}) {
        if (run == 0) {
            to = start < low || start > high ? -1 : to;
        } else {
            from = std::max(from, std::min((low - start) / run, (high - start) / run));
            to = std::min(to, std::max((low - start) / run, (high - start) / run));
        }
    }
    return from < to ? std::optional(QLineF(line.pointAt(from), line.pointAt(to))) : std::nullopt;
}

class TreePainter {
public:
    TreePainter(QPainter& painter, const TreePicture& picture, const Look& look)
        : painter_(painter), picture_(picture), look_(look),
          seen_(picture.area + (QMarginsF(1, 1, 1, 1) * look.scaled(20))) {}

    /// Returns the edges that it drew.
    QList<QLineF> paintTidy(const QStringList& inscriptions) {
        for (int place = 0; place < picture_.count(); ++place) {
            if (picture_.shapes[place].folds() && !picture_.isCrumb(place) &&
                picture_.triangleOf(place).boundingRect().adjusted(-1, 0, 1, 0).intersects(seen_)) {
                fade(place);
                overlaid() ? paintSplitFold(place) : paintFold(place);
            }
        }
        painter_.setOpacity(1);
        const QList<QLineF> edges = paintEdges();
        for (const bool front : {false, true}) {
            for (int place = 0; place < picture_.count(); ++place) {
                const TreeShape& shape = picture_.shapes[place];
                if (front == (shape.onPath || shape.state == NodeState::Solution) &&
                    !picture_.isCrumb(place) && seen_.contains(picture_.spots[place].centre)) {
                    fade(place);
                    inscriptions[place].isEmpty() ? paintNode(place)
                                                  : paintInscribed(place, inscriptions[place]);
                }
            }
        }
        painter_.setOpacity(1);
        paintJumps(painter_, look_, picture_);
        return edges;
    }

    void paintIcicle(const Namer& namer) {
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.setFont(look_.smallFont());
        // The ways to the solutions may be thinner than a pixel, so they are drawn over the rest.
        std::vector<int> order(picture_.count());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int place) {
            const TreeShape& shape = picture_.shapes[place];
            return std::pair(!shape.folds(), shape.fruitful || shape.onPath);
        });
        for (const int place : order) {
            const TreeShape& shape = picture_.shapes[place];
            QRectF block = picture_.boxOf(place).intersected(picture_.area);
            if (block.isEmpty()) {
                continue;
            }
            if (shape.folds()) {
                painter_.fillRect(block, tooThinColour(look_));
                continue;
            }
            block.adjust(0, 0, block.width() > 3 ? -1 : 0, block.height() > 3 ? -1 : 0);
            const QColor colour = shape.fruitful ? look_.good : nodeColour(look_, shape.state);
            const bool quiet = !picture_.isCurrent(place) &&
                               (shape.ahead || (shape.state == NodeState::Dead && !shape.fruitful));
            painter_.fillRect(block, picture_.isCurrent(place)
                                         ? look_.active
                                         : blend(look_.card, colour, quiet ? 0.5F : 1));
            if (block.width() > look_.scaled(44)) {
                painter_.setPen(quiet ? look_.ink : look_.card);
                labelBlock(shape, block, namer);
            }
        }
    }

    void outlinePointed() {
        const int place = picture_.pointed;
        painter_.setPen(QPen(look_.ink, look_.scaled(1.5)));
        painter_.setBrush(Qt::NoBrush);
        if (picture_.icicle || picture_.hasPlate(place)) {
            painter_.drawRect(picture_.boxOf(place).intersected(seen_));
        } else if (picture_.shapes[place].folds()) {
            painter_.drawPolygon(picture_.triangleOf(place));
        } else {
            const qreal radius = ringRadius(picture_.spots[place].radius);
            painter_.drawEllipse(picture_.spots[place].centre, radius, radius);
        }
    }

private:
    enum Edge : std::uint8_t { hair, dashed, plain, secondOnly, firstOnly, trail, path, edgeKinds };

    [[nodiscard]] bool overlaid() const { return !picture_.visits.empty(); }
    [[nodiscard]] QColor colourOfRun(int run) const {
        return look_.distinctColour(picture_.colours.at(run));
    }
    void fade(int place) { painter_.setOpacity(picture_.shapes[place].ahead ? 0.3 : 1); }

    void labelBlock(const TreeShape& shape, const QRectF& block, const Namer& namer) {
        // The root is no tried choice, so the counter leaves it out, and so does this.
        const QString count = grouped(shape.choice ? shape.count : shape.count - 1);
        const QString name = shape.choice ? choiceName(*shape.choice, namer) : count;
        const QString both = shape.choice && shape.count > 1 ? name + " · " + count : name;
        for (const QString& text : {both, name}) {
            const QRectF box = labelBox(painter_, {}, {}, text);
            if (box.width() < block.width() - 6 && box.height() <= block.height() + 1) {
                drawLabel(painter_, block.center(), Qt::AlignCenter, text);
                return;
            }
        }
    }

    [[nodiscard]] Edge edgeTo(int place) const {
        const TreeShape& shape = picture_.shapes[place];
        if (overlaid()) {
            const auto [first, second] = picture_.visits[place].tried;
            return first && second ? (shape.fruitful ? trail : plain)
                                   : (first ? firstOnly : secondOnly);
        }
        if (shape.onPath && picture_.current) {
            return path;
        }
        if (shape.kind == TreeShape::Kind::Untried || shape.ahead) {
            return shape.slight ? hair : dashed;
        }
        return shape.fruitful ? trail : (shape.slight ? hair : plain);
    }

    QList<QLineF> paintEdges() {
        std::array<QList<QLineF>, edgeKinds> edges;
        for (int place = 1; place < picture_.count(); ++place) {
            if (picture_.isCrumb(place) && !picture_.hasPlate(place)) {
                continue;
            }
            const QLineF edge(picture_.spots[picture_.shapes[place].parent].centre,
                              picture_.spots[place].centre);
            if (const std::optional<QLineF> part = clippedTo(seen_, edge)) {
                edges.at(edgeTo(place)).append(*part);
            }
        }
        // Hairlines take the painter's fast path, which matters with a thousand edges.
        const auto width = [&](Edge kind, qreal bold) {
            const bool crowded = edges.at(kind).size() > 150 || picture_.spots[0].room.width() < 3;
            return crowded ? 1 : look_.scaled(bold);
        };
        const std::array<QPen, edgeKinds> pens{
            QPen(withAlpha(look_.faint, 0.5), 1),
            QPen(look_.faint, 1, Qt::DashLine),
            QPen(overlaid() ? look_.ink : look_.faint, width(plain, 1.3)),
            QPen(colourOfRun(1), 1, Qt::DashLine),
            QPen(colourOfRun(0), width(firstOnly, 1.3)),
            QPen(look_.good, width(trail, 2.4), Qt::SolidLine, Qt::RoundCap),
            QPen(look_.accent, look_.scaled(2.6), Qt::SolidLine, Qt::RoundCap)};
        QList<QLineF> all;
        for (std::size_t kind = 0; kind < edges.size(); ++kind) {
            painter_.setPen(pens.at(kind));
            painter_.drawLines(edges.at(kind));
            all += edges.at(kind);
        }
        return all;
    }

    void paintFold(int place) {
        const TreeShape& shape = picture_.shapes[place];
        const TreePicture::Spot& spot = picture_.spots[place];
        const QColor spent = shape.state == NodeState::Live ? look_.accent : look_.faint;
        const QColor colour = shape.fruitful ? look_.good : spent;
        if (spot.spread > 2) {
            paintFoldMark(painter_, picture_.triangleOf(place), colour);
        } else {
            painter_.setPen(QPen(withAlpha(colour, 0.25 + (spot.spread * 0.25)), 1));
            painter_.drawLine(spot.centre, QPointF(spot.centre.x(), spot.bottom));
        }
    }

    /// Slices from the apex, whose areas follow the nodes of each run.
    void paintSplitFold(int place) {
        const TreePicture::Spot& spot = picture_.spots[place];
        const TreeOverlay::Split& split = picture_.visits[place].split;
        const std::array slices{
            std::tuple(split.only[0], colourOfRun(0), QBrush(withAlpha(colourOfRun(0), 0.55))),
            std::tuple(split.both, look_.ink, QBrush(withAlpha(look_.ink, 0.55))),
            std::tuple(split.only[1], colourOfRun(1), stripes(colourOfRun(1)))};
        qreal left = spot.centre.x() - (spot.spread / 2);
        for (const auto& [nodes, colour, brush] : slices) {
            const qreal width =
                spot.spread * nodes / static_cast<qreal>(picture_.shapes[place].count);
            if (nodes > 0) {
                painter_.setPen(QPen(withAlpha(colour, std::min(0.2 + (width / 3), 0.8)), 1));
                painter_.setBrush(brush);
                painter_.drawPolygon(
                    QPolygonF({spot.centre, {left, spot.bottom}, {left + width, spot.bottom}}));
            }
            left += width;
        }
    }

    void paintNode(int place) {
        const TreeShape& shape = picture_.shapes[place];
        const TreePicture::Spot& spot = picture_.spots[place];
        if (shape.kind == TreeShape::Kind::Bundle) {
            return;
        }
        if (shape.kind == TreeShape::Kind::Untried) {
            paintUntriedMark(painter_, look_, spot.centre, spot.radius);
            return;
        }
        if (picture_.hasPlate(place)) {
            paintPlate(painter_, look_, picture_, place);
            return;
        }
        if (overlaid() && shape.state != NodeState::Solution) {
            paintSharedNode(place);
            return;
        }
        const bool current = picture_.isCurrent(place);
        if (current) {
            paintRing(painter_, look_, spot.centre, spot.radius);
        }
        // On a crowded path the dots would only fray the line.
        if (!current && spot.radius < 2 && shape.state <= NodeState::Dead && shape.parent >= 0) {
            return;
        }
        QColor colour = nodeColour(look_, shape.state);
        if (current && shape.state == NodeState::Live) {
            colour = look_.active;
        }
        if (picture_.showsNumber(place)) {
            paintNumbered(shape, spot, colour);
        } else {
            const bool solution = shape.state == NodeState::Solution;
            const qreal least = solution ? std::min(spot.room.width() / 2, look_.scaled(5)) : 0;
            paintNodeMark(painter_, spot.centre,
                          std::clamp(spot.radius, least, std::max(least, look_.scaled(9))),
                          shape.state, colour);
        }
    }

    /// The usual mark, made large enough to hold a digit.
    void paintInscribed(int place, const QString& value) {
        const TreeShape& shape = picture_.shapes[place];
        const TreePicture::Spot& spot = picture_.spots[place];
        const bool current = picture_.isCurrent(place);
        const bool untried = shape.kind == TreeShape::Kind::Untried;
        const bool pale =
            untried || shape.state == NodeState::Dead || shape.state == NodeState::Failed;
        if (current) {
            paintRing(painter_, look_, spot.centre, spot.radius);
        }
        if (untried) {
            paintUntriedMark(painter_, look_, spot.centre, spot.radius * 1.2);
        } else if (pale) {
            paintNodeMark(painter_, spot.centre, spot.radius, NodeState::Live,
                          blend(look_.card, nodeColour(look_, shape.state), 0.45F));
        } else {
            const bool expanding = current && shape.state == NodeState::Live;
            paintNodeMark(painter_, spot.centre, spot.radius * 1.1, shape.state,
                          expanding ? look_.active : nodeColour(look_, shape.state));
        }
        painter_.setFont(look_.font(spot.radius * 1.5, untried ? QFont::Normal : QFont::DemiBold));
        painter_.setPen(untried ? look_.muted : (pale ? look_.ink : look_.card));
        drawLabel(painter_, spot.centre, Qt::AlignCenter, value);
    }

    void paintSharedNode(int place) {
        const TreePicture::Spot& spot = picture_.spots[place];
        const TreeOverlay::Visit& visit = picture_.visits[place];
        const auto colourOf = [&](std::array<bool, 2> runs) {
            return runs[0] == runs[1] ? look_.ink : colourOfRun(runs[0] ? 0 : 1);
        };
        const bool pruned = visit.pruned[0] || visit.pruned[1];
        // Where one run stopped and the other went on is what this picture is for.
        const bool parted = visit.pruned[0] != visit.pruned[1] && visit.tried[0] && visit.tried[1];
        paintNodeMark(painter_, spot.centre,
                      parted ? std::max(spot.radius, look_.scaled(3.5)) : spot.radius,
                      pruned ? NodeState::Pruned : NodeState::Dead,
                      colourOf(pruned ? visit.pruned : visit.tried));
    }

    /// A disc with the number in it, and the mark of a judged node on its rim.
    void paintNumbered(const TreeShape& shape, const TreePicture::Spot& spot,
                       const QColor& colour) {
        const bool live = shape.state == NodeState::Live;
        painter_.setPen(QPen(colour, look_.scaled(1.5)));
        painter_.setBrush(live ? colour : blend(look_.card, colour, 0.16F));
        painter_.drawEllipse(spot.centre, spot.radius, spot.radius);
        if (!live && shape.state != NodeState::Dead) {
            const QPointF rim = spot.centre + (QPointF(0.8, 0.8) * spot.radius);
            paintNodeMark(painter_, rim, spot.radius * 0.62, NodeState::Dead, look_.card);
            paintNodeMark(painter_, rim, spot.radius * 0.36, shape.state, colour);
        }
        const QString number = QString::number(shape.node);
        painter_.setFont(
            look_.font(spot.radius * std::min(1.15, 2.5 / static_cast<qreal>(number.size())),
                       QFont::DemiBold));
        painter_.setPen(live ? look_.card : look_.ink);
        drawLabel(painter_, spot.centre, Qt::AlignCenter, number);
    }

    QPainter& painter_;
    const TreePicture& picture_;
    const Look& look_;
    QRectF seen_;
};

} // namespace

void paintTree(QPainter& painter, const TreePicture& picture, const Look& look,
               const Namer& namer) {
    if (picture.shapes.empty()) {
        return;
    }
    painter.save();
    painter.setClipRect(picture.area);
    TreePainter tree(painter, picture, look);
    if (picture.icicle) {
        tree.paintIcicle(namer);
    } else {
        const QList<QLineF> edges = tree.paintTidy(inscriptionsOf(picture, namer));
        for (const TreeLabel& label : placeTreeLabels(picture, edges, look, namer)) {
            if (label.backed) {
                painter.fillRect(label.box.adjusted(-1, 2, 1, -2), withAlpha(look.card, 0.85));
            }
            painter.setFont(label.font);
            painter.setPen(label.strong ? look.ink : look.muted);
            drawLabel(painter, label.box.center(), Qt::AlignCenter, label.text);
        }
    }
    if (picture.pointed >= 0) {
        tree.outlinePointed();
    }
    painter.restore();
}

} // namespace tansaku
