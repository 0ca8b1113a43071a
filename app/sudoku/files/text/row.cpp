#include "app/sudoku/files/text/row.h"

#include "app/sudoku/files/grid.h"

#include <QRegularExpression>

#include <algorithm>

namespace tansaku::files {
namespace {

using Kind = Row::Kind;

QStringList charactersOf(const QString& text) {
    QStringList cells;
    for (const QChar symbol : text) {
        if (!symbol.isSpace()) {
            cells.append(symbol);
        }
    }
    return cells;
}

QStringList tokensOf(const QString& text) {
    return text.simplified().split(u' ', Qt::SkipEmptyParts);
}

bool equallyLong(const QStringList& tokens) {
    return std::ranges::all_of(
        tokens, [&](const QString& token) { return token.size() == tokens.front().size(); });
}

/// Three letters in a row that no ascending list of candidates has, a capital, or any other script.
bool isWord(const QString& cell) {
    int run = 0;
    bool ascending = true;
    for (qsizetype place = 0; place < cell.size(); ++place) {
        const bool capitalised = place == 1 && cell[0].isUpper() && cell[1].isLower() &&
                                 !isBlank(cell[1]) && !isDigit(cell.back());
        if (capitalised || (cell[place].isLetter() && !isLetter(cell[place]))) {
            return true;
        }
        ascending =
            ascending && (place == 0 || cell[place - 1] < cell[place]) && !cell[place].isLower();
        run = isLetter(cell[place]) && !isBlank(cell[place]) ? run + 1 : 0;
        if (run >= 3 && !ascending) {
            return true;
        }
    }
    return false;
}

/// Whether the tokens are runs of cells, such as `53. .7. ...`, and not one cell each.
bool areRuns(const QStringList& tokens) {
    static const QRegularExpression smallCell(QStringLiteral("^(.|[u+]?1?2?3?4?)$"));
    const auto holdsBlank = [](const QString& token) {
        return token.size() > 1 &&
               (token.contains(u'.') || token.contains(u'_') ||
                (token.size() > 3 && token.contains(u'0') && std::ranges::all_of(token, isDigit)));
    };
    if (tokens.size() == 4) {
        return !std::ranges::all_of(tokens,
                                    [](const QString& token) { return token.contains(smallCell); });
    }
    const auto isLabel = [](const QString& token) { return ordinalOf(token) >= 0; };
    const bool labelledFour = tokens.size() == 5 && std::ranges::all_of(tokens, isLabel);
    return (tokens.size() < 6 && !labelledFour) || std::ranges::any_of(tokens, holdsBlank) ||
           (tokens.size() == 27 && tokens[0].size() == 3);
}

/// Letters are cells only in a regular pattern and one case, and only those that the size has.
bool areLetterCells(const QStringList& tokens, const QStringList& cells) {
    const QString symbols = cells.join(QString()).remove(u'x');
    const auto fits = [&](QChar symbol) {
        return isDigit(symbol) || isBlank(symbol) ||
               (isLetter(symbol) && symbol.toLower().unicode() - u'a' < cells.size());
    };
    const bool regular =
        equallyLong(tokens) || equallyLong(tokens.mid(1)) || tokens.size() == cells.size();
    return regular && (isSize(cells.size()) || isSize(cells.size() - 1) || cells.size() > 12) &&
           (symbols == symbols.toUpper() || symbols == symbols.toLower()) &&
           std::ranges::all_of(symbols, fits);
}

Kind kindOf(const QStringList& tokens, const QStringList& cells) {
    const auto isFigure = [](const QString& cell) {
        return !cell.isEmpty() &&
               (isDigit(cell.back()) || isBlank(cell.back()) || isDigit(cell[0]));
    };
    if (cells.size() < 3 || (cells.size() == 3 && tokens.size() == 1)) {
        return Kind::Words;
    }
    const bool figures = std::ranges::count_if(cells, isFigure) * 10 >= cells.size() * 7;
    return (figures && std::ranges::none_of(tokens, isWord)) || areLetterCells(tokens, cells)
               ? Kind::Cells
               : Kind::Words;
}

/// The cells of a row that has a bar between every two, and so can leave a blank empty.
QStringList cellsBetweenBars(QStringList segments) {
    const QStringList label = tokensOf(segments.takeFirst());
    const QString after = segments.takeLast().trimmed();
    const auto isOneCell = [&](const QString& segment) {
        const QString cell =
            segment.trimmed().remove(QStringLiteral("**")).remove(QStringLiteral("__"));
        return segments.size() >= 6
                   ? !cell.contains(u' ') && cell.size() < 3
                   : cell.size() < 2 &&
                         (segment.size() <= 3 || segment.size() > 7 || segment.contains(u'*'));
    };
    // LaTeX's sudoku package ends each row with a full stop.
    if (label.size() > 1 || (!after.isEmpty() && after != u".") || segments.size() < 4 ||
        !std::ranges::all_of(segments, isOneCell)) {
        return {};
    }
    QStringList cells = label;
    for (const QString& segment : std::as_const(segments)) {
        cells.append(segment.trimmed());
    }
    return cells;
}

/// For a line without a letter or a digit.
Kind kindOfMarks(const QStringList& cells) {
    const QString marks = cells.join(QString());
    if (marks.isEmpty()) {
        return cells.isEmpty() ? Kind::Border : Kind::Spare;
    }
    if (marks.count(marks[0]) != marks.size() || !isBlank(marks[0]) || cells.size() < 4) {
        return Kind::Border;
    }
    return marks[0] == u'.' && cells.size() <= 26 ? Kind::Cells : Kind::Spare;
}

Row textRow(QString text, int line) {
    static const QRegularExpression label(
        QStringLiteral(R"(^\s*((r|row ?)\d+[:.)]?(?=[\s|])|\d\d?[:)]))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression spacedOut(
        QStringLiteral(R"(^[\d |]*$|^[\dA-Y ]*(?:\|[\dA-Y ]*){3,}$)"));
    text.remove(label).replace(u'!', u'|').replace(u'/', u' ');
    // Older forums end the rows of a box with colons.
    if (text.count(u':') >= 2 && text.count(u'.') > 0) {
        text.replace(u':', u'|');
    }
    const QStringList segments = text.split(u'|');
    QStringList tokens = tokensOf(segments.join(u' '));
    if (tokens.size() >= 4 &&
        std::ranges::none_of(tokens,
                             [](const QString& token) { return token.startsWith(u"--"); }) &&
        (tokens.size() > 5 || !equallyLong(tokens) || tokens[0].size() == 2)) {
        std::ranges::transform(tokens, tokens.begin(), plainCell);
    }
    const bool runs = areRuns(tokens);
    Row row{.line = line, .cells = runs ? charactersOf(tokens.join(QString())) : tokens};
    if (segments.size() > 1) {
        const QString& box = segments[segments.size() > 2 ? 1 : 0];
        row.boxColumns = static_cast<int>((runs ? charactersOf(box) : tokensOf(box)).size());
    } else if (runs && tokens.size() > 1 && equallyLong(tokens)) {
        row.boxColumns = static_cast<int>(tokens.front().size());
    }
    const bool written =
        std::ranges::any_of(text, [](QChar symbol) { return symbol.isLetterOrNumber(); });
    row.kind = written ? kindOf(tokens, row.cells) : kindOfMarks(row.cells);

    if (const QStringList barred = segments.size() > 2 ? cellsBetweenBars(segments) : QStringList();
        !barred.isEmpty()) {
        return {.kind = written ? Kind::Cells : kindOfMarks(barred),
                .line = line,
                .cells = barred,
                .boxColumns = 1};
    }
    row.text = text;
    // Whether these are rows with spaces for blanks shows only in the whole grid.
    if (tokens.isEmpty() && text.size() >= 4) {
        row.kind = Kind::Spare;
    } else if (row.kind == Kind::Words && text.contains(spacedOut)) {
        row.kind = Kind::Figures;
    }
    return row;
}

/// Nothing when the separators only stand between runs of cells, or round one.
std::optional<Row> spreadsheetRow(const QString& text, QChar separator, int line) {
    Row row{.line = line, .cells = text.split(separator), .fromSpreadsheet = true};
    QStringList filled;
    for (QString& cell : row.cells) {
        cell = plainCell(cell.trimmed());
        if (!cell.isEmpty()) {
            filled.append(cell);
        }
    }
    if (filled.isEmpty()) {
        row.kind = Kind::Spare;
        return row;
    }
    const auto isProse = [](const QString& cell) { return isWord(cell) && ordinalOf(cell) < 0; };
    // Words in a row this wide are a stray cell, which the grid's reader will name.
    const auto isRun = [&](const QString& cell) {
        return ordinalOf(cell) < 0 && (row.width() < 9 || !isProse(cell)) &&
               (cell.contains(u' ') || cell.contains(u'|') ||
                (cell.size() > 2 && cell.contains(u'.')));
    };
    if (isProse(filled.front()) || std::ranges::count_if(filled, isProse) * 2 >= filled.size()) {
        row.kind = Kind::Words;
        row.text = text;
        return row;
    }
    // A remark in the margin.
    if (const qsizetype last = row.cells.lastIndexOf(filled.back());
        last >= 9 && isProse(filled.back())) {
        row.cells[last].clear();
        filled.removeLast();
    }
    if (std::ranges::any_of(filled, isRun) || (filled.size() < 4 && equallyLong(filled) &&
                                               filled[0].size() > 2 && ordinalOf(filled[0]) < 0)) {
        return std::nullopt;
    }
    const bool figures = std::ranges::all_of(filled.join(QString()), isDigit);
    row.kind = row.width() >= 4 ? Kind::Cells : figures ? Kind::Figures : Kind::Words;
    row.text = text;
    return row;
}

} // namespace

int ordinalOf(const QString& cell) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^(?:r|row|c|col|column)?[ _]?(\d\d?)[:.]?$)"),
        QRegularExpression::CaseInsensitiveOption);
    if (cell.size() == 1) {
        return isLetter(cell[0]) ? cell[0].toLower().unicode() - u'a' + 1 : cell[0].digitValue();
    }
    const QRegularExpressionMatch match = pattern.match(cell);
    return match.hasMatch() ? match.capturedView(1).toInt() : -1;
}

