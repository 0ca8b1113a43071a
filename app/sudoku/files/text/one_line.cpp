#include "app/sudoku/files/text/one_line.h"

#include "app/sudoku/files/programs/programs.h"

#include <QRegularExpression>

#include <algorithm>

namespace tansaku::files {
namespace {

/// Longer than any row, so that such a run of symbols can only be meant as a whole puzzle.
constexpr int shortestField = 26;
/// Lists have up to a dozen columns of ratings and counts.
constexpr int numbersBesidePuzzle = 20;

bool endsField(QChar symbol) {
    return !isDigit(symbol) && symbol != u'.' && !isLetter(symbol) &&
           QStringView(u" \t,;|\"':=()[]#/&<>").contains(symbol);
}

bool isFourByFour(QStringView field) {
    return field.size() == 16 && std::ranges::all_of(field, [](QChar symbol) {
               return symbol == u'.' || (symbol >= u'0' && symbol <= u'4');
           });
}

/// Not a word, a hash or a rule across the page.
bool isMeantAsPuzzle(QStringView field) {
    if (field.size() < shortestField) {
        return false;
    }
    const auto figures = std::ranges::count_if(
        field, [](QChar symbol) { return isDigit(symbol) || isBlank(symbol) || symbol == u'+'; });
    const auto letters = std::ranges::count_if(field, isLetter);
    const bool written = letters > 0 || std::ranges::any_of(field, isDigit);
    if (!written) {
        return field.count(u'.') == field.size() &&
               (sizeFor(field.size(), 2) != 0 || sizeFor(field.size(), 3) != 0);
    }
    const bool lettered = field.size() >= 100 ? figures > 0 || sizeFor(field.size(), 2) != 0
                                              : field.count(u'.') * 4 > field.size();
    // A map of regions may have a letter for each.
    const bool mapped =
        letters == field.size() && mapsRegions({field.utf16(), field.utf16() + field.size()});
    return mapped || figures * 10 >= field.size() * 9 ||
           (lettered && (figures + letters) * 10 >= field.size() * 9);
}

/// 64 symbols are the pencil marks of a 4×4 when each digit stands in its own place.
bool isPencilMarks(QStringView field) {
    if (field.size() != 64) {
        return sizeFor(field.size(), 3) != 0;
    }
    for (int place = 0; place < field.size(); ++place) {
        if (!isBlank(field[place]) && field[place].digitValue() != (place % 4) + 1) {
            return false;
        }
    }
    return std::ranges::count_if(field, isBlank) <= 48;
}

/// Rows may be joined by a sign that is a blank elsewhere, such as a dash.
QString withoutRowBreaks(QStringView field) {
    for (const int size : {6, 9, 12, 16}) {
        const QStringList rows =
            field.size() == (size * size) + size - 1 && !field[size].isLetterOrNumber()
                ? field.toString().split(field[size])
                : QStringList();
        if (rows.size() == size && std::ranges::count(rows, size, &QString::size) == size) {
            return rows.join(QString());
        }
    }
    return field.toString();
}

Entry puzzleFrom(const QString& field, int line) {
    if (isPencilMarks(field)) {
        return gridFromMarks(field, sizeFor(field.size(), 3), line);
    }
    // HoDoKu puts a plus before each of the player's entries.
    const qsizetype length = field.size() - field.count(u'+');
    const int size = sizeFor(length, 2);
    if (size == 0) {
        failOnLength(field, length, line);
    }
    if (length == field.size()) {
        return gridFromSymbols(field, size, {line});
    }
    QStringList cells{QString()};
    for (const QChar symbol : field) {
        cells.back() += symbol;
        if (symbol != u'+') {
            cells.emplace_back();
        }
    }
    return gridFromCells(cells.first(length), size, {line});
}

/// The fields that hold grids. Ids of the same look are far shorter, and so left out.
std::vector<QStringView> gridFieldsOf(QStringView text) {
    std::vector<QStringView> fields;
    std::vector<QStringView> small;
    qsizetype longest = 0;
    for (const auto* start = text.begin(); start != text.end();) {
        const auto* end = std::find_if(start, text.end(), endsField);
        const QStringView field(start, end);
        if (isMeantAsPuzzle(field)) {
            fields.push_back(field);
            longest = std::max(longest, field.size());
        } else if (isFourByFour(field) && text.trimmed().size() > field.size() + 4) {
            small.push_back(field);
        }
        start = std::find_if_not(end, text.end(), endsField);
    }
    std::erase_if(fields, [&](QStringView field) {
        return field.size() * 2 < longest && field.size() < 81 && !field.contains(u'.');
    });
    return fields.empty() ? small : fields;
}

QString unpadded(QStringView text) {
    const auto isPadding = [](QChar symbol) {
        return symbol.isSpace() || QStringView(u",;|:#=\"'/").contains(symbol);
    };
    while (!text.isEmpty() && isPadding(text.back())) {
        text.chop(1);
    }
    return QStringView(std::ranges::find_if_not(text, isPadding), text.end()).toString();
}

/// All that the line has besides those fields.
QString wordsBeside(const Line& line, const std::vector<QStringView>& fields) {
    QStringList pieces;
    qsizetype start = 0;
    for (const QStringView field : fields) {
        const qsizetype end = field.begin() - line.text.constData();
        pieces.append(unpadded(QStringView(line.typed).sliced(start, end - start)));
        start = end + field.size();
    }
    pieces.append(unpadded(QStringView(line.typed).sliced(start)));
    pieces.removeAll(QString());
    return pieces.join(u' ');
}

/// Left to itself, a spreadsheet takes 81 digits for one large number.
void refuseRounded(const Line& line) {
    static const QRegularExpression rounded(QStringLiteral(R"(\b\d([.,]\d+)?[Ee]\+[4-8]\d\b)"));
    if (const QRegularExpressionMatch match =
            line.text.contains(u'+') ? rounded.match(line.text) : QRegularExpressionMatch();
        match.hasMatch()) {
        fail(line.number,
             translate("files", "A spreadsheet has rounded this puzzle to “%1”. Go back to the "
                                "original, and import its column as text."),
             excerpt(match.capturedView()));
    }
}

std::vector<Entry> puzzlesAmongFields(const Line& line) {
    const std::vector<QStringView> fields = gridFieldsOf(line.text);
    if (fields.empty()) {
        refuseRounded(line);
        return {};
    }
    const QString title = wordsBeside(line, fields);
    std::vector<Entry> entries;
    for (const QStringView field : fields) {
        Entry entry = puzzleFrom(withoutRowBreaks(field), line.number);
        entry.document.title = title;
        // A solution or a map may stand on either side of its puzzle.
        if (!entries.empty() && std::ranges::count(sudokuOf(entries.back()).givens, 0) == 0 &&
            std::ranges::count(sudokuOf(entry).givens, 0) > 0 &&
            absorb(entry, entries.back(), fields.front())) {
            entries.pop_back();
        } else if (!entries.empty() && absorb(entries.back(), entry, field)) {
            continue;
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

/// In quotes, spaces can stand for blanks.
Line withQuotedBlanks(Line line) {
    static const QRegularExpression quoted(QStringLiteral(R"((["'])([1-9 ]{81})\1)"));
    if (const QRegularExpressionMatch match = quoted.match(line.text); match.hasMatch()) {
        line.text.replace(match.capturedStart(2), 81, match.captured(2).replace(u' ', u'.'));
    }
    return line;
}

std::vector<Entry> puzzlesInAnyForm(const Line& line) {
    for (const auto read : {hoDoKuLine, packedPuzzle, soloId}) {
        if (std::optional<Entry> entry = read(line)) {
            entry->document.title = unpadded(entry->document.title);
            return {*std::move(entry)};
        }
    }
    return puzzlesAmongFields(line.text.contains(u"  ") ? withQuotedBlanks(line) : line);
}

} // namespace

bool absorb(Entry& puzzle, Entry& later, QStringView text) {
    const std::vector<int>& digits = sudokuOf(later).givens;
    const bool full = std::ranges::count(digits, 0) == 0;
    if (extends(digits, sudokuOf(puzzle).givens)) {
        playPosition(puzzle, full ? std::vector<int>() : digits, {});
        return true;
    }
    if (mapsRegions(digits)) {
        return mapsBoxes(digits, sudokuOf(puzzle)) ? true
                                                   : throw variantFault("jigsaw", text, later.line);
    }
    if (full && std::ranges::count(sudokuOf(puzzle).givens, 0) > 0) {
        fail(later.line, translate("files", "“%1” does not solve the puzzle beside it."),
             excerpt(text));
    }
    return false;
}

std::optional<Entry> plainLine(const Line& line) {
    constexpr int cellCount = 81;
    if (line.text.size() != cellCount) {
        return std::nullopt;
    }
    sudoku::Puzzle puzzle;
    const QChar* symbols = line.text.constData();
    int* givens = puzzle.givens.data();
    // No branches: blanks and digits alternate too randomly to be predicted.
    unsigned strays = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        const unsigned code = symbols[cell].unicode();
        const unsigned digit = (code - u'0') * static_cast<unsigned>(code != u'.');
        strays |= static_cast<unsigned>(digit > 9);
        givens[cell] = static_cast<int>(digit);
    }
    if (strays != 0) {
        return std::nullopt;
    }
    return Entry{{.puzzle = std::move(puzzle)}, line.number};
}

std::vector<Entry> puzzlesOn(const Line& line) {
    std::vector<Entry> entries;
    try {
        entries = puzzlesInAnyForm(line);
    } catch (const Fault& fault) {
        // A variant's name is a truer cause than the length of its code.
        throw fault.variant.isEmpty() ? variantIn(line.typed, line.number).value_or(fault) : fault;
    }
    if (entries.empty() ||
        (entries.front().document.title.isEmpty() && !line.text.contains(u"://"))) {
        return entries;
    }
    const QString title = entries.front().document.title;
    if (std::optional<Fault> variant =
            variantIn(line.text.contains(u"://") ? line.typed : title, line.number)) {
        throw Fault(*variant);
    }
    if ((listsCells(title) || holdsData(title, numbersBesidePuzzle)) &&
        (!line.text.contains(u'#') || line.text.contains(u"://"))) {
        throw notUnderstood(title, line.number);
    }
    if (const std::optional<BoxShape> shape =
            sudokuOf(entries.front()).size() == 9 ? std::nullopt : boxShapeIn(title)) {
        for (Entry& entry : entries) {
            applyShape(*shape, entry);
        }
    }
    return entries;
}

} // namespace tansaku::files
