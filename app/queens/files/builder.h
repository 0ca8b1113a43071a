#pragma once

#include "app/files/reading.h"

namespace tansaku::files {

/// What a file has said of its queens so far. Any call throws `Fault` when that does not add up.
class QueensBuilder {
public:
    explicit QueensBuilder(const Expectation& expectation)
        : size_(expectation.size), dimensions_(expectation.dimensions) {}

    void setSize(int size, int line);
    void setDimensions(qsizetype dimensions, int line);
    /// Says that the size was stated, which makes a puzzle even without any cell.
    void markStated() { stated_ = true; }

    void addCell(const std::vector<int>& coordinates, bool forbidden, int line);
    /// A square of chess notation, whose ranks count up from the bottom.
    void addSquare(int file, int rank, bool forbidden, int line);
    /// As `boardRowOf` gives it. `text` is the line that it was drawn on.
    void addRow(const QString& cells, const QString& text, int line);

    [[nodiscard]] bool hasCells() const { return !listed_.empty() || !rows_.empty(); }
    [[nodiscard]] bool begun() const { return stated_ || hasCells(); }

    /// None when nothing was said, and several for a list of boards.
    std::vector<Entry> puzzles() &&;

private:
    struct Row {
        int line;
        QString cells;
        /// A border or an empty line of a spreadsheet, unless the board needs it.
        bool separators;
    };
    struct Listed {
        int line;
        queens::Point point;
        bool forbidden;
        bool ranked = false;
    };

    /// Leaves only the board's own rows and columns.
    void trimRows();
    /// Settles whether a star is a blank or a forbidden cell, and returns what that assumes.
    QString readStars();
    /// Sets the size, and returns how many boards the rows draw.
    int measureRows();
    [[nodiscard]] int guessSize() const;
    [[nodiscard]] std::vector<Listed> cellsDrawn(int board, int boards) const;
    [[nodiscard]] Entry puzzleWith(std::vector<Listed> cells, int line) const;

    std::optional<int> size_;
    std::optional<int> dimensions_;
    bool stated_ = false;
    /// Whether every row of the board ends in a separator.
    bool padded_ = true;
    std::vector<Listed> listed_;
    std::vector<Row> rows_;
};

} // namespace tansaku::files
