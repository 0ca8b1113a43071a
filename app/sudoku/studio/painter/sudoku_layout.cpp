#include "app/sudoku/studio/painter/sudoku_layout.h"

#include "app/sudoku/studio/painter/sudoku_signs.h"
#include "engine/sudoku/digits.h"

#include <cmath>

namespace tansaku {
namespace {

std::vector<int> listOf(sudoku::Digits digits) {
    std::vector<int> list;
    for (const int digit : sudoku::DigitsIn{digits}) {
        list.push_back(digit);
    }
    return list;
}

} // namespace

SudokuLayout::SudokuLayout(const BoardFrame& frame)
    : scene_(frame.scene), details_(scene_.detailsAs<SudokuDetails>()),
      puzzle_(std::get<sudoku::Puzzle>(*scene_.puzzle)), size_(puzzle_.size()) {
    const qreal margin = labelled() ? frame.look.scaled(20) : 2;
    const qreal column = frame.look.scaled(166);
    const bool magnified = frame.window != frame.area;
    const bool explained = !scene_.highlight.legend.empty();
    const bool beside = !magnified && frame.area.width() >= frame.area.height() + column;
    QRectF area = frame.area;
    if (explained && !beside) {
        legend_ = frame.window;
        legend_.setTop(legend_.bottom() -
                       legendStripHeight(scene_.highlight, frame.look, legend_.width()));
        area.setBottom(magnified ? area.bottom() : legend_.top());
    }
    const qreal room = std::min(area.width() - (2 * margin), area.height() - margin - 3);
    side_ = std::max(room / size_, 1.0);
    // Whole pixels keep the thin lines equally sharp.
    side_ = side_ > 12 ? std::floor(side_) : side_;
    QPointF corner =
        area.center() - (QPointF(1, 1) * side_ * size_ / 2) + QPointF(0, (margin - 3) / 2);
    if (explained && beside) {
        // The grid moves only if it must.
        corner.setX(std::min(corner.x(), area.right() - column - (side_ * size_)));
        legend_ = QRectF(corner + QPointF((side_ * size_) + frame.look.scaled(14), 0),
                         area.bottomRight());
        legend_.setWidth(std::min(legend_.width(), frame.look.scaled(230)));
    }
    origin_ = QPointF(corner.toPoint()) + QPointF(0.5, 0.5);
}

Target SudokuLayout::cellAt(QPointF point) const {
    const QPointF place = (point - origin_) / side_;
    if (place.x() < 0 || place.y() < 0 || place.x() >= size_ || place.y() >= size_) {
        return {};
    }
    return {(static_cast<int>(place.y()) * size_) + static_cast<int>(place.x())};
}

QPointF SudokuLayout::candidateCentre(int cell, int digit) const {
    const int column = (digit - 1) % puzzle_.boxColumns;
    const int row = (digit - 1) / puzzle_.boxColumns;
    return box(cell).center() +
           QPointF((column - ((puzzle_.boxColumns - 1) / 2.0)) * candidateSide(),
                   (row - ((puzzle_.boxRows - 1) / 2.0)) * side_ * 0.9 / puzzle_.boxRows);
}

/// Corner marks spread to the ends of the row, and centre marks keep together.
void SudokuLayout::writeRow(std::vector<Mark>& marks, const std::vector<int>& digits,
                            QPointF middle, qreal width, bool corner) const {
    const auto count = static_cast<qreal>(digits.size());
    constexpr qreal slimness = 0.58;
    const qreal side = std::min(side_ * (corner ? 0.29 : 0.34), width / (count * slimness));
    const qreal pitch =
        corner ? (width - (side * slimness)) / std::max(count - 1, 1.0) : side * slimness;
    const qreal first = corner ? -(width - (side * slimness)) / 2 : -pitch * (count - 1) / 2;
    for (std::size_t place = 0; place < digits.size(); ++place) {
        marks.push_back(
            {digits[place], middle + QPointF(first + (pitch * place), 0), side, corner});
    }
}

std::vector<SudokuLayout::Mark> SudokuLayout::marksOf(int cell) const {
    std::vector<Mark> marks;
    const auto noted = details_.corners.find(cell);
    const std::vector<int> corners = listOf(noted == details_.corners.end() ? 0 : noted->second);
    const std::vector<int> centre =
        listOf(scene_.candidates.empty() || scene_.values[cell] != 0 ? 0 : scene_.candidates[cell]);
    if (!centred(cell)) {
        for (const bool corner : {false, true}) {
            for (const int digit : corner ? corners : centre) {
                marks.push_back({digit, candidateCentre(cell, digit), candidateSide(), corner});
            }
        }
        return marks;
    }
    const auto inRows = [&](const std::vector<int>& digits, std::size_t oneRow, qreal apart,
                            bool corner) {
        const auto split =
            digits.begin() +
            static_cast<int>(digits.size() <= oneRow ? digits.size() : (digits.size() + 1) / 2);
        const QPointF offset(0, corner || split != digits.end() ? side_ * apart : 0);
        writeRow(marks, {digits.begin(), split}, box(cell).center() - offset, side_ * 0.84, corner);
        writeRow(marks, {split, digits.end()}, box(cell).center() + offset, side_ * 0.84, corner);
    };
    inRows(centre, corners.empty() ? 5 : 9, 0.14, false);
    inRows(corners, 2, 0.32, true);
    return marks;
}

QPointF SudokuLayout::anchorOf(Choice candidate) const {
    if (candidate.value <= 0) {
        return box(candidate.variable).center();
    }
    for (const Mark& mark :
         centred(candidate.variable) ? marksOf(candidate.variable) : std::vector<Mark>{}) {
        if (mark.digit == candidate.value) {
            return mark.centre;
        }
    }
    return candidateCentre(candidate.variable, candidate.value);
}

} // namespace tansaku
