// OpenSudoku's XML: a <game> for each puzzle, in a named file or in folders.

#include "app/sudoku/files/programs/programs.h"

#include <QRegularExpression>

namespace tansaku::files {
namespace {

constexpr int cellCount = 81;

/// Version 1 lists the digits, and later ones hold them as bits.
sudoku::Digits notesFrom(QStringView notes, int version, int line) {
    if (version == 1) {
        return digitsFrom(notes.toString().remove(u',').remove(u'-'), 9, line);
    }
    bool valid = false;
    const sudoku::Digits digits = notes.toUInt(&valid);
    if ((!valid && notes != u"-") || digits > sudoku::Puzzle{}.allDigits()) {
        throw notUnderstood(notes, line);
    }
    return digits;
}

/// A saved game has `value|notes|editable|` for each cell. From version 4 there are two kinds of
/// notes, for the corner and then for the centre. Before, the one kind was a cell's candidates.
Entry savedGame(QStringView cells, int version, int line) {
    const QList<QStringView> fields = cells.trimmed().split(u'|', Qt::SkipEmptyParts);
    const qsizetype stride = fields.size() / cellCount;
    if (stride < 3 || stride > 4 || fields.size() % cellCount != 0) {
        fail(line, translate("files", "This saved game does not hold 81 cells."));
    }
    Entry entry{{}, line};
    std::vector<int> values;
    std::vector<sudoku::Digits> marks;
    Move corners;
    for (int cell = 0; cell < cellCount; ++cell) {
        const QStringView value = fields[cell * stride];
        values.push_back(value == u"0" ? 0 : std::countr_zero(markFor(value.toInt(), 9, line)) + 1);
        marks.push_back(notesFrom(fields[((cell + 1) * stride) - 2], version, line));
        const sudoku::Digits corner =
            stride == 4 ? notesFrom(fields[(cell * stride) + 1], version, line) : 0;
        if (corner != 0) {
            corners.push_back({Change::Layer::Corners, cell, static_cast<int>(corner)});
        }
        sudokuOf(entry).givens[cell] =
            fields[((cell + 1) * stride) - 1] == u"0" ? values.back() : 0;
    }
    playPosition(entry, values, marks);
    if (!corners.empty()) {
        entry.document.game.play(corners);
    }
    return entry;
}

Entry gameFrom(const Literal& game, const QString& title) {
    static const QRegularExpression versioned(QStringLiteral(R"(^\s*version: (\d)\s)"));
    const QString data = game.textOf(u"data") + game.textOf(u"cells_data");
    const QRegularExpressionMatch match = versioned.match(data);
    const QString symbols = data.simplified().remove(u' ');
    if (!match.hasMatch() && symbols.size() != cellCount) {
        failOnLength(symbols, symbols.size(), game.line);
    }
    Entry entry = match.hasMatch() ? savedGame(QStringView(data).sliced(match.capturedLength()),
                                               match.captured(1).toInt(), game.line)
                                   : gridFromSymbols(symbols, 9, {game.line});
    entry.document.title = title;
    entry.document.notes = game.textOf(u"note") + game.textOf(u"user_note");
    entry.document.game.seconds = game.textOf(u"time").toUInt() / 1000;
    return entry;
}

} // namespace

void readOpenSudoku(const Literal& root, Collector& collector) {
    const QString title = root.textOf(u"name").simplified();
    for (const Literal& element : root.items) {
        if (element.key == u"game" || (element.key == u"puzzle" && element.isList())) {
            collector.add(attempt([&] { return gameFrom(element, title); }));
        } else if (element.isList()) {
            readOpenSudoku(element, collector);
        }
    }
}

} // namespace tansaku::files
