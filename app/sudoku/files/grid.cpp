#include "app/sudoku/files/grid.h"

#include "app/files/source.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>

namespace tansaku::files {
namespace {

constexpr std::array sizes{9, 16, 4, 6, 12, 25, 8, 10, 15, 20};

/// From 1 for A, in either case.
int letterNumber(QChar symbol) {
    return isLetter(symbol) ? (symbol.unicode() | 0x20) - u'a' + 1 : 0;
}

/// 1-9 then A-P unless the grid shows otherwise.
struct Alphabet {
    int size = 9;
    /// A is 1.
    bool lettersOnly = false;
    /// 0 is the first value, as in hexadecimal.
    bool fromZero = false;

    /// 0 for a blank, and -1 for a symbol that has no place here.
    [[nodiscard]] int digitOf(QChar symbol) const {
        int digit = -1;
        if (isDigit(symbol)) {
            digit = symbol.unicode() - u'0' + (fromZero ? 1 : 0);
        } else if (isLetter(symbol)) {
            digit = letterNumber(symbol) + (lettersOnly ? 0 : 9) + (fromZero ? 1 : 0);
        }
        if (digit >= 0 && digit <= size) {
            return digit;
        }
        return isBlank(symbol) ? 0 : -1;
    }
};

Alphabet alphabetOf(QStringView symbols, int size) {
    int zeros = 0;
    int otherBlanks = 0;
    int digits = 0;
    int lastLetter = 0;
    for (const QChar symbol : symbols) {
        if (isDigit(symbol)) {
            ++(symbol == u'0' ? zeros : digits);
        } else if (isBlank(symbol)) {
            ++otherBlanks;
        } else {
            lastLetter = std::max(lastLetter, letterNumber(symbol));
        }
    }
    if (digits == 0 && lastLetter > std::max(size - 9, 0)) {
        return {.size = size, .lettersOnly = true};
    }
    // A zero is a value where something else marks the blanks and the highest letter is unused.
    const bool zeroIsSpare = otherBlanks > 0 ? zeros > 0 : zeros == size;
    return {.size = size, .fromZero = size > 9 && zeroIsSpare && lastLetter < size - 9};
}

int lineOf(const std::vector<int>& lines, qsizetype cell, int size) {
    return lines[std::min<std::size_t>(cell / size, lines.size() - 1)];
}

[[noreturn]] void failOnCell(QStringView text, qsizetype cell, int size,
                             const std::vector<int>& lines) {
    fail(lineOf(lines, cell, size),
         translate("files",
                   "“%1” in row %2, column %3 is neither a digit of a %4×%4 sudoku nor a blank."),
         excerpt(text), (cell / size) + 1, (cell % size) + 1, size);
}

Entry gridFromNumbers(const QStringList& cells, int size, const std::vector<int>& lines) {
    const auto isMark = [](const QString& cell) {
        return cell != u"0" && isBlank(cell[0]) && cell.size() == 1;
    };
    const bool fromZero = cells.contains(u"0") && std::ranges::any_of(cells, isMark) &&
                          !cells.contains(QString::number(size));
    Entry entry = emptyGrid(size, lines.front());
    for (qsizetype cell = 0; cell < cells.size(); ++cell) {
        bool valid = true;
        const int digit = isMark(cells[cell]) ? 0 : cells[cell].toInt(&valid) + (fromZero ? 1 : 0);
        if (!valid || digit < 0 || digit > size) {
            failOnCell(cells[cell], cell, size, lines);
        }
        sudokuOf(entry).givens[cell] = digit;
    }
    return entry;
}

/// A lone candidate counts as a given; a puzzle with nothing else restricted has no candidates.
void restrictTo(sudoku::Puzzle& puzzle, std::vector<sudoku::Digits> candidates) {
    for (std::size_t cell = 0; cell < candidates.size(); ++cell) {
        if (std::has_single_bit(candidates[cell])) {
            puzzle.givens[cell] = std::bit_width(candidates[cell]);
            candidates[cell] = puzzle.allDigits();
        }
    }
    if (std::ranges::count(candidates, puzzle.allDigits()) != puzzle.cellCount()) {
        puzzle.candidates = std::move(candidates);
    }
}

/// Nothing for a repeat, or a symbol out of place.
std::optional<sudoku::Digits> setOf(QStringView symbols, const Alphabet& alphabet) {
    sudoku::Digits digits = 0;
    for (const QChar symbol : symbols) {
        const int digit = alphabet.digitOf(symbol);
        if (digit <= 0 || (digits & sudoku::digitBit(digit)) != 0) {
            return std::nullopt;
        }
        digits |= sudoku::digitBit(digit);
    }
    return digits;
}

bool isEntered(const QString& cell) {
    return cell.size() == 2 && (cell[0] == u'u' || cell[0] == u'+');
}

bool isBlankCell(const QString& cell) {
    return cell.size() == 1 && isBlank(cell[0]);
}

Entry gridFromCandidates(const QStringList& cells, int size, const std::vector<int>& lines) {
    const auto isList = [](const QString& cell) { return cell.size() > 1 && !isEntered(cell); };
    // Among mostly plain blanks, a cell such as 12 is a slip and not a pair of candidates.
    const bool slips =
        std::ranges::count_if(cells, isList) < std::ranges::count_if(cells, isBlankCell);
    const bool played = std::ranges::any_of(cells, isEntered);
    const Alphabet alphabet = alphabetOf(cells.join(QString()).remove(u'u'), size);

    Entry entry = emptyGrid(size, lines.front());
    std::vector<sudoku::Digits> candidates(cells.size(), sudokuOf(entry).allDigits());
    std::vector<sudoku::Digits> marks(cells.size());
    std::vector<int> entries(cells.size());
    for (qsizetype cell = 0; cell < cells.size(); ++cell) {
        const QString& text = cells[cell];
        if (text.size() == 1 && alphabet.digitOf(text[0]) == 0) {
            continue;
        }
        const std::optional<sudoku::Digits> digits =
            setOf(isEntered(text) ? text.sliced(1) : text, alphabet);
        if (!digits || (slips && isList(text))) {
            failOnCell(text, cell, size, lines);
        }
        if (isEntered(text)) {
            entries[cell] = std::bit_width(*digits);
        } else {
            (played && isList(text) ? marks : candidates)[cell] = *digits;
        }
    }
    restrictTo(sudokuOf(entry), std::move(candidates));
    playPosition(entry, entries, marks);
    return entry;
}

/// Takes off the signs with which forum posts and Markdown point at cells.
void unmark(QStringList& cells, int size) {
    static const QRegularExpression signs(QStringLiteral(R"([*#^@(){}\[\]]|^_+(?=\d)|(?<=\d)_+$)"));
    // Only among lists of candidates is it clear that a letter or a dash is such a sign.
    static const QRegularExpression tags(QStringLiteral(R"([-%&$~!a-tv-zA-Z]|(?<=\d)\+)"));
    static const QRegularExpression list(QStringLiteral(R"(\d\d)"));
    if (std::ranges::all_of(cells, [](const QString& cell) { return cell.size() < 2; })) {
        return;
    }
    const bool tagged = size <= 9 && cells.filter(list).size() * 4 > cells.size();
    const auto isBold = [](const QString& cell) {
        return cell.size() > 4 && (cell.startsWith(u"**") || cell.startsWith(u"__"));
    };
    // In a full grid, bold type sets the givens apart from their solution.
    const bool solved = std::ranges::any_of(cells, isBold) && size <= 9 &&
                        std::ranges::all_of(cells, [&](const QString& cell) {
                            return isBold(cell) || cell.toInt() > 0;
                        });
    for (QString& cell : cells) {
        if (solved && !isBold(cell)) {
            cell.prepend(u'u');
        } else if (cell.size() > 1 && !isSpreadsheetError(cell)) {
            cell = cell.startsWith(u'<') && cell.endsWith(u'>') ? cell.sliced(1).chopped(1) : cell;
            cell.remove(signs);
            if (tagged && std::ranges::any_of(cell, isDigit)) {
                cell.remove(tags);
            }
        }
    }
}

} // namespace

QString plainCell(const QString& cell) {
    static const QRegularExpression decimal(
        QStringLiteral(R"(^-?\d\d?(?:\.\d+(?:[eE]\+0\d)?|[eE]\+0\d)$)"));
    static const QStringList blanks{"-1", "NaN", "nan", "NA", "null", "None"};
    if (cell.size() < 2) {
        return cell;
    }
    QString whole = cell;
    if (const double number = cell.toDouble();
        cell.contains(decimal) && number == std::floor(number) && number <= 25) {
        whole = QString::number(static_cast<int>(number));
    }
    return blanks.contains(whole) ? QStringLiteral(".") : whole;
}

void failOnLength(QStringView text, qsizetype cells, int line) {
    int size = 4;
    for (const int larger : {6, 9, 12, 16, 25}) {
        size =
            std::abs(cells - (larger * larger)) < std::abs(cells - (size * size)) ? larger : size;
    }
    const qsizetype miss = std::abs(cells - (size * size));
    // Far from any size, a count of cells would only mislead.
    if (cells > 90 && miss > 5) {
        throw notUnderstood(text, line);
    }
    // A line cut short is far more often a 9×9 than anything smaller.
    size = miss > 2 ? std::max(size, 9) : size;
    fail(line, translate("files", "The number of cells here is %1, but a %2×%2 sudoku has %3."),
         cells, size, size * size);
}

Entry emptyGrid(int size, int line) {
    return {{.puzzle = *sudoku::emptyPuzzle(size)}, line};
}

bool isSize(qsizetype size) {
    return std::ranges::find(sizes, size) != sizes.end();
}

int sizeFor(qsizetype count, int power) {
    const auto* found = std::ranges::find(
        sizes, count, [&](int size) { return size * size * (power == 3 ? size : 1); });
    return found == sizes.end() ? 0 : *found;
}

Entry gridFromSymbols(QStringView symbols, int size, const std::vector<int>& lines) {
    const Alphabet alphabet = alphabetOf(symbols, size);
    Entry entry = emptyGrid(size, lines.front());
    std::vector<int>& givens = sudokuOf(entry).givens;
    for (qsizetype cell = 0; cell < symbols.size(); ++cell) {
        givens[cell] = alphabet.digitOf(symbols[cell]);
        if (givens[cell] < 0) {
            failOnCell(symbols.sliced(cell, 1), cell, size, lines);
        }
    }
    return entry;
}

Entry gridFromCells(QStringList cells, int size, const std::vector<int>& lines) {
    unmark(cells, size);
    qsizetype longest = 0;
    for (QString& cell : cells) {
        cell = cell.isEmpty() ? QStringLiteral(".") : cell;
        longest = std::max(longest, cell.size());
    }
    const QString symbols = cells.join(QString());
    if (longest == 1) {
        return gridFromSymbols(symbols, size, lines);
    }
    const auto isName = [](QChar symbol) { return isLetter(symbol) && !isBlank(symbol); };
    if (size > 9 && std::ranges::count_if(symbols, isName) < size) {
        return gridFromNumbers(cells, size, lines);
    }
    return gridFromCandidates(cells, size, lines);
}

Entry gridFromMarks(QStringView symbols, int size, int line) {
    std::vector<sudoku::Digits> candidates(symbols.size() / size);
    for (qsizetype place = 0; place < symbols.size(); ++place) {
        const int digit = Alphabet{.size = size}.digitOf(symbols[place]);
        if (digit < 0) {
            failOnCell(symbols.sliced(place, 1), place / size, size, {line});
        }
        // Some programs write a 1 for every candidate, and others put a cell's digits first.
        const bool flag = digit == 1 && place % size != 0;
        if (digit > 0) {
            candidates[place / size] |=
                sudoku::digitBit(flag ? static_cast<int>(place % size) + 1 : digit);
        }
    }
    Entry entry = emptyGrid(size, line);
    restrictTo(sudokuOf(entry), std::move(candidates));
    return entry;
}

sudoku::Digits digitsFrom(QStringView symbols, int size, int line) {
    const std::optional<sudoku::Digits> digits = setOf(symbols, {.size = size});
    if (!digits) {
        fail(line, translate("files", "“%1” is not a list of digits of a %2×%2 sudoku."),
             excerpt(symbols), size);
    }
    return *digits;
}

sudoku::Digits markFor(int digit, int size, int line) {
    if (digit < 1 || digit > size) {
        fail(line, translate("files", "“%1” is not a list of digits of a %2×%2 sudoku."), digit,
             size);
    }
    return sudoku::digitBit(digit);
}

bool extends(const std::vector<int>& later, const std::vector<int>& earlier) {
    return std::ranges::equal(later, earlier,
                              [](int one, int other) { return other == 0 || one == other; });
}

bool mapsRegions(const std::vector<int>& numbers) {
    // People miscount a region by a cell or two.
    constexpr int slack = 2;
    const int size = sizeFor(std::ssize(numbers), 2);
    // Every puzzle of a long list comes here, and nearly all have too many blanks.
    int blanks = 0;
    for (auto number = numbers.begin(); number != numbers.end() && blanks <= size + slack;
         ++number) {
        blanks += static_cast<int>(*number == 0);
    }
    if (size == 0 || blanks > size + slack) {
        return false;
    }
    std::map<int, int> regions;
    int joined = 0;
    for (int cell = 0; cell < size * size; ++cell) {
        ++regions[numbers[cell]];
        const bool left = cell % size > 0 && numbers[cell] == numbers[cell - 1];
        joined += left || (cell >= size && numbers[cell] == numbers[cell - size]) ? 1 : 0;
    }
    return std::ssize(regions) == size && joined * 2 > size * size &&
           std::ranges::all_of(regions, [&](const auto& region) {
               return std::abs(region.second - size) <= slack;
           });
}

bool mapsBoxes(const std::vector<int>& numbers, const sudoku::Puzzle& puzzle) {
    const int size = puzzle.size();
    for (int cell = 0; cell < std::ssize(numbers); ++cell) {
        const int corner =
            cell - (cell / size % puzzle.boxRows * size) - (cell % puzzle.boxColumns);
        if (numbers[cell] != numbers[corner]) {
            return false;
        }
    }
    return numbers.size() == puzzle.givens.size();
}

void playPosition(Entry& entry, const std::vector<int>& values,
                  const std::vector<sudoku::Digits>& marks) {
    const std::vector<int>& givens = sudokuOf(entry).givens;
    for (int cell = 0; cell < std::ssize(values); ++cell) {
        if (givens[cell] == 0 && values[cell] != 0) {
            entry.document.game.play({{Change::Layer::Values, cell, values[cell]}});
        }
    }
    Move marking;
    for (int cell = 0; cell < std::ssize(marks); ++cell) {
        if (givens[cell] == 0 && marks[cell] != 0) {
            marking.push_back({Change::Layer::Marks, cell, static_cast<int>(marks[cell])});
        }
    }
    if (!marking.empty()) {
        entry.document.game.play(std::move(marking));
    }
}

} // namespace tansaku::files
