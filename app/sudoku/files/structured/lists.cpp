// A list is a grid, a row or a cell if it can be. Any other is searched item by item, and is then
// a record: its words, and any numbers left over, speak of the grids that were found in it.

#include "app/sudoku/files/structured/lists.h"

#include "app/sudoku/files/text/one_line.h"
#include "app/sudoku/files/text/table.h"

#include <QRegularExpression>

#include <span>

namespace tansaku::files {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
/// Fewer numbers together are an index, a size or a rating.
constexpr int fewestCells = 4;

template <class Item> void append(std::vector<Item>& to, std::vector<Item> more) {
    std::ranges::move(more, std::back_inserter(to));
}

/// Empty for an item that is no cell.
QString cellOf(const Literal& item) {
    static const QRegularExpression typed(
        QStringLiteral(R"(^(-?\d\d?)(?:\.0*)?(?:[iu]\d+|usize|[fFLu])?$)"));
    static const QRegularExpression absent(
        QStringLiteral(
            R"(^(?:_\w*|nil|null|none|undefined|nothing|missing|(?:np\.)?nan|false|<>)?$)"),
        anyCase);
    if (item.isList()) {
        // Such as Some(5), or TeX's {}.
        const bool nested = item.items.size() != 1 || item.items.front().isList();
        return nested ? QString(item.items.empty() && item.text.isEmpty() ? "." : "")
                      : cellOf(item.items.front());
    }
    const QString text = lineOf(item.text.trimmed(), 0).text;
    if (text.size() == 1) {
        return isDigit(text[0]) || isBlank(text[0]) || isLetter(text[0]) ? text : QString();
    }
    const QString plain = plainCell(QString(text).replace(typed, "\\1"));
    const bool number = plain.size() <= 2 && std::ranges::all_of(plain, isDigit);
    if (text.contains(absent) || plain == u".") {
        return ".";
    }
    return number ? plain : QString();
}

/// None unless most of the items are cells. The others are kept, for the grid's reader to name.
QStringList cellsOf(const Literal& list) {
    QStringList cells;
    qsizetype figures = 0;
    for (const Literal& item : list.items) {
        const QString cell = cellOf(item);
        if (item.key != list.items.front().key || (item.isList() && cell.isEmpty())) {
            return {};
        }
        const bool name = item.kind == Literal::Kind::Word && item.text.size() == 1 &&
                          isLetter(item.text[0]) && !isBlank(item.text[0]);
        figures += cell.isEmpty() || name ? 0 : 1;
        cells.append(cell.isEmpty() ? item.text : cell);
    }
    // Where the blanks are written out, an empty place between commas is a slip.
    for (qsizetype place = 0; place < cells.size() && cells.size() <= 625 && cells.contains(u"0");
         ++place) {
        const Literal& item = list.items[place];
        cells[place] =
            item.kind == Literal::Kind::Word && item.text.isEmpty() ? ", ," : cells[place];
    }
    const bool lettered = figures * 4 >= cells.size() && isSize(cells.size()) &&
                          cells.size() > fewestCells &&
                          cells.join(QString()).size() == cells.size();
    return cells.size() >= fewestCells && (figures * 10 >= cells.size() * 7 || lettered)
               ? cells
               : QStringList();
}

/// Such as `digits = [1, 2, 3, …]`, which a program has beside its grid.
bool isAlphabet(const Literal& list, const QStringList& cells) {
    for (int place = 1; place < cells.size(); ++place) {
        if (ordinalOf(cells[place]) != ordinalOf(cells[0]) + place) {
            return false;
        }
    }
    return ordinalOf(cells[0]) <= 1 && !list.key.isEmpty() && !list.key.back().isDigit() &&
           list.key.toLower() != u"row";
}

/// A list of rows of records, or of all the records, has each cell's place.
std::vector<PlacedCell> cellsByPlace(const Literal& list) {
    std::vector<const Literal*> records;
    const bool inRows =
        isSize(std::ssize(list.items)) && list.items.front().items.size() == list.items.size();
    for (const Literal& item : list.items) {
        for (const Literal& record : inRows ? std::span(item.items) : std::span(&item, 1)) {
            records.push_back(&record);
        }
    }
    const int size = sizeFor(std::ssize(records), 2);
    std::vector<PlacedCell> cells;
    for (int place = 0; place < size * size; ++place) {
        const Literal& record = *records[place];
        std::optional<PlacedCell> cell =
            record.isList() && record.items.empty() ? PlacedCell{} : placedCellOf(record);
        if (!cell || cell->row >= 0) {
            return {};
        }
        cell->line = record.line;
        cell->row = (place / size) + 1;
        cell->column = (place % size) + 1;
        cells.push_back(*cell);
    }
    return std::ranges::count(cells, 0, &PlacedCell::digit) == std::ssize(cells)
               ? std::vector<PlacedCell>()
               : cells;
}

/// How many numbers and cells' names the list has. -1 when it has anything else.
int figuresIn(const Literal& item) {
    static const QRegularExpression figure(
        QStringLiteral(R"(^(?:-?[\d.]++|r\d++c\d++|[a-j]\d|true|false|)$)"), anyCase);
    if (!item.isList()) {
        return item.text.contains(figure) ? static_cast<int>(!item.text.isEmpty()) : -1;
    }
    int count = 0;
    for (const Literal& inner : item.items) {
        const int more = figuresIn(inner);
        // A record's own numbers each have a name, and are ids, sizes and ratings.
        if (more < 0 || (!inner.key.isEmpty() && !inner.isList())) {
            return -1;
        }
        count += more;
    }
    return count;
}

void readString(const Literal& item, Findings& findings) {
    static const QRegularExpression rowKey(QStringLiteral(R"(^(?:(?:row|line|r)?[ _]?\d*|[a-i])$)"),
                                           anyCase);
    static const QRegularExpression spaced(QStringLiteral("^[1-9 ]{81}$"));
    const QStringList lines = item.text.split(u'\n');
    for (int index = 0; index < lines.size(); ++index) {
        const QString text = lines[index].contains(spaced)
                                 ? QString(lines[index]).replace(u' ', u'.')
                                 : lines[index];
        const Line line = lineOf(text, item.line + index);
        const bool mayBeRow =
            lines.size() > 1 || (item.key.contains(rowKey) &&
                                 (item.kind == Literal::Kind::String || isSize(text.size())));
        try {
            std::vector<Entry> entries = puzzlesOn(line);
            Row row = entries.empty() && (mayBeRow || text.size() == 16)
                          ? rowOf(line)
                          : Row{.kind = Row::Kind::Words};
            if (row.kind == Row::Kind::Cells && row.width() == 16 && !mayBeRow) {
                entries.push_back(gridFromCells(row.cells, 4, {line.number}));
            } else if (row.kind != Row::Kind::Words && row.kind != Row::Kind::Border && mayBeRow) {
                findings.rows.push_back(std::move(row));
            } else if (entries.empty() && holdsData(text)) {
                findings.stray = notUnderstood(item.written(), line.number);
            } else if (entries.empty()) {
                findings.words += (item.key.isEmpty() ? text : item.key + ": " + text) + u'\n';
            }
            for (Entry& entry : entries) {
                findings.grids.push_back({std::move(entry), item.key});
                findings.words += item.key + u'\n';
            }
        } catch (const Fault& fault) {
            findings.grids.push_back({fault, item.key});
        }
    }
}

/// Whether `other` is only the solution, a later state or the boxes of the puzzle, which then has
/// it.
bool absorb(Findings::Grid& puzzle, Findings::Grid& other) {
    static const QRegularExpression state(
        QStringLiteral("current|state|progress|user|play|entr|^board$|^grid$"), anyCase);
    Entry* own = std::get_if<Entry>(&puzzle.found);
    Entry* later = std::get_if<Entry>(&other.found);
    if (own == nullptr || later == nullptr || puzzle.name == other.name) {
        return false;
    }
    const std::vector<int>& digits = sudokuOf(*later).givens;
    if (mapsRegions(digits)) {
        if (!mapsBoxes(digits, sudokuOf(*own))) {
            puzzle.found = variantFault("jigsaw", other.name, later->line);
        }
        return true;
    }
    const bool solved = std::ranges::count(digits, 0) == 0;
    if (!extends(digits, sudokuOf(*own).givens) || (!solved && !other.name.contains(state))) {
        return false;
    }
    if (other.name.contains(state)) {
        playPosition(*own, digits, {});
    }
    return true;
}

/// Leaves only the puzzles among a record's grids.
void keepPuzzles(std::vector<Findings::Grid>& grids) {
    static const QRegularExpression answer(QStringLiteral("^sol(?:ution|ved)|answer|solution$"),
                                           anyCase);
    constexpr std::size_t fewGrids = 8;
    std::vector<bool> absorbed(grids.size());
    for (std::size_t other = 0; other < grids.size(); ++other) {
        // Two long lists, of puzzles and of their solutions, keep the same order.
        const std::size_t twin = (other + (grids.size() / 2)) % grids.size();
        for (std::size_t step = 0; step < std::min(grids.size(), fewGrids) && !absorbed[other];
             ++step) {
            const std::size_t puzzle = (twin + step) % grids.size();
            absorbed[other] = !absorbed[puzzle] && absorb(grids[puzzle], grids[other]);
        }
        const Entry* entry = std::get_if<Entry>(&grids[other].found);
        if (!absorbed[other] && entry != nullptr && grids[other].name.contains(answer) &&
            grids[twin].name != grids[other].name) {
            absorbed[other] = true;
            // A puzzle that could not be read has the truer message already.
            if (std::holds_alternative<Entry>(grids[twin].found)) {
                grids[twin].found =
                    Fault(entry->line,
                          fill(translate("files", "“%1” does not solve the puzzle beside it."),
                               excerpt(grids[other].name)));
            }
        }
    }
    std::vector<Findings::Grid> kept;
    for (std::size_t index = 0; index < grids.size(); ++index) {
        if (!absorbed[index]) {
            kept.push_back(std::move(grids[index]));
        }
    }
    grids = std::move(kept);
}

/// Applies a record's words and stray numbers to its grids.
void settle(const Literal& record, Findings& findings) {
    keepPuzzles(findings.grids);
    const QString words = std::exchange(findings.words, {});
    std::optional<Fault> objection = variantIn(words, record.line);
    objection = objection ? objection : findings.stray;
    findings.stray.reset();
    if (objection) {
        findings.grids = {{*objection, record.key}};
    }
    const std::optional<BoxShape> shape = boxShapeIn(words);
    for (Findings::Grid& grid : findings.grids) {
        Entry* entry = std::get_if<Entry>(&grid.found);
        if (entry != nullptr && shape) {
            applyShape(*shape, *entry);
        }
        if (entry != nullptr && entry->document.title.isEmpty()) {
            entry->document.title =
                record.textOf(record.find(u"title") != nullptr ? u"title" : u"name");
        }
        if (const double seconds = record.textOf(u"time_elapsed").toDouble();
            entry != nullptr && seconds > 0 && seconds < 1e9) {
            entry->document.game.seconds = static_cast<std::int64_t>(seconds);
        }
    }
}

/// Makes grids of the rows and the cells that a list has gathered, if they are enough.
void assemble(const QString& name, Findings& findings) {
    if (findings.rows.size() > 2) {
        for (GridOrFault& found : gridsIn(std::exchange(findings.rows, {}), {.wholeFile = true})) {
            findings.grids.push_back({std::move(found), name});
        }
    }
    if (findings.cells.size() >= fewestCells) {
        findings.grids.push_back({attempt([&] { return gridFromPlaced(findings.cells); }), name});
        findings.cells.clear();
    }
}

/// Whether the list is a grid, a row or a cell, which is then among the findings.
bool readWhole(const Literal& list, Findings& findings) {
    if (const std::vector<PlacedCell> cells = cellsByPlace(list); !cells.empty()) {
        findings.grids.push_back({gridFromPlaced(cells), list.key});
    } else if (const QStringList row = cellsOf(list); sizeFor(row.size(), 2) > 4) {
        findings.grids.push_back(
            {gridFromCells(row, sizeFor(row.size(), 2), {list.line}), list.key});
    } else if (row.size() > 26) {
        failOnLength(list.written(), row.size(), list.line);
    } else if (!row.isEmpty()) {
        if (!isAlphabet(list, row)) {
            findings.rows.push_back({.line = list.line, .cells = row});
        }
    } else if (std::optional<PlacedCell> cell = placedCellOf(list)) {
        findings.cells.push_back(*std::move(cell));
    } else {
        return false;
    }
    return true;
}

Findings search(const Literal& item, bool statement);

void gather(const Literal& item, Findings& findings) {
    Findings inner = search(item, false);
    // One record of a list is not to blame for another.
    const bool record =
        item.key.isEmpty() &&
        std::ranges::any_of(item.items, [](const Literal& each) { return !each.key.isEmpty(); });
    if (record && inner.grids.empty() && !findings.grids.empty() &&
        (inner.stray || variantIn(inner.words, item.line))) {
        settle(item, inner);
    }
    for (Findings::Grid& grid : inner.grids) {
        grid.name = grid.name.isEmpty() ? item.key : grid.name;
    }
    append(findings.grids, std::move(inner.grids));
    append(findings.rows, std::move(inner.rows));
    append(findings.cells, std::move(inner.cells));
    findings.words += inner.words;
    findings.stray = findings.stray ? findings.stray : inner.stray;
}

Findings search(const Literal& item, bool statement) {
    Findings findings;
    if (!item.isList()) {
        readString(item, findings);
        return findings;
    }
    const QString name = item.items.empty() ? QString() : item.key + u' ' + item.text + u'\n';
    try {
        if (readWhole(item, findings)) {
            findings.words = name;
            return findings;
        }
    } catch (const Fault& fault) {
        return {.grids = {{fault, item.key}}, .rows = {}, .cells = {}, .words = name, .stray = {}};
    }
    const Literal* loose = nullptr;
    for (const Literal& inner : item.items) {
        gather(inner, findings);
        loose =
            loose == nullptr && !(findings.rows.empty() && findings.cells.empty()) ? &inner : loose;
    }
    assemble(item.key, findings);
    const bool partless = findings.rows.empty() && findings.cells.empty();
    if (findings.grids.empty() ? partless && !statement && figuresIn(item) >= fewestCells
                               : !partless) {
        findings.stray = notUnderstood((loose != nullptr ? *loose : item).written(),
                                       (loose != nullptr ? *loose : item).line);
        findings.rows.clear();
        findings.cells.clear();
    }
    if (!findings.grids.empty()) {
        settle(item, findings);
    }
    findings.words += name;
    return findings;
}

} // namespace

Findings findingsIn(const Literal& statement) {
    return search(statement, true);
}

void readDocument(Literal root, Collector& collector) {
    const QString start = root.written();
    const int line = root.line;
    Literal statement;
    statement.items.push_back(std::move(root));
    Findings findings = findingsIn(statement);
    if (!findings.rows.empty()) {
        for (GridOrFault& found : gridsIn(std::move(findings.rows), {.wholeFile = true})) {
            findings.grids.push_back({std::move(found), {}});
        }
    }
    if (findings.grids.empty()) {
        const Fault nothing(
            line, fill(translate("files", "No sudoku was found in “%1”."), excerpt(start)));
        throw variantIn(findings.words + start, line).value_or(findings.stray.value_or(nothing));
    }
    for (Findings::Grid& grid : findings.grids) {
        collector.add(std::move(grid.found));
    }
}

} // namespace tansaku::files
