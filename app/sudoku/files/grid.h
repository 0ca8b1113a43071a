#pragma once

// From the text of cells to digits, in whichever alphabet a grid uses.

#include "app/files/fault.h"
#include "app/files/reading.h"

namespace tansaku::files {

using GridOrFault = std::variant<Entry, Fault>;

/// What `read` returns, or the `Fault` that it throws.
template <class Read> GridOrFault attempt(const Read& read) {
    try {
        return read();
    } catch (const Fault& fault) {
        return fault;
    }
}

/// Whether some sudoku has this many cells in a row.
bool isSize(qsizetype size);
/// The size whose square, or cube, this is. 0 when there is none.
int sizeFor(qsizetype count, int power);

inline bool isDigit(QChar symbol) {
    return symbol >= u'0' && symbol <= u'9';
}
inline bool isLetter(QChar symbol) {
    return (symbol >= u'a' && symbol <= u'z') || (symbol >= u'A' && symbol <= u'Z');
}
/// Any usual mark for an empty cell. In some alphabets 0 and x are values instead.
inline bool isBlank(QChar symbol) {
    const char16_t code = symbol.unicode();
    return code == u'.' || code == u'0' || code == u'_' || code == u'-' || code == u'*' ||
           code == u'x' || code == u'X' || code == u'?';
}

inline sudoku::Puzzle& sudokuOf(Entry& entry) {
    return std::get<sudoku::Puzzle>(entry.document.puzzle);
}

/// Undoes what data tools do to a cell: 5.0 or 5e+00 for 5, and -1 or NaN for a blank.
QString plainCell(const QString& cell);

/// Throws the `Fault` for a text that has this number of cells.
[[noreturn]] void failOnLength(QStringView text, qsizetype cells, int line);

Entry emptyGrid(int size, int line);
/// One symbol for each cell of a size × size grid. `lines` has each row's line, or one for all.
Entry gridFromSymbols(QStringView symbols, int size, const std::vector<int>& lines);
/// Each cell is a symbol, a number, a list of candidates, or a player's entry such as `u5`.
Entry gridFromCells(QStringList cells, int size, const std::vector<int>& lines);
/// One symbol for each digit of each cell.
Entry gridFromMarks(QStringView symbols, int size, int line);
/// A list of symbols as a set. Throws `Fault` for one that the size does not have.
sudoku::Digits digitsFrom(QStringView symbols, int size, int line);
/// The same for one digit.
sudoku::Digits markFor(int digit, int size, int line);

/// Whether the later grid keeps every digit of the earlier one.
bool extends(const std::vector<int>& later, const std::vector<int>& earlier);
/// Whether equal numbers lie together, in regions as large as a row, as no digits of a sudoku can.
bool mapsRegions(const std::vector<int>& numbers);
/// Whether those regions are only the puzzle's own boxes.
bool mapsBoxes(const std::vector<int>& numbers, const sudoku::Puzzle& puzzle);

/// Plays each entry that differs as a move of its own, and then all the pencil marks as one.
/// Either list may be empty.
void playPosition(Entry& entry, const std::vector<int>& values,
                  const std::vector<sudoku::Digits>& marks);

} // namespace tansaku::files
