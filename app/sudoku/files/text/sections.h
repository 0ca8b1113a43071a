#pragma once

#include "app/sudoku/files/collector.h"

namespace tansaku::files {

/// The sections of SadMan's and SudoCue's files, such as `[Puzzle]` and `[State]`.
class Sections {
public:
    explicit Sections(Collector& collector) : collector_(collector) {}

    /// The name in a line that opens a section, in lower case. Empty for any other line.
    static QString nameIn(const Line& line);

    void enter(const QString& name, const Line& line);
    /// Whether grids here are puzzles, and not their states.
    [[nodiscard]] bool inPuzzle() const { return kind_ == Kind::Puzzle; }
    /// Whether the line has been dealt with, in a section that holds no grid.
    bool take(const Line& line);
    /// Takes a grid from a section that holds one.
    void add(GridOrFault found);

    /// The puzzle that a game at this line belongs to. Throws `Fault` when there is none.
    Entry& puzzleAbove(int line);

private:
    enum class Kind : std::uint8_t { Puzzle, State, PencilMarks, Skipped, Unknown };

    void playMarkRow(const Line& line);

    Collector& collector_;
    Kind kind_ = Kind::Puzzle;
    bool begun_ = false;
    int markRows_ = 0;
};

} // namespace tansaku::files
