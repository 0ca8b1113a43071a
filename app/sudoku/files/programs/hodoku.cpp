// HoDoKu's library: `:technique:digits:grid:deleted candidates:eliminations:placements:extra`.

#include "app/sudoku/files/programs/programs.h"

#include <QRegularExpression>

namespace tansaku::files {

std::optional<Entry> hoDoKuLine(const Line& line) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^\s*:\d{4}[-\w]*:[\dxX]*:((?:\+?[\d.]){81}):([^:]*):?(.*)$)"));
    static const QRegularExpression cell(QStringLiteral(R"(\+?.)"));
    static const QRegularExpression candidate(QStringLiteral("^[1-9]{3}$"));
    const QRegularExpressionMatch match = QStringView(line.text).trimmed().startsWith(u':')
                                              ? pattern.match(line.text)
                                              : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    QStringList cells;
    for (const QRegularExpressionMatch& each : cell.globalMatch(match.captured(1))) {
        cells.append(each.captured());
    }
    Entry entry = gridFromCells(cells, 9, {line.number});
    sudoku::Puzzle& puzzle = sudokuOf(entry);
    // Each is a digit, a row and a column.
    for (const QString& deleted : match.captured(2).split(u' ', Qt::SkipEmptyParts)) {
        if (!deleted.contains(candidate)) {
            throw notUnderstood(deleted, line.number);
        }
        puzzle.candidates.resize(puzzle.cellCount(), puzzle.allDigits());
        puzzle.candidates[(9 * (deleted[1].digitValue() - 1)) + deleted[2].digitValue() - 1] &=
            ~sudoku::digitBit(deleted[0].digitValue());
    }
    // The rest is the step to be found there, and no part of the puzzle.
    if (std::ranges::any_of(match.captured(3),
                            [](QChar each) { return each.isLetterOrNumber(); })) {
        entry.document.notes = line.typed.sliced(match.capturedStart(3));
    }
    return entry;
}

} // namespace tansaku::files
