#include "app/sudoku/files/text/wide_rows.h"

#include "app/sudoku/files/grid.h"
#include "app/sudoku/files/text/one_line.h"

#include <algorithm>

namespace tansaku::files {

// Such as c0 to c80, or r1c1 to r9c9.
bool WideRows::takeHeader(const Row& row) {
    const auto isName = [](const QString& cell) { return cell.size() > 1; };
    const bool header = row.fromSpreadsheet && row.width() >= 81 && row.width() <= 1 + (2 * 81) &&
                        row.width() % 81 <= 1 && std::ranges::count_if(row.cells, isName) >= 70 &&
                        std::ranges::none_of(row.cells.sliced(1), [&](const QString& cell) {
                            return cell.isEmpty() || row.cells.count(cell) > 2;
                        });
    firstIsId_ = header ? row.width() % 81 == 1 : firstIsId_;
    return header;
}

std::vector<Entry> WideRows::puzzlesIn(Row row, const Line& line) const {
    if (row.kind != Row::Kind::Cells) {
        return {};
    }
    if (row.fromSpreadsheet && firstIsId_) {
        row.cells.removeFirst();
    }
    if (row.fromSpreadsheet && sizeFor(row.width() - 1, 2) != 0 && row.cells.back().isEmpty()) {
        row.cells.removeLast();
    }
    if (row.width() == 2 * 81) {
        std::vector pair{gridFromCells(row.cells.first(81), 9, {line.number}),
                         gridFromCells(row.cells.last(81), 9, {line.number})};
        pair.resize(absorb(pair[0], pair[1], row.cells.last(81).join(QString())) ? 1 : 2);
        return pair;
    }
    if (const int size = sizeFor(row.width(), 2); size > 4) {
        return {gridFromCells(row.cells, size, {line.number})};
    }
    const auto isDigitOrSpace = [](QChar symbol) { return symbol == u' ' || isDigit(symbol); };
    const bool runsTogether = std::ranges::any_of(row.cells, [&](const QString& cell) {
        return cell.size() > 2 || cell.toInt() > row.width();
    });
    if (line.text.size() == 81 && std::ranges::all_of(line.text, isDigitOrSpace) &&
        !line.text.contains(u'0') && row.width() > 9 && (runsTogether || !isSize(row.width()))) {
        return {gridFromSymbols(QString(line.text).replace(u' ', u'.'), 9, {line.number})};
    }
    return {};
}

} // namespace tansaku::files
