#pragma once

#include "app/sudoku/studio/sudoku_details.h"
#include "app/views/boards/board_painter.h"

namespace tansaku {

/// Where the cells, their marks and the legend lie.
class SudokuLayout {
public:
    /// A pencil mark where it is written. `side` is that of the square it may fill.
    struct Mark {
        int digit = 0;
        QPointF centre;
        qreal side = 0;
        bool corner = false;
    };

    explicit SudokuLayout(const BoardFrame& frame);

    [[nodiscard]] qreal side() const { return side_; }
    [[nodiscard]] QRectF grid() const { return {origin_, QSizeF(size_, size_) * side_}; }
    [[nodiscard]] bool labelled() const { return scene_.use != Scene::Use::Still; }
    [[nodiscard]] QPoint placeOf(int cell) const { return {cell % size_, cell / size_}; }
    [[nodiscard]] QRectF box(int cell) const {
        return {origin_ + (QPointF(placeOf(cell)) * side_), QSizeF(side_, side_)};
    }
    [[nodiscard]] Target cellAt(QPointF point) const;

    /// These two are for a cell in which each candidate has a place of its own.
    [[nodiscard]] qreal candidateSide() const { return side_ * 0.92 / puzzle_.boxColumns; }
    [[nodiscard]] QPointF candidateCentre(int cell, int digit) const;
    [[nodiscard]] bool centred(int cell) const {
        return !details_.centred.empty() && details_.centred[cell];
    }
    [[nodiscard]] std::vector<Mark> marksOf(int cell) const;
    /// Where a hint points at that candidate, whether or not it is marked.
    [[nodiscard]] QPointF anchorOf(Choice candidate) const;

    /// Empty without a legend. A tall one is a column, and a wide one a strip.
    [[nodiscard]] QRectF legendArea() const { return legend_; }

private:
    void writeRow(std::vector<Mark>& marks, const std::vector<int>& digits, QPointF middle,
                  qreal width, bool corner) const;

    const Scene& scene_;
    const SudokuDetails& details_;
    const sudoku::Puzzle& puzzle_;
    int size_;
    qreal side_ = 0;
    QPointF origin_;
    QRectF legend_;
};

} // namespace tansaku
