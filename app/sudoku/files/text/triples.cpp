#include "app/sudoku/files/text/triples.h"

#include "app/sudoku/files/structured/placed_cells.h"

#include <QRegularExpression>

namespace tansaku::files {

std::optional<GridOrFault> gridFromTriples(std::span<const Row> rows, const Row& header) {
    static const QRegularExpression triple(QStringLiteral(
        R"(^(?|(1?\d|2[0-5])(?:, ?|[ ;\t])(1?\d|2[0-5])(?:, ?|[ ;\t])(1?\d|2[0-5])|(\d)(\d)(\d))\s*$)"));
    static const QRegularExpression separators(QStringLiteral(R"([\s,;]+)"));
    constexpr std::size_t fewest = 4;
    // In as few rows as a grid has, wider spaces may be its blanks.
    const auto textOf = [few = rows.size() <= 9](const Row& row) {
        return few ? row.text : row.text.simplified();
    };
    const auto isTriple = [&](const Row& row) { return textOf(row).contains(triple); };
    bool counted = false;
    const int count = rows.empty() ? 0 : rows.front().text.toInt(&counted);
    counted = counted && !isTriple(rows.front());
    rows = rows.subspan(counted ? 1 : 0);
    if (rows.size() < fewest || !std::ranges::all_of(rows, isTriple)) {
        return std::nullopt;
    }
    const QStringList names = header.text.split(separators, Qt::SkipEmptyParts);
    return attempt([&] {
        std::vector<PlacedCell> cells;
        for (const Row& row : rows) {
            const QRegularExpressionMatch match = triple.match(textOf(row));
            Literal record{.line = row.line};
            for (int place = 0; place < 3; ++place) {
                record.items.push_back(
                    {Literal::Kind::Word, row.line, {}, match.captured(place + 1)});
            }
            const PlacedCell inOrder = *placedCellOf(record);
            for (int place = 0; place < 3 && names.size() == 3; ++place) {
                record.items[place].key = names[place];
            }
            cells.push_back(placedCellOf(record).value_or(inOrder));
        }
        Entry entry = gridFromPlaced(cells);
        if (counted && count != std::ssize(rows) && count != sudokuOf(entry).size()) {
            fail(rows.front().line - 1,
                 translate("files", "The count here is %1, but %2 cells are listed."), count,
                 rows.size());
        }
        return entry;
    });
}

} // namespace tansaku::files
