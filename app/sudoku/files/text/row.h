#pragma once

#include "app/files/source.h"

namespace tansaku::files {

/// One line as the cells of a grid's row, before the grid's size is known.
struct Row {
    enum class Kind : std::uint8_t {
        Cells,
        /// Separators or dashes alone: a row of blanks where the grid needs one.
        Spare,
        Border,
        /// Too few digits for a row: a heading, a triple, or a row with spaces for its blanks.
        Figures,
        /// A title, unless a grid in progress lacks a row of this width.
        Words,
    };

    Kind kind = Kind::Cells;
    int line = 0;
    /// An empty cell is an empty string.
    QStringList cells = {};
    /// Cut at commas, semicolons or tabs, and so perhaps padded with empty columns.
    bool fromSpreadsheet = false;
    /// How many cells stand between two bars. 0 without bars.
    int boxColumns = 0;
    /// Whether an empty line comes before it.
    bool afterGap = false;
    /// The line itself, for where only its place tells which cell a digit is in.
    QString text = {};

    [[nodiscard]] bool spare() const { return kind == Kind::Spare; }
    [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
};

Row rowOf(const Line& line);

/// The number in a label such as 3, C, r3 or "Column 3". -1 for anything else.
int ordinalOf(const QString& cell);

} // namespace tansaku::files
