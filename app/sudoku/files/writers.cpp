#include "app/sudoku/files/writers.h"

#include "engine/search/engine.h"
#include "engine/sudoku/encodings/exports.h"
#include "engine/sudoku/encodings/sql.h"

namespace tansaku::files {
namespace {

const sudoku::Puzzle& sudokuOf(const Document& document) {
    return std::get<sudoku::Puzzle>(document.puzzle);
}

QChar symbolOf(int digit) {
    return QLatin1Char(sudoku::symbolOf(digit));
}

QString rowsOf(const QStringList& cells, int size, const QString& separator) {
    QString text;
    for (int first = 0; first < cells.size(); first += size) {
        text += cells.sliced(first, size).join(separator) + u'\n';
    }
    return text;
}

QStringList cellsOf(const std::vector<int>& digits) {
    QStringList cells;
    for (const int digit : digits) {
        cells.append(symbolOf(digit));
    }
    return cells;
}

QString boxedGrid(const sudoku::Puzzle& shape, const QStringList& cells) {
    const int size = shape.size();
    std::vector<qsizetype> widths(size);
    for (int cell = 0; cell < cells.size(); ++cell) {
        widths[cell % size] = std::max(widths[cell % size], cells[cell].size());
    }
    const auto endsBox = [&](int column) { return (column + 1) % shape.boxColumns == 0; };
    QString border = "+";
    for (int column = 0; column < size; ++column) {
        border += QString(widths[column] + 1, u'-') + (endsBox(column) ? "-+" : "");
    }
    border += u'\n';

    QString text = border;
    for (int row = 0; row < size; ++row) {
        text += u'|';
        for (int column = 0; column < size; ++column) {
            text += u' ' + cells[(row * size) + column].leftJustified(widths[column]) +
                    (endsBox(column) ? " |" : "");
        }
        text += u'\n' + ((row + 1) % shape.boxRows == 0 ? border : QString());
    }
    return text;
}

/// What each cell may hold: its entry, else its pencil marks, else what the puzzle allows.
std::vector<sudoku::Digits> candidatesOf(const Document& document) {
    const sudoku::Puzzle& puzzle = sudokuOf(document);
    const Position position = positionOf(document.puzzle, document.game);
    std::vector<sudoku::Digits> candidates;
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        if (position.values[cell] != 0) {
            candidates.push_back(sudoku::digitBit(position.values[cell]));
        } else {
            candidates.push_back(position.marks[cell] != 0 ? position.marks[cell]
                                                           : puzzle.allowed(cell));
        }
    }
    return candidates;
}

/// For a format that shows no boxes.
QStringList shapeLoss(const Document& document) {
    if (sudokuOf(document).boxRows <= sudokuOf(document).boxColumns) {
        return {};
    }
    return {translate("files", "The shape of the boxes is left out: they will be read "
                               "as wider than tall.")};
}

/// For a format that holds only digits.
QStringList candidateLoss(const Document& document) {
    if (sudokuOf(document).candidates.empty()) {
        return {};
    }
    return {translate("files", "The restricted candidates are left out.")};
}

/// For a format that holds only candidates.
QStringList givenLoss(const Document& document) {
    const std::vector<sudoku::Digits> written = candidatesOf(document);
    for (int cell = 0; cell < std::ssize(written); ++cell) {
        if (sudokuOf(document).givens[cell] == 0 && std::popcount(written[cell]) <= 1) {
            return {translate("files", "A cell with one candidate cannot be told from a given, "
                                       "nor always one with none from a blank.")};
        }
    }
    return {};
}

Written digitsAlone(const Document& document, const QString& text) {
    return {text, shapeLoss(document) + candidateLoss(document)};
}

Written oneLine(const Document& document) {
    return digitsAlone(document, textOf(sudoku::toLine(sudokuOf(document).givens) + '\n'));
}

Written plainGrid(const Document& document) {
    const sudoku::Puzzle& puzzle = sudokuOf(document);
    return digitsAlone(document, numberRows(puzzle.givens, puzzle.size(), u' ', "0"));
}

Written borderedGrid(const Document& document) {
    return {boxedDigits(sudokuOf(document), sudokuOf(document).givens), candidateLoss(document)};
}

/// Numbers alone: with no title in it, nothing can pass for a formula.
Written spreadsheet(const Document& document) {
    const sudoku::Puzzle& puzzle = sudokuOf(document);
    return digitsAlone(document, numberRows(puzzle.givens, puzzle.size(), u',', {}));
}

template <std::string (*Encode)(const sudoku::Puzzle&)> Written encoded(const Document& document) {
    return {textOf(Encode(sudokuOf(document))), {}};
}

Written pencilMarkGrid(const Document& document) {
    QStringList cells;
    for (const sudoku::Digits digits : candidatesOf(document)) {
        cells.append(symbolsOf(digits).leftJustified(1, u'.'));
    }
    return {boxedGrid(sudokuOf(document), cells), givenLoss(document)};
}

Written pencilMarkLine(const Document& document) {
    const int size = sudokuOf(document).size();
    QString line;
    for (const sudoku::Digits digits : candidatesOf(document)) {
        for (int digit = 1; digit <= size; ++digit) {
            line += symbolOf((digits & sudoku::digitBit(digit)) != 0 ? digit : 0);
        }
    }
    return {line + u'\n', shapeLoss(document) + givenLoss(document)};
}

Written sdkFile(const Document& document) {
    const sudoku::Puzzle& puzzle = sudokuOf(document);
    const Position position = positionOf(document.puzzle, document.game);
    QString text =
        document.title.isEmpty() ? QString() : "#D " + document.title.simplified() + u'\n';
    for (const QString& note : document.notes.split(u'\n', Qt::SkipEmptyParts)) {
        text += "#C " + note.simplified() + u'\n';
    }
    const QString givens = rowsOf(cellsOf(puzzle.givens), puzzle.size(), {});
    const bool marked = position.marks != std::vector<int>(position.marks.size());
    // Without a game there are no sections, which is the form that most programs read.
    if (!marked && position.values == puzzle.givens) {
        return digitsAlone(document, text + givens);
    }
    text +=
        "[Puzzle]\n" + givens + "[State]\n" + rowsOf(cellsOf(position.values), puzzle.size(), {});
    if (marked) {
        QStringList marks;
        for (const int digits : position.marks) {
            marks.append(symbolsOf(digits));
        }
        text += "[PencilMarks]\n" + rowsOf(marks, puzzle.size(), ",");
    }
    return digitsAlone(document, text);
}

Written linkTo(const char* address, const Document& document) {
    if (sudokuOf(document).size() != 9) {
        throw Refusal({TANSAKU_TR("A link can hold only a 9×9 sudoku.")});
    }
    return {address + textOf(sudoku::toLine(sudokuOf(document).givens)).replace(u'.', u'0') + u'\n',
            candidateLoss(document)};
}

Written sudokuWikiLink(const Document& document) {
    return linkTo("https://www.sudokuwiki.org/sudoku.htm?bd=", document);
}

Written sudokuCoachLink(const Document& document) {
    return linkTo("https://sudoku.coach/en/play/", document);
}

constexpr std::array writers{
    Writer{"line", QT_TRANSLATE_NOOP("files", "One line"), "txt", oneLine},
    Writer{"grid", QT_TRANSLATE_NOOP("files", "Rows of numbers"), "txt", plainGrid},
    Writer{"boxed", QT_TRANSLATE_NOOP("files", "Grid with borders"), "txt", borderedGrid},
    Writer{"pencilmarks", QT_TRANSLATE_NOOP("files", "Pencil marks"), "txt", pencilMarkGrid,
           positionInPuzzle},
    Writer{"pencilmarks-line", QT_TRANSLATE_NOOP("files", "Pencil marks on one line"), "txt",
           pencilMarkLine, positionInPuzzle},
    Writer{"sdk", QT_TRANSLATE_NOOP("files", "SadMan and SudoCue"), "sdk", sdkFile,
           titleAndNotes | position},
    Writer{"csv", QT_TRANSLATE_NOOP("files", "Spreadsheet"), "csv", spreadsheet},
    Writer{"sudokuwiki", QT_TRANSLATE_NOOP("files", "SudokuWiki"), "txt", sudokuWikiLink, link},
    Writer{"sudoku-coach", QT_TRANSLATE_NOOP("files", "sudoku.coach"), "txt", sudokuCoachLink,
           link},
    Writer{"cnf", QT_TRANSLATE_NOOP("files", "DIMACS CNF, for SAT solvers"), "cnf",
           encoded<sudoku::cnfFile>, encoding},
    Writer{"wcnf", QT_TRANSLATE_NOOP("files", "Weighted CNF, for MaxSAT solvers"), "wcnf",
           encoded<sudoku::wcnfFile>, encoding},
    Writer{"wcnf-2022", QT_TRANSLATE_NOOP("files", "Weighted CNF of 2022, with no header"), "wcnf",
           encoded<sudoku::wcnf2022File>, encoding},
    Writer{"opb", QT_TRANSLATE_NOOP("files", "OPB, for pseudo-Boolean solvers"), "opb",
           encoded<sudoku::opbFile>, encoding},
    Writer{"lp", QT_TRANSLATE_NOOP("files", "CPLEX LP, for integer programming"), "lp",
           encoded<sudoku::lpFile>, encoding},
    Writer{"sql", QT_TRANSLATE_NOOP("files", "SQL script, for SQLite"), "sql",
           encoded<sudoku::sqlScript>, encoding},
    Writer{"col", QT_TRANSLATE_NOOP("files", "DIMACS graph, for colouring"), "col",
           encoded<sudoku::graphFile>, encoding},
    Writer{"qubo", QT_TRANSLATE_NOOP("files", "QUBO coefficients, for annealers"), "qubo",
           encoded<sudoku::quboFile>, encoding},
};

} // namespace

QString symbolsOf(sudoku::Digits digits) {
    QString symbols;
    for (; digits != 0; digits &= digits - 1) {
        symbols += symbolOf(std::countr_zero(digits) + 1);
    }
    return symbols;
}

QString numberRows(const std::vector<int>& digits, int size, QChar separator,
                   const QString& blank) {
    QStringList cells;
    for (const int digit : digits) {
        cells.append(digit == 0 ? blank : QString::number(digit));
    }
    return rowsOf(cells, size, separator);
}

QString boxedDigits(const sudoku::Puzzle& shape, const std::vector<int>& digits) {
    return boxedGrid(shape, cellsOf(digits));
}

std::span<const Writer> sudokuWriters() {
    return writers;
}

} // namespace tansaku::files
