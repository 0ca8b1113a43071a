#pragma once

#include "app/sudoku/studio/painter/sudoku_layout.h"

#include <QPainterPath>

#include <map>

namespace tansaku {

/// Bends links round the candidates that they do not join, so that none seems to end on another.
class LinkRouter {
public:
    LinkRouter(const Scene& scene, const SudokuLayout& layout);

    /// From the edge of one candidate's sign to that of the other.
    [[nodiscard]] QPainterPath route(const Highlight::Link& link) const;

private:
    struct Obstacle {
        QPointF centre;
        qreal weight = 0;
    };

    [[nodiscard]] qreal costAt(QPointF point, const QLineF& ends) const;

    const SudokuLayout& layout_;
    qreal reach_;
    /// By cell.
    std::map<int, std::vector<Obstacle>> obstacles_;
};

} // namespace tansaku
