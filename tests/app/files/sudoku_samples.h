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

inline const QString solved =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
inline const QString regions =
    "111222233111222233114452333144455663444555666774556669777856899777888999788888999";
inline const QString listRow = "[%,%,%,%,%,%,%,%,%],";

inline QString zeros(const QString& cells) {
    return QString(cells).replace(u'.', u'0');
}

inline QString matrix(const QString& cells, const QString& blank = "0") {
    return u'[' + rows(cells, listRow, blank).chopped(1) + u']';
}

/// Each given set into `pattern`, as its row, column and digit.
inline QString eachGiven(const QString& cells, const QString& pattern, int first = 1) {
    QString text;
    for (int cell = 0; cell < 81; ++cell) {
        text += cells[cell] == u'.'
                    ? ""
                    : pattern.arg((cell / 9) + first).arg((cell % 9) + first).arg(cells[cell]);
    }
    return text;
}

inline void expectGivens(const QStringList& forms, const QString& cells) {
    for (const QString& form : forms) {
        SCOPED_TRACE(form.toStdString());
        const Document document = onlyDocument(readSample(form));
        ASSERT_EQ(kindOf(document.puzzle), PuzzleKind::Sudoku);
        EXPECT_EQ(givensOf(document), cells);
    }
}

} // namespace tansaku::files