Row rowOf(const Line& line) {
    static const QRegularExpression brackets(QStringLiteral(R"(^[^=\[{]*=|[\[\]{}])"));
    static const QRegularExpression tex(QStringLiteral(R"(\\\\.*|\\hline|\\textbf)"));
    static const QRegularExpression remark(QStringLiteral(R"( (?:# |//).*)"));
    static const QRegularExpression quotation(QStringLiteral("^(> ?)+"));
    static const QRegularExpression date(QStringLiteral(
        R"(^\s*+(?:(?:19|20)\d\d([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d)[\s,;]*+$)"));
    QString text = line.text;
    if (text.contains(date)) {
        return {.kind = Kind::Words, .line = line.number};
    }
    // Rows quoted in a mail or a forum's reply.
    if (text.startsWith(u'>')) {
        text.remove(quotation);
    }
    if (text.count(u'&') >= 3) {
        text.remove(tex).replace(u'&', u',');
    }
    // Brackets round single cells. Those round a list go through structured/.
    if (text.contains(u'[') || text.contains(u'{') || text.contains(u']')) {
        text = text.contains(u"][") ? text.replace("][", "|").replace(brackets, "|")
                                    : text.remove(brackets);
    }
    text.remove(remark);
    text.remove(u'"').remove(u'\'');
    const std::array<QChar, 3> separators{u',', u';', u'\t'};
    const QChar separator =
        std::ranges::max(separators, {}, [&](QChar each) { return text.count(each); });
    if (text.contains(separator)) {
        if (std::optional<Row> row = spreadsheetRow(text, separator, line.number)) {
            return *std::move(row);
        }
    }
    return textRow(text.replace(u',', u' ').replace(u';', u' '), line.number);
}

} // namespace tansaku::files
