#pragma once

// The saves, ids and links of other programs. Each throws `Fault` for one that is wrong, or is a
// variant's.

#include "app/files/literal.h"
#include "app/sudoku/files/collector.h"

namespace tansaku::files {

// These return nothing for a line of any other form.

/// A game id of Simon Tatham's Solo, such as `3x3:a3d1_9…` or `3:a3d1_9…`.
std::optional<Entry> soloId(const Line& line);
/// A line of HoDoKu's library: `:0000:x:GRID:deleted candidates:…`.
std::optional<Entry> hoDoKuLine(const Line& line);
/// A link or a code that packs its puzzle: those of puzz.link and SudokuWiki are read, and others
/// refused by name.
std::optional<Entry> packedPuzzle(const Line& line);

Entry soloSave(const QString& text);
Entry puzPreSave(const QString& text);
Entry kSudokuGame(const Literal& root);
void readOpenSudoku(const Literal& root, Collector& collector);

/// Whether the line is one of Simple Sudoku's moves, such as `I171` or `E450023`.
bool isSimpleSudokuMove(QStringView text);
void playSimpleSudokuMove(Entry& puzzle, const Line& line);
/// Simple Sudoku's clipboard holds givens, a state that extends them, and that state's
/// candidates. If these three are that, plays the last two on the first.
bool playClipboard(Entry& puzzle, Entry& state, Entry& candidates);

} // namespace tansaku::files
