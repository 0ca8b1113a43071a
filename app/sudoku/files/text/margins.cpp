#include "app/sudoku/files/text/margins.h"

#include "app/files/fault.h"
#include "app/sudoku/files/grid.h"

#include <algorithm>
#include <map>

namespace tansaku::files {
namespace {

/// How many labels count up from the front, from 1 or from 0. Rows are often lettered without I.
int countingLength(const QStringList& labels) {
    const int first = labels.isEmpty() ? -1 : ordinalOf(labels.front());
    if (first != 0 && first != 1) {
        return 0;
    }
    int length = 1;
    while (length < labels.size() && ordinalOf(labels[length]) == first + length) {
        ++length;
    }
    return length == 8 && labels.value(8).toUpper() == u"J" ? 9 : length;
}

/// How many columns a row numbers. 0 when it does anything else.
int headerLength(const Row& row) {
    // With one label lost or mistyped, a labelled 9×9 must not pass for a 10×10.
    int inPlace = 0;
    for (int column = 1; row.width() == 10 && column < 10; ++column) {
        inPlace += ordinalOf(row.cells[column]) == column ? 1 : 0;
    }
    if (inPlace >= 8 && row.cells.front().isEmpty() && !row.cells.contains(u"10")) {
        return 9;
    }
    QStringList labels = row.cells;
    labels.removeAll(QString());
    if (labels.size() > 1 && ordinalOf(labels.front()) < 0 && !isBlank(labels.front()[0])) {
        labels.removeFirst();
    }
    const int length = countingLength(labels);
    return length == labels.size() && isSize(length) ? length : 0;
}

int firstFilled(const Row& row) {
    return static_cast<int>(std::ranges::find_if_not(row.cells, &QString::isEmpty) -
                            row.cells.begin());
}

int lastFilled(const Row& row) {
    return static_cast<int>(row.cells.rend() - std::find_if_not(row.cells.rbegin(),
                                                                row.cells.rend(),
                                                                std::mem_fn(&QString::isEmpty))) -
           1;
}

/// The column that numbers the rows of every grid, or -1.
int labelColumn(const std::vector<Row>& rows) {
    std::vector<const Row*> body;
    int column = std::numeric_limits<int>::max();
    for (const Row& row : rows) {
        if (!row.spare() && headerLength(row) == 0) {
            body.push_back(&row);
            column = std::min(column, firstFilled(row));
        }
    }
    QStringList labels;
    for (const Row* row : body) {
        labels.append(row->cells.value(column));
    }
    const int size = countingLength(labels);
    if (!isSize(size) || usualWidth(rows) - column <= size || labels.size() % size != 0) {
        return -1;
    }
    return std::equal(labels.begin() + size, labels.end(), labels.begin()) ? column : -1;
}

/// Some spreadsheets end each row at its last value.
void padTrimmedRows(std::vector<Row>& rows) {
    int widest = 0;
    for (const Row& row : rows) {
        const auto isMark = [](const QString& cell) {
            return cell.size() == 1 && isBlank(cell[0]);
        };
        if (!row.spare() &&
            (row.cells.back().isEmpty() || std::ranges::any_of(row.cells, isMark))) {
            return;
        }
        widest = std::max(widest, row.width());
    }
    for (Row& row : rows) {
        row.cells.resize(widest);
    }
}

struct Extent {
    int left = std::numeric_limits<int>::max();
    int right = -1;
    int largestNumber = 0;

