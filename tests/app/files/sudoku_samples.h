#pragma once

#include "tests/app/files/samples.h"

namespace tansaku::files {

/// Its first and fifth rows, and its last column, are empty: a test of every guess at a grid's
/// edge.
inline const QString line =
    ".........6..195....98....6.8...6.............7...2.....6....28....419.......8..7.";
inline const QString dense =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

inline QString givensOf(const Document& document) {
    return QString::fromStdString(sudoku::toLine(std::get<sudoku::Puzzle>(document.puzzle).givens));
}

/// Each row set into `pattern`, where % stands for the next cell and @ for the row's number.
inline QString rows(const QString& cells, const QString& pattern, const QString& blank = ".") {
    QString text;
    for (int cell = 0; cell < cells.size();) {
        const QString number = QString::number((cell / 9) + 1);
        for (const QChar symbol : pattern) {
            if (symbol == u'%') {
                text += cells[cell] == u'.' ? blank : QString(cells[cell]);
                ++cell;
            } else {
                text += symbol == u'@' ? number : QString(symbol);
            }
        }
    }
    return text;
}

inline const QString compactRow = "%%%%%%%%%\n";
inline const QString sheetRow = "%,%,%,%,%,%,%,%,%\n";
inline const QString boxedRow = "| % % % | % % % | % % % |\n";

} // namespace tansaku::files
