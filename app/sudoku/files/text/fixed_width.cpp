// With spaces for blanks, only a digit's place on its line tells its column. So this tries each
// regular way to space the columns, and takes the one that all the digits and bars fit.

#include "app/sudoku/files/text/fixed_width.h"

#include "app/sudoku/files/text/margins.h"

#include <QRegularExpression>

#include <set>

namespace tansaku::files {
namespace {

using Rows = std::span<const Row>;

struct Spacing {
    int size;
    int boxColumns;
    int margin;
    /// From one cell to the next, and what is added between two boxes.
    int stride;
    int gap;

    [[nodiscard]] int placeOf(int column) const {
        return margin + (column * stride) + (column / boxColumns * gap);
    }
};

/// Where on their lines the rows have anything.
struct Places {
    std::set<int> symbols;
    std::set<int> bars;
};

bool fits(const Spacing& spacing, const Places& places) {
    int symbols = 0;
    for (int column = 0; column < spacing.size; ++column) {
        symbols += static_cast<int>(places.symbols.count(spacing.placeOf(column)));
    }
    // Bars stand midway between the boxes, and as far outside the first and the last.
    int inner = 0;
    int bars = 0;
    for (int column = 0; column <= spacing.size; column += spacing.boxColumns) {
        const int twice = (2 * spacing.placeOf(column)) - spacing.stride - spacing.gap;
        const bool barred = twice >= 0 && (places.bars.contains(twice / 2) ||
                                           places.bars.contains((twice + 1) / 2));
        bars += barred ? 1 : 0;
        inner += barred && column > 0 && column < spacing.size ? 1 : 0;
    }
    return symbols == std::ssize(places.symbols) && bars == std::ssize(places.bars) &&
           (bars == 0 || inner == (spacing.size / spacing.boxColumns) - 1);
}

/// The tightest first.
std::vector<Spacing> spacingsFor(const Places& places, int size) {
    constexpr int widest = 4;
    const sudoku::Puzzle usual = *sudoku::emptyPuzzle(size);
    std::vector<Spacing> found;
    for (int choice = 0; choice < 2 * widest * widest; ++choice) {
        const int boxColumns = choice % 2 == 0 ? usual.boxColumns : usual.boxRows;
        for (int margin = 0; margin <= *places.symbols.begin(); ++margin) {
            const Spacing spacing{size, boxColumns, margin, 1 + (choice / 2 / widest),
                                  choice / 2 % widest};
            if (fits(spacing, places)) {
                found.push_back(spacing);
            }
        }
    }
    return found;
}

[[noreturn]] void failOnSpaces(int line) {
    fail(line, translate("files", "This grid has spaces for blanks, and it is unclear which cell "
                                  "each digit is in. Put a dot in each blank."));
}

Entry gridOf(Rows rows) {
    const int size = static_cast<int>(rows.size());
    Places places;
    std::vector<int> lines;
    for (const Row& row : rows) {
        lines.push_back(row.line);
        for (int place = 0; place < row.text.size(); ++place) {
            if (row.text[place] != u' ') {
                (row.text[place] == u'|' ? places.bars : places.symbols).insert(place);
            }
        }
    }
    // Eight bare rows are far more often nine that have lost an empty one.
    const bool sized = isSize(size) && !places.symbols.empty() &&
                       (!places.bars.empty() || size == 4 || size == 6 || size == 9);
    const std::vector<Spacing> spacings =
        sized ? spacingsFor(places, size) : std::vector<Spacing>();
    const auto symbolsBy = [&](const Spacing& spacing) {
        QString symbols;
        for (int cell = 0; cell < size * size; ++cell) {
            symbols += rows[cell / size].text.mid(spacing.placeOf(cell % size), 1).leftJustified(1);
        }
        return symbols.replace(u' ', u'.');
    };
    // Without a margin, the spaces that start a row are blanks like any other.
    const auto agrees = [&](const Spacing& other) {
        return symbolsBy(other) == symbolsBy(spacings.front());
    };
    if (spacings.empty() || ((spacings.front().margin > 0 || !places.bars.empty()) &&
                             !std::ranges::all_of(spacings, agrees))) {
        failOnSpaces(rows.front().line);
    }
    Entry entry = gridFromSymbols(symbolsBy(spacings.front()), size, lines);
    sudokuOf(entry).boxColumns = spacings.front().boxColumns;
    sudokuOf(entry).boxRows = size / spacings.front().boxColumns;
    return entry;
}

bool leaveBlanksAsSpaces(Rows rows) {
    constexpr int longestRow = 120;
    static const QRegularExpression unmarked(QStringLiteral("^[1-9A-P |]+$"));
    std::vector<Row> firm;
    for (const Row& row : rows) {
        if (row.fromSpreadsheet || row.text.size() > longestRow || !row.text.contains(unmarked)) {
            return false;
        }
        if (!row.spare()) {
            firm.push_back(row);
        }
    }
    if (firm.size() < 3) {
        return false;
    }
    // Rows that are nearly all full are solutions or grids of candidates, perhaps with a slip.
    const int usual = usualWidth(firm);
    const auto full = std::ranges::count(firm, usual, &Row::width);
    return !isSize(usual) ||
           (usual < 9 && (full % usual != 0 || firm.size() == 9) && full + 1 != std::ssize(firm)) ||
           full * 2 < std::ssize(firm);
}

/// Splits the rows into grids: at empty lines, unless those are inside a grid, or else after nine.
std::vector<std::vector<Row>> gridRowsOf(Rows rows) {
    std::vector<std::vector<Row>> paragraphs;
    std::vector<Row> withEmptyLines;
    for (const Row& row : rows) {
        if (paragraphs.empty() || row.afterGap) {
            paragraphs.emplace_back();
        }
        paragraphs.back().push_back(row);
        while (row.afterGap && !withEmptyLines.empty() && withEmptyLines.size() < 9 &&
               withEmptyLines.back().line + 1 < row.line) {
            withEmptyLines.push_back({.line = withEmptyLines.back().line + 1});
        }
        withEmptyLines.push_back(row);
    }
    const bool barred = rows.front().text.contains(u'|');
    if (!barred && withEmptyLines.size() == 9) {
        return {withEmptyLines};
    }
    const std::size_t length = paragraphs.front().size();
    const auto isGrid = [&](const std::vector<Row>& each) { return each.size() == length; };
    if (rows.size() != 16 && isSize(static_cast<qsizetype>(length)) &&
        std::ranges::all_of(paragraphs, isGrid)) {
        return paragraphs;
    }
    const std::size_t size = rows.size() % 9 == 0 ? 9 : rows.size();
    paragraphs.clear();
    for (; !rows.empty(); rows = rows.subspan(size)) {
        paragraphs.emplace_back(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(size));
    }
    return paragraphs;
}

} // namespace

std::vector<GridOrFault> fixedWidthGrids(Rows rows) {
    if (rows.empty() || !leaveBlanksAsSpaces(rows)) {
        return {};
    }
    // Lines of spaces round a grid that has all its rows, or one with bars, are only padding.
    const bool barred =
        std::ranges::any_of(rows, [](const Row& row) { return row.text.contains(u'|'); });
    const bool whole = firmCount(rows) == 9;
    std::vector<Row> own(rows.begin(), rows.end());
    std::erase_if(own, [&](const Row& row) {
        return row.spare() && (whole || (barred && !row.text.contains(u'|')));
    });
    std::vector<GridOrFault> grids;
    for (const std::vector<Row>& grid : gridRowsOf(own)) {
        grids.push_back(attempt([&] { return gridOf(grid); }));
    }
    return grids;
}

} // namespace tansaku::files
