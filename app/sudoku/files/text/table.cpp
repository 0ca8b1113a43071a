#include "app/sudoku/files/text/table.h"

#include "app/sudoku/files/text/fixed_width.h"
#include "app/sudoku/files/text/margins.h"
#include "app/sudoku/files/text/triples.h"

#include <QRegularExpression>

#include <algorithm>

namespace tansaku::files {
namespace {

using Rows = std::span<const Row>;

/// Dashes are a row of blanks only in a grid that has dashes for blanks.
void removeBorders(std::vector<Row>& rows, int width) {
    QString symbols;
    for (const Row& row : rows) {
        symbols += row.spare() ? QString() : row.cells.join(QString());
    }
    std::erase_if(rows, [&](const Row& row) {
        return row.spare() && (row.width() != width ||
                               (!symbols.isEmpty() && !symbols.contains(row.cells.front())));
    });
}

/// Whether a spare row follows each band of boxes, as a spacer.
bool isBanded(Rows rows, int size) {
    const int band = sudoku::emptyPuzzle(size)->boxRows;
    for (int place = band; place < std::ssize(rows); place += band + 1) {
        if (!rows[place].spare()) {
            return false;
        }
    }
    return std::ssize(rows) == size + (size / band) - 1;
}

/// The grid's own rows: all the firm ones, and those spare ones that it needs.
std::vector<Row> ownRows(Rows rows, int size) {
    const int firm = firmCount(rows);
    const auto before = std::ranges::find(rows, false, &Row::spare) - rows.begin();
    if (firm > size || std::ssize(rows) < size) {
        fail(rows[firm > 0 ? before : 0].line,
             translate("files",
                       "The number of rows in this grid is %1, but its rows have %2 cells."),
             firm > size ? firm : rows.size(), size);
    }
    std::vector<Row> own;
    if (firm == size || std::ssize(rows) == size) {
        std::ranges::copy_if(rows, std::back_inserter(own),
                             [&](const Row& row) { return firm < size || !row.spare(); });
        return own;
    }
    const auto after =
        std::find_if_not(rows.rbegin(), rows.rend(), std::mem_fn(&Row::spare)) - rows.rbegin();
    const Rows inner = rows.subspan(before, rows.size() - before - after);
    if (std::ssize(inner) == size || (std::ssize(inner) < size && (before == 0 || after == 0))) {
        const Rows kept = rows.subspan(after == 0 ? rows.size() - size : before, size);
        return {kept.begin(), kept.end()};
    }
    if (!isBanded(inner, size)) {
        fail(std::ranges::find(rows, true, &Row::spare)->line,
             translate("files",
                       "It is unclear which of the empty rows belong to the grid. Put a dot "
                       "in each one that does."));
    }
    const int band = sudoku::emptyPuzzle(size)->boxRows;
    for (int row = 0; row < size; ++row) {
        own.push_back(inner[row + (row / band)]);
    }
    return own;
}

Entry gridOf(Rows rows, int size) {
    for (const Row& row : rows) {
        if (row.width() != size) {
            fail(row.line,
                 translate("files", "The number of cells in this row is %1, but must be %2."),
                 row.width(), size);
        }
    }
    if (!isSize(size) && rows.size() == 1) {
        failOnLength(rows.front().cells.join(u' '), size, rows.front().line);
    }
    if (!isSize(size)) {
        fail(rows.front().line,
             translate(
                 "files",
                 "These rows have %1 cells. A sudoku's have 4, 6, 8, 9, 10, 12, 15, 16, 20 or 25."),
             size);
    }
    const std::vector<Row> own = ownRows(rows, size);
    QStringList cells;
    std::vector<int> lines;
    for (const Row& row : own) {
        cells += row.cells;
        lines.push_back(row.line);
    }
    Entry entry = gridFromCells(cells, size, lines);
    // Bars show where boxes are taller than wide.
    sudoku::Puzzle& puzzle = sudokuOf(entry);
    if (std::ranges::count(own, puzzle.boxRows, &Row::boxColumns) == size) {
        std::swap(puzzle.boxRows, puzzle.boxColumns);
    }
    return entry;
}

/// How many of the rows, from the front, belong to the first grid.
std::size_t firstGridLength(Rows rows, int size) {
    const auto paragraphEnd = [&](std::size_t from) {
        return static_cast<std::size_t>(
            std::ranges::find(rows.subspan(from + 1), true, &Row::afterGap) - rows.begin());
    };
    std::size_t end = paragraphEnd(0);
    const int firm = firmCount(rows.first(end));
    if (firm <= size) {
        // Empty lines may part the bands of one grid as well as two grids.
        for (int taken = firm; end < rows.size() && taken < size;) {
            const std::size_t next = paragraphEnd(end);
            taken += firmCount(rows.subspan(end, next - end));
            end = taken <= size ? next : end;
        }
        return end;
    }
    if (firm % size == 0) {
        std::size_t length = 0;
        for (int taken = 0; taken < size; ++length) {
            taken += rows[length].spare() ? 0 : 1;
        }
        return length;
    }
    if ((end + 1) % (size + 1) == 0 && rows[size].spare()) {
        return size + 1;
    }
    return end % size == 0 ? size : end;
}

/// Sixteen symbols are a row of a 16×16, or a whole 4×4.
bool areFourByFours(Rows rows) {
    bool repeats = false;
    for (const Row& row : rows) {
        const auto isSmall = [](const QString& cell) {
            return cell.isEmpty() ||
                   (cell.size() == 1 && (isBlank(cell[0]) || (cell[0] >= u'1' && cell[0] <= u'4')));
        };
        if (row.width() != 16 || row.spare() || !std::ranges::all_of(row.cells, isSmall)) {
            return false;
        }
        for (const QChar digit : QStringView(u"1234")) {
            repeats = repeats || row.cells.count(digit) > 1;
        }
    }
    return repeats || rows.size() != 16;
}

/// Whether the rows are no more than a count, or a size such as "9 9".
bool isHeading(Rows rows) {
    static const QRegularExpression figures(
        QStringLiteral(R"(^[\s,;]*+(?:\d{1,8}[.):]?|\d\d?[\s,;x*]++\d\d?)[\s,;]*+$)"));
    return firmCount(rows) <= 2 && std::ranges::all_of(rows, [](const Row& row) {
               return row.spare() || row.text.contains(figures);
           });
}

void removeHeading(std::vector<Row>& rows) {
    const int width = usualWidth(rows);
    const auto first = std::ranges::find_if(
        rows, [&](const Row& row) { return !row.spare() && row.width() == width; });
    const Rows above(rows.begin(), first);
    if (first != rows.end() && firmCount({first, rows.end()}) % width == 0 &&
        firmCount(above) > 0 && isHeading(above)) {
        rows.erase(rows.begin(), first);
    }
}

/// For rows that are all meant to have one width.
void readRun(std::vector<Row> rows, bool wholeFile, std::vector<GridOrFault>& found) {
    removeLabels(rows);
    if (rows.empty()) {
        return;
    }
    removeSolution(rows);
    removePadding(rows);
    removeHeading(rows);
    const int size = usualWidth(rows);
    removeBorders(rows, size);
    if (rows.empty() || (firmCount(rows) == 0 && (!wholeFile || std::ssize(rows) != size))) {
        return;
    }
    if (areFourByFours(rows)) {
        for (const Row& row : rows) {
            found.push_back(attempt([&] { return gridFromCells(row.cells, 4, {row.line}); }));
        }
        return;
    }
    Rows rest = rows;
    do {
        const Rows grid = rest.first(firstGridLength(rest, size));
        found.push_back(attempt([&] { return gridOf(grid, size); }));
        rest = rest.subspan(grid.size());
    } while (!std::ranges::all_of(rest, &Row::spare));
}

/// Where the run that starts the rows ends: at a heading, or where another size starts after an
/// empty line, once a whole grid has gone by.
std::size_t runLength(Rows rows) {
    const auto isFigures = [](const Row& row) { return row.kind == Row::Kind::Figures; };
    for (std::size_t end = 1; end < rows.size(); ++end) {
        const Row& above = rows[end - 1];
        const Row& row = rows[end];
        if (isFigures(row) != isFigures(above) ||
            (row.afterGap && !row.spare() && !above.spare() && !isFigures(row) &&
             row.width() != above.width() && std::cmp_greater_equal(end, above.width()))) {
            return end;
        }
    }
    return rows.size();
}

std::vector<GridOrFault> gridsInRuns(Rows rows, bool wholeFile) {
    std::vector<GridOrFault> found;
    while (!rows.empty()) {
        const Rows run = rows.first(runLength(rows));
        rows = rows.subspan(run.size());
        if (isHeading(run) && (run.front().kind == Row::Kind::Figures || !wholeFile) &&
            firmCount(run) > 0) {
            continue;
        }
        try {
            if (run.front().kind == Row::Kind::Figures) {
                throw notUnderstood(run.front().text, run.front().line);
            }
            readRun({run.begin(), run.end()}, wholeFile, found);
        } catch (const Fault& fault) {
            found.emplace_back(fault);
        }
    }
    return found;
}

} // namespace

std::vector<GridOrFault> gridsIn(std::vector<Row> rows, const Surroundings& surroundings) {
    if (std::optional<GridOrFault> grid = gridFromTriples(rows, surroundings.above)) {
        return {*std::move(grid)};
    }
    if (std::vector<GridOrFault> grids = fixedWidthGrids(rows); !grids.empty()) {
        // The size may stand above the grid.
        const bool headed = std::holds_alternative<Fault>(grids.front()) &&
                            rows.front().text.toInt() == std::ssize(rows) - 1;
        return headed ? gridsIn({rows.begin() + 1, rows.end()}, surroundings) : grids;
    }
    // In any other grid, a line of spaces is an empty line.
    const auto isVoid = [](const Row& row) { return row.spare() && row.cells.isEmpty(); };
    for (std::size_t next = 1; next < rows.size(); ++next) {
        const Row& row = rows[next - 1];
        rows[next].afterGap =
            rows[next].afterGap || (isVoid(row) && (row.afterGap || !row.text.contains(u'|')));
    }
    std::erase_if(rows, isVoid);
    const auto isOneFault = [](const std::vector<GridOrFault>& found) {
        return found.size() == 1 && std::holds_alternative<Fault>(found.front());
    };
    std::vector<GridOrFault> found = gridsInRuns(rows, surroundings.wholeFile);
    // A first row with words in a cell passes for a title. When the grid below lacks just that
    // row, the cell is the cause to name.
    if (const Row& above = surroundings.above;
        isOneFault(found) && above.fromSpreadsheet && std::ssize(rows) + 1 == above.width() &&
        rows.front().width() == above.width() && rows.front().line == above.line + 1) {
        rows.insert(rows.begin(), above)->kind = Row::Kind::Cells;
        if (auto again = gridsInRuns(rows, surroundings.wholeFile); isOneFault(again)) {
            return again;
        }
    }
    return found;
}

} // namespace tansaku::files
