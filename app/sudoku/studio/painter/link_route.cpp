#include "app/sudoku/studio/painter/link_route.h"

#include "app/sudoku/studio/painter/sudoku_marks_painter.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace tansaku {
namespace {

using Curve = std::array<QPointF, 4>;

QPointF pointOn(const Curve& curve, qreal share) {
    const qreal rest = 1 - share;
    return (curve[0] * rest * rest * rest) + (curve[1] * 3 * rest * rest * share) +
           (curve[2] * 3 * rest * share * share) + (curve[3] * share * share * share);
}

QPointF stepFrom(QPointF start, qreal length, qreal degrees) {
    return start + QLineF::fromPolar(length, degrees).p2();
}

} // namespace

LinkRouter::LinkRouter(const Scene& scene, const SudokuLayout& layout)
    : layout_(layout), reach_(std::min(layout.candidateSide(), layout.side() * 0.32) * 0.58) {
    for (int cell = 0; cell < std::ssize(scene.values); ++cell) {
        for (const SudokuLayout::Mark& mark : layout.marksOf(cell)) {
            obstacles_[cell].push_back({mark.centre, 1});
        }
    }
    for (const Highlight* drawn : {&scene.earlier, &scene.highlight}) {
        for (const Highlight::Spot& spot : drawn->spots) {
            if (spot.role != Role::Region && onCandidate(scene, spot)) {
                obstacles_[spot.variable].push_back(
                    {layout.anchorOf({spot.variable, spot.value}), 6});
            }
        }
    }
}

qreal LinkRouter::costAt(QPointF point, const QLineF& ends) const {
    const Target cell = layout_.cellAt(point);
    if (!cell.valid()) {
        // Beyond the grid a link may be cut off.
        return 20;
    }
    const auto found = obstacles_.find(cell.index);
    if (found == obstacles_.end()) {
        return 0;
    }
    qreal cost = 0;
    for (const auto& [centre, weight] : found->second) {
        if (centre != ends.p1() && centre != ends.p2()) {
            cost += weight * std::max(0.0, 1 - (QLineF(point, centre).length() / (reach_ * 1.2)));
        }
    }
    return cost;
}

QPainterPath LinkRouter::route(const Highlight::Link& link) const {
    const QLineF ends(layout_.anchorOf(link.from), layout_.anchorOf(link.to));
    // Neighbours leave no room between them, so their link goes out and comes back.
    const bool close = ends.length() < 3.6 * reach_;
    const std::vector<qreal> turns = close ? std::vector<qreal>{65, -65, 90, -90}
                                           : std::vector<qreal>{12, -12, 35, -35, 65, -65};
    const auto handle = [&](qreal turn) {
        return close ? reach_ * 1.3
                     : std::min(ends.length() / 4, layout_.side() * 20 / std::abs(turn));
    };
    const int samples = std::clamp(static_cast<int>(ends.length() / reach_ * 1.5), 12, 60);
    Curve best;
    qreal least = std::numeric_limits<qreal>::max();
    for (const qreal leaving : turns) {
        for (const qreal arriving : turns) {
            const qreal out = ends.angle() + leaving;
            const qreal back = ends.angle() + 180 - arriving;
            const Curve curve{stepFrom(ends.p1(), reach_, out),
                              stepFrom(ends.p1(), reach_ + handle(leaving), out),
                              stepFrom(ends.p2(), reach_ + handle(arriving), back),
                              stepFrom(ends.p2(), reach_, back)};
            const qreal wriggle = leaving * arriving < 0 ? (close ? 100 : 0.8) : 0;
            qreal cost = wriggle + ((std::abs(leaving) + std::abs(arriving)) / 90);
            for (int sample = 0; sample <= samples && cost < least; ++sample) {
                cost += costAt(pointOn(curve, static_cast<qreal>(sample) / samples), ends);
            }
            if (cost < least) {
                least = cost;
                best = curve;
            }
        }
    }
    QPainterPath path(best[0]);
    path.cubicTo(best[1], best[2], best[3]);
    return path;
}

} // namespace tansaku
