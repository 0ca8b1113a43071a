#include "app/sudoku/files/structured/placed_cells.h"

#include "app/sudoku/files/captions.h"
#include "app/sudoku/files/grid.h"

#include <QRegularExpression>

#include <set>

namespace tansaku::files {
namespace {

std::optional<int> numberOf(const Literal& item) {
    bool valid = false;
    const int number = item.text.toInt(&valid);
    return valid && !item.isList() && number >= 0 && number <= 25 ? std::optional(number)
                                                                  : std::nullopt;
}

/// None unless every item is one.
std::vector<int> numbersOf(const Literal& list) {
    std::vector<int> numbers;
    for (const Literal& item : list.items) {
        if (!numberOf(item)) {
            return {};
        }
        numbers.push_back(*numberOf(item));
    }
    return numbers;
}

bool isTrue(const Literal& item) {
    return item.text.toLower() == u"true" || item.text == u"1";
}

/// Whether the item says nothing: an empty list, false or null.
bool isVoid(const Literal& item) {
    return item.items.empty() &&
           (item.text.isEmpty() || item.text.toLower() == u"false" || plainCell(item.text) == u".");
}

enum class Field : std::uint8_t {
    Row,
    Column,
    Place,
    Digit,
    Given,
    Editable,
    Marks,
    Answer,
    Unknown
};

Field fieldOf(const Literal& item) {
    static const QRegularExpression names(
        QStringLiteral(
            "^(?:(r|row|y|i)|(c|col|column|x|j)|(pos|position)|(v|d|n|val|value|digit|num|number|)"
            "|(?:is_?)?(fixed|given|clue|initial|locked|read_?only|original|preset)|(?:is_?)?("
            "editable)"
            "|(earmarks|notes|candidates|marks|(?:center|corner)?_?pencil_?marks)|(solution|answer|"
            "id|index))$"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = names.match(item.key);
    return match.hasMatch() ? static_cast<Field>(match.lastCapturedIndex() - 1) : Field::Unknown;
}

/// False for a value that does not fit its key.
bool readField(const Literal& item, PlacedCell& cell) {
    const std::vector<int> numbers = numbersOf(item);
    switch (fieldOf(item)) {
    case Field::Row:
    case Field::Column:
        (fieldOf(item) == Field::Row ? cell.row : cell.column) = numberOf(item).value_or(-1);
        return numberOf(item).has_value();
    case Field::Place:
        // GNOME Sudoku's.
        cell.fromZero = true;
        cell.row = numbers.size() == 2 ? numbers[0] : -1;
        cell.column = numbers.size() == 2 ? numbers[1] : -1;
        return numbers.size() == 2;
    case Field::Digit:
        cell.digit = numberOf(item).value_or(0);
        return numberOf(item) || isVoid(item);
    case Field::Given:
    case Field::Editable:
        cell.given = isTrue(item) == (fieldOf(item) == Field::Given);
        return isTrue(item) || isVoid(item) || item.text == u"0";
    case Field::Marks:
        cell.marks.insert(cell.marks.end(), numbers.begin(), numbers.end());
        return !numbers.empty() || isVoid(item);
    case Field::Answer:
        return !item.isList();
    case Field::Unknown:
        break;
    }
    return isVoid(item);
}

/// The size of the grid, and the number of its first row.
std::pair<int, int> frameOf(const std::vector<PlacedCell>& cells) {
    int lowest = 1;
    int highest = 0;
    int largestDigit = 0;
    for (const PlacedCell& cell : cells) {
        lowest = std::min({lowest, cell.row, cell.column, cell.fromZero ? 0 : 1});
        highest = std::max({highest, cell.row, cell.column, cell.fromZero ? 8 : 0});
        largestDigit = std::max(largestDigit, cell.digit);
    }
    for (const int size : {4, 6, 9, 12, 16, 25}) {
        if (size >= std::max(highest + 1 - lowest, largestDigit) &&
            (lowest == 0 || highest == size)) {
            return {size, lowest};
        }
    }
    fail(cells.front().line,
         translate("files", "It is unclear whether these rows and columns count from 0 or from 1. "
                            "Write the grid out in full."));
}

} // namespace

std::optional<PlacedCell> placedCellOf(const Literal& list) {
    const auto isKeyed = [](const Literal& item) { return !item.key.isEmpty(); };
    if (std::ranges::none_of(list.items, isKeyed)) {
        const std::vector<int> numbers = numbersOf(list);
        return numbers.size() == 3 ? std::optional(PlacedCell{.line = list.line,
                                                              .row = numbers[0],
                                                              .column = numbers[1],
                                                              .digit = numbers[2],
                                                              .name = list.text})
                                   : std::nullopt;
    }
    const auto isContent = [](const Literal& item) {
        const bool digit =
            fieldOf(item) == Field::Digit && !item.isList() && (numberOf(item) || isVoid(item));
        return digit || (fieldOf(item) == Field::Marks && !numbersOf(item).empty());
    };
    const auto isSmall = [](const Literal& item) {
        return item.text.size() < 16 && std::ranges::none_of(item.items, &Literal::isList) &&
               item.items.size() <= 25;
    };
    if (std::ranges::none_of(list.items, isContent) || !std::ranges::all_of(list.items, isSmall)) {
        return std::nullopt;
    }
    PlacedCell cell{.line = list.line};
    for (const Literal& item : list.items) {
        if (!readField(item, cell)) {
            throw variantIn(item.written(), item.line)
                .value_or(notUnderstood(item.written(), item.line));
        }
    }
    return cell;
}

Entry gridFromPlaced(const std::vector<PlacedCell>& cells) {
    const auto written = [](const PlacedCell& cell) {
        return fill("%1(%2,%3,%4)", cell.name, cell.row, cell.column, cell.digit);
    };
    for (const PlacedCell& cell : cells) {
        if (cell.name != cells.front().name || std::min(cell.row, cell.column) < 0) {
            throw variantIn(cell.name, cell.line).value_or(notUnderstood(written(cell), cell.line));
        }
    }
    if (cells.size() < 4) {
        throw notUnderstood(written(cells.front()), cells.front().line);
    }
    const auto [size, first] = frameOf(cells);
    const bool flagged = std::ranges::any_of(
        cells, [](const PlacedCell& cell) { return cell.given.value_or(false); });
    Entry entry = emptyGrid(size, cells.front().line);
    std::vector<int> entries(size * size);
    std::vector<sudoku::Digits> marks(size * size);
    std::set<int> seen;
    for (const PlacedCell& cell : cells) {
        const int place = ((cell.row - first) * size) + cell.column - first;
        // Where only some cells are listed, a bare 0 is no blank: the digits may count from it.
        const bool strayZero =
            cell.digit == 0 && !cell.given && cell.marks.empty() && std::ssize(cells) < size * size;
        if (!seen.insert(place).second || strayZero) {
            throw notUnderstood(written(cell), cell.line);
        }
        (cell.given.value_or(!flagged) ? sudokuOf(entry).givens : entries)[place] = cell.digit;
        for (const int mark : cell.marks) {
            marks[place] |= markFor(mark, size, cell.line);
        }
    }
    playPosition(entry, entries, marks);
    return entry;
}

} // namespace tansaku::files
