#pragma once

#include "app/sudoku/studio/painter/sudoku_layout.h"

namespace tansaku {

/// Draws the small things in cells: pencil marks, and what a step picks out and links.
class SudokuMarksPainter {
public:
    SudokuMarksPainter(QPainter& painter, const BoardFrame& frame, const SudokuLayout& layout);

    /// These go under the digits.
    void paintOutlines(const Highlight& highlight) const;
    void paintGroups(const Highlight& highlight) const;
    void paintCrosshatch() const;
    /// Those of `chosenDigit` stand out. With `coloured`, each is in its digit's colour.
    void paintMarks(int chosenDigit, bool coloured) const;
    void paintStep(const Highlight& highlight) const;

private:
    void paintDigit(QPointF centre, qreal side, int digit, const QColor& colour,
                    QFont::Weight weight) const;
    void paintMark(int cell, const SudokuLayout::Mark& mark, QColor colour, bool stressed) const;
    void paintCross(QPointF centre, const QColor& colour) const;
    void paintSpot(const Highlight::Spot& spot) const;
    void paintLinks(const std::vector<Highlight::Link>& links) const;
    void paintLetters(const Highlight::Outline& outline) const;

    QPainter& painter_;
    const Scene& scene_;
    const Look& look_;
    const SudokuLayout& layout_;
    const sudoku::Puzzle& puzzle_;
    qreal side_;
};

/// Whether a spot picks out one candidate of a blank, and not its whole cell.
bool onCandidate(const Scene& scene, const Highlight::Spot& spot);

} // namespace tansaku