    [[nodiscard]] int span() const { return right - left + 1; }
};

Extent extentOf(const std::vector<Row>& rows) {
    Extent extent;
    for (const Row& row : rows) {
        extent.left = std::min(extent.left, row.spare() ? extent.left : firstFilled(row));
        extent.right = std::max(extent.right, lastFilled(row));
        for (const QString& cell : row.cells) {
            const int number = cell.toInt();
            extent.largestNumber = std::max(extent.largestNumber, number <= 25 ? number : 0);
        }
    }
    return extent;
}

/// The size of the grids in a spreadsheet of this width.
int sizeInSpreadsheet(const std::vector<Row>& rows, int width, const Extent& extent) {
    const int firm = firmCount(rows);
    const bool paddedNine = extent.span() <= 9 && extent.largestNumber <= 9 &&
                            (width == 10 || (extent.span() == 9 && (firm <= 9 || firm % 9 == 0)));
    const bool square = std::ssize(rows) == width && extent.span() != 9;
    if (isSize(width) && (width <= 9 || !paddedNine || square)) {
        return width;
    }
    for (const int size : {9, 16, 4, 6, 12, 25}) {
        const bool exact = isSize(extent.span()) && firm == extent.span();
        if (size <= width && size >= extent.span() && size <= std::ssize(rows) &&
            (!exact || size == firm)) {
            return size;
        }
    }
    return isSize(extent.span()) ? extent.span() : width;
}

} // namespace

int firmCount(std::span<const Row> rows) {
    return static_cast<int>(std::ranges::count(rows, false, &Row::spare));
}

int usualWidth(const std::vector<Row>& rows) {
    const bool anyFirm = firmCount(rows) > 0;
    std::map<int, int> votes;
    for (const Row& row : rows) {
        votes[row.width()] += anyFirm && row.spare() ? 0 : 2 + (isSize(row.width()) ? 1 : 0);
    }
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

void removeLabels(std::vector<Row>& rows) {
    const auto first = std::ranges::find(rows, false, &Row::spare);
    const int size = first == rows.end() ? 0 : headerLength(*first);
    const QStringList header = size == 0 ? QStringList() : first->cells;
    const int column = labelColumn(rows);
    const auto isHeader = [&](const Row& row) { return row.cells == header; };
    if (size != 0) {
        // 1 to 9 in order may be the grid's own first row, so it goes only when it is one too many.
        const auto headers = std::ranges::count_if(rows, isHeader);
        const int firm = firmCount(rows);
        const auto holdsDigits = [&](const Row& row) {
            return !isHeader(row) && std::ranges::any_of(row.cells.join(QString()), isDigit);
        };
        const bool lettered = size <= 9 && std::ranges::any_of(header.join(QString()), isLetter) &&
                              std::ranges::any_of(rows, holdsDigits);
        if (column >= 0 || lettered || (firm % size != 0 && (firm - headers) % size == 0)) {
            std::erase_if(rows, isHeader);
        }
    }
    for (Row& row : rows) {
        if (column >= 0 && (row.fromSpreadsheet || !row.spare())) {
            row.cells = row.cells.mid(column + 1);
        }
    }
    std::erase_if(rows, [](const Row& row) { return row.cells.isEmpty(); });
}

void removeSolution(std::vector<Row>& rows) {
    const int width = usualWidth(rows);
    // An empty column may part the two.
    const int size = width / 2;
    const auto completes = [&](const QString& cell, const QString& solved) {
        const bool open = cell.isEmpty() || (cell.size() == 1 && isBlank(cell[0]));
        return solved.toInt() >= 1 && solved.toInt() <= size && (open || cell == solved);
    };
    const auto solves = [&](const Row& row) {
        return row.spare() ||
               (row.width() == width && (width % 2 == 0 || row.cells[size].isEmpty()) &&
                std::ranges::equal(row.cells.first(size), row.cells.last(size), completes));
    };
    if (isSize(size) && firmCount(rows) % size == 0 && firmCount(rows) > 0 &&
        std::ranges::all_of(rows, solves)) {
        for (Row& row : rows) {
            row.cells.resize(size);
        }
    }
}

void removePadding(std::vector<Row>& rows) {
    if (firmCount(rows) == 0 || !std::ranges::find(rows, false, &Row::spare)->fromSpreadsheet) {
        return;
    }
    padTrimmedRows(rows);
    const int width = usualWidth(rows);
    std::vector<Row> regular;
    std::ranges::copy_if(rows, std::back_inserter(regular),
                         [&](const Row& row) { return row.spare() || row.width() == width; });
    const Extent extent = extentOf(regular);
    const int size = sizeInSpreadsheet(rows, width, extent);
    // The grid's first column is at least this far left, and at least this far right.
    const int latest = std::min(extent.left, width - size);
    const int earliest = std::max(extent.right - size + 1, 0);
    if (earliest < latest) {
        fail(rows.front().line,
             translate("files", "It is unclear which columns of this sheet are the "
                                "grid. Put a dot in its empty corner cells."));
    }
    for (Row& row : rows) {
        if (row.spare()) {
            row.cells = QStringList(size);
        } else if (row.width() == width || (size < width && row.width() >= latest + size &&
                                            lastFilled(row) < latest + size)) {
            row.cells = row.cells.mid(latest, size);
        }
    }
}

} // namespace tansaku::files
