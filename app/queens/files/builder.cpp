#include "app/queens/files/builder.h"

#include "app/files/fault.h"

#include <algorithm>
#include <set>

namespace tansaku::files {

void QueensBuilder::setSize(int size, int line) {
    if (size_.value_or(size) != size) {
        fail(line, translate("files", "The size here is %1, but %2 was given before."), size,
             *size_);
    }
    size_ = size;
}

void QueensBuilder::setDimensions(qsizetype dimensions, int line) {
    if (dimensions_.value_or(dimensions) != dimensions) {
        fail(line, translate("files", "The number of dimensions here is %1, but was %2 before."),
             dimensions, *dimensions_);
    }
    dimensions_ = static_cast<int>(dimensions);
}

void QueensBuilder::addCell(const std::vector<int>& coordinates, bool forbidden, int line) {
    setDimensions(std::ssize(coordinates), line);
    queens::Point point{};
    std::ranges::copy(coordinates, point.begin());
    listed_.push_back({line, point, forbidden});
}

void QueensBuilder::addSquare(int file, int rank, bool forbidden, int line) {
    addCell({file, rank - 1}, forbidden, line);
    listed_.back().ranked = true;
}

void QueensBuilder::addRow(const QString& cells, const QString& text, int line) {
    const bool drawn = text.contains(u'.') || text.contains(u'0');
    rows_.push_back({line, cells, !drawn && cells.count(u'.') == cells.size()});
    padded_ = padded_ && (text.trimmed().endsWith(u',') || text.trimmed().endsWith(u';') ||
                          text.endsWith(u'\t'));
}

void QueensBuilder::trimRows() {
    if (const qsizetype width = rows_.front().cells.size() - 1;
        padded_ && (std::ssize(rows_) == width || std::ssize(rows_) == width * width)) {
        std::ranges::for_each(rows_, [](Row& row) { row.cells.chop(1); });
    }
    const qsizetype width = std::ranges::find(rows_, false, &Row::separators)->cells.size();
    std::erase_if(rows_,
                  [&](const Row& row) { return row.separators && row.cells.size() != width; });
    if (const auto count = std::ssize(rows_);
        count != width && count != width * width && count * count != width) {
        std::erase_if(rows_, [](const Row& row) { return row.separators; });
    }
    for (const Row& row : rows_) {
        if (row.cells.size() != width) {
            fail(row.line,
                 translate("files", "The number of cells in this row is %1, but must be %2."),
                 row.cells.size(), width);
        }
    }
}

QString QueensBuilder::readStars() {
    const auto anyRowHas = [&](QChar sign) {
        return std::ranges::any_of(rows_, [&](const Row& row) { return row.cells.contains(sign); });
    };
    const bool reserved = anyRowHas(u'*') && anyRowHas(u'.');
    if (reserved && !anyRowHas(u'Q') &&
        std::ranges::all_of(rows_, [](const Row& row) { return row.cells.count(u'*') == 1; })) {
        fail(
            rows_.front().line,
            translate(
                "files",
                "It is unclear whether a star here is a queen or a forbidden cell. Write Q or x."));
    }
    std::ranges::for_each(rows_,
                          [&](Row& row) { row.cells.replace(u'*', reserved ? u'X' : u'.'); });
    return reserved ? translate("files", "Each star is taken as a forbidden cell.") : QString();
}

int QueensBuilder::measureRows() {
    const qsizetype width = rows_.front().cells.size();
    const qsizetype count = std::ssize(rows_);
    const int line = rows_.front().line;
    const bool cube = dimensions_ != 2 && (count == width * width || count * count == width);
    const auto hasQueen = [](const Row& row) { return row.cells.count(u'Q') == 1; };
    const bool boards =
        !cube && count % width == 0 &&
        (count == width || dimensions_ == 2 || std::ranges::all_of(rows_, hasQueen));
    if (!cube && !boards) {
        fail(line,
             translate("files",
                       "The number of rows is %1. A board of size %2 has %2, and a cube %3."),
             count, width, width * width);
    }
    // With fewer rows than columns, the layers of a cube stand side by side.
    setSize(static_cast<int>(std::min(width, count)), line);
    setDimensions(width == 1 ? dimensions_.value_or(2) : cube ? 3 : 2, line);
    validateAt(line, queens::Puzzle{*dimensions_, *size_});
    return cube ? 1 : static_cast<int>(count / width);
}

int QueensBuilder::guessSize() const {
    constexpr int chessboard = 8;
    int size = 1;
    for (const Listed& cell : listed_) {
        size = std::max(size, std::ranges::max(cell.point) + 1);
    }
    // Squares are on a chessboard, unless they are a whole placement on a smaller one.
    return listed_.front().ranked && size != std::ssize(listed_) ? std::max(size, chessboard)
                                                                 : size;
}

std::vector<QueensBuilder::Listed> QueensBuilder::cellsDrawn(int board, int boards) const {
    const int height = static_cast<int>(rows_.size()) / boards;
    std::vector<Listed> cells;
    for (int y = 0; y < height; ++y) {
        const Row& row = rows_[(board * height) + y];
        for (int x = 0; x < row.cells.size(); ++x) {
            if (row.cells[x] != u'.') {
                cells.push_back({row.line,
                                 {x % *size_, y % *size_, (x / *size_) + (y / *size_)},
                                 row.cells[x] == u'X'});
            }
        }
    }
    return cells;
}

Entry QueensBuilder::puzzleWith(std::vector<Listed> cells, int line) const {
    queens::Puzzle puzzle{dimensions_.value_or(3), *size_};
    validateAt(line, puzzle);
    cells.insert(cells.end(), listed_.begin(), listed_.end());
    std::set<int> fixed;
    std::set<int> forbidden;
    for (Listed& cell : cells) {
        if (!puzzle.contains(cell.point)) {
            fail(
                cell.line,
                cell.ranked
                    ? translate("files", "This square lies outside a board of size %1.")
                    : translate("files",
                                "This cell lies outside the puzzle: coordinates run from 0 to %1."),
                puzzle.size - (cell.ranked ? 0 : 1));
        }
        cell.point[1] = cell.ranked ? puzzle.size - 1 - cell.point[1] : cell.point[1];
        (cell.forbidden ? forbidden : fixed).insert(puzzle.cellAt(cell.point));
    }
    puzzle.fixed.assign(fixed.begin(), fixed.end());
    puzzle.forbidden.assign(forbidden.begin(), forbidden.end());
    validateAt(line, puzzle);
    return {{.puzzle = puzzle}, line};
}

std::vector<Entry> QueensBuilder::puzzles() && {
    std::vector<Entry> entries;
    if (!std::ranges::all_of(rows_, &Row::separators)) {
        trimRows();
        const QString assumption = readStars();
        const int boards = measureRows();
        for (int board = 0; board < boards; ++board) {
            entries.push_back(
                puzzleWith(cellsDrawn(board, boards), rows_[board * rows_.size() / boards].line));
        }
        entries.front().assumption = assumption;
    } else if (!listed_.empty() || stated_) {
        const bool guessed = !size_;
        size_ = guessed ? guessSize() : size_;
        entries.push_back(puzzleWith({}, listed_.empty() ? 1 : listed_.front().line));
        if (guessed) {
            entries.back().assumption =
                fill(listed_.front().ranked
                         ? translate("files", "No size is given, so it is taken as %1. Add a line "
                                              "such as “board 8” to set it.")
                         : translate("files", "No size is given, so it is taken as %1, counting "
                                              "from 0. Add a line such as “size 8” to set it."),
                     *size_);
        }
    }
    return entries;
}

} // namespace tansaku::files
