// PUZ-PRE's save: its name, the genre, the size, the rows of givens, and then the player's rows.

#include "app/sudoku/files/programs/programs.h"

#include <QRegularExpression>

namespace tansaku::files {

Entry puzPreSave(const QString& text) {
    // A player's cell may carry small numbers, as in `.[1,2,,]`.
    static const QRegularExpression cellPattern(
        QStringLiteral(R"(^(\.|\d\d?)?(?:\[([\d,]*)\])?$)"));
    constexpr int header = 3;
    // The editor's history may follow, and tells nothing that the rows do not.
    const QStringList lines =
        text.left(text.indexOf(u"history:"))
            .trimmed()
            .split(text.trimmed().contains(u'\n') ? u'\n' : u'/', Qt::SkipEmptyParts);
    if (lines.value(1).trimmed() != u"sudoku") {
        fail(2, translate("files", "This is the puzzle “%1”, not a sudoku."),
             excerpt(lines.value(1)));
    }
    const int size = lines.value(2).toInt();
    if (!isSize(size) || lines.size() < header + size) {
        throw notUnderstood(lines.mid(2).join(u' '), header);
    }
    Entry entry = emptyGrid(size, header + 1);
    std::vector<int> entries(size * size);
    std::vector<sudoku::Digits> marks(size * size);
    for (int row = 0; row < lines.size() - header; ++row) {
        const QString& line = lines[header + row];
        const int number = header + row + 1;
        const QStringList cells = line.split(u' ', Qt::SkipEmptyParts);
        if (row >= 2 * size || cells.size() != size) {
            throw variantIn(line, number).value_or(notUnderstood(line, number));
        }
        for (int column = 0; column < size; ++column) {
            const QRegularExpressionMatch match = cellPattern.match(cells[column]);
            const int cell = (row % size * size) + column;
            const int digit = match.captured(1).toInt();
            if (!match.hasMatch() || digit > size) {
                throw notUnderstood(cells[column], number);
            }
            (row < size ? sudokuOf(entry).givens : entries)[cell] = digit;
            for (const QString& small : match.captured(2).split(u',', Qt::SkipEmptyParts)) {
                marks[cell] |= markFor(small.toInt(), size, number);
            }
        }
    }
    if ((lines.size() - header) % size != 0) {
        fail(header + 1,
             translate("files",
                       "The number of rows in this grid is %1, but its rows have %2 cells."),
             lines.size() - header - size, size);
    }
    playPosition(entry, entries, marks);
    return entry;
}

} // namespace tansaku::files
