#include "app/queens/files/notation.h"

#include "app/files/fault.h"

#include <algorithm>

namespace tansaku::files {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

} // namespace

const QRegularExpression& settingPattern() {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^(size|n|dim|dimensions|board|cube)[\s:=,;]+(\d{1,9})[\s,;]*$)"),
        anyCase);
    return pattern;
}

QString boardRowOf(QString text) {
    static const QRegularExpression row(QStringLiteral(R"(^[qx._*\-\s,;|"]+$)"), anyCase);
    static const QRegularExpression binary(
        QStringLiteral(R"(^[\s|]*+(?:[01](?:\.0?)?[\s,;|]*+){4,}+$)"));
    static const QRegularExpression fraction(QStringLiteral(R"(\.0?)"));
    static const QRegularExpression rank(
        QStringLiteral(R"(^\s*+\d\d?(?=[ |]++[qQ._|])|(?<=[qQ._|]) ++\d\d?\s*+$)"));
    static const QRegularExpression delimiter(QStringLiteral("[,;\t]"));
    static const QRegularExpression barred(
        QStringLiteral(R"(^\s*+\|(?: *+[^\s|]? *+\|){3,}+\s*+$)"));
    static const QRegularExpression padding(QStringLiteral(R"([\s|"])"));
    static const QRegularExpression blank(QStringLiteral(R"([^QX*])"));
    // A list of cells such as "10 11" has only 0s and 1s too.
    static const QRegularExpression numbers(QStringLiteral(R"(\d\d\W++\d|\d[\s,;]++\d\d)"));
    if (text.contains(binary) && !text.contains(numbers)) {
        text.remove(fraction).replace(u'0', u'.').replace(u'1', u'Q');
    }
    if (!text.remove(rank).contains(row)) {
        return {};
    }
    QStringList cells = text.contains(barred) ? text.trimmed().chopped(1).sliced(1).split(u'|')
                                              : text.split(delimiter);
    if (cells.size() > 1) {
        for (QString& cell : cells) {
            cell = cell.remove(padding).leftJustified(1, u'.');
        }
        text = cells.join(QString());
    }
    return text.remove(padding).toUpper().replace(blank, QStringLiteral("."));
}

QStringList rowsOfFen(const QString& text, int line) {
    static const QRegularExpression fen(
        QStringLiteral(
            R"(^\W*+(?:fen\W++)?(?:\S*?/(?:editor|analysis)/)?((?:(?:[1-9]\d?+|[pnbrqk])++/){3,99}+(?:[1-9]\d?+|[pnbrqk])++)(?:[ _][wb](?:[ _][-\w]++){0,4})?\W*+$)"),
        anyCase);
    static const QRegularExpression piece(QStringLiteral(R"(\d\d?|\D)"));
    const QRegularExpressionMatch match = fen.match(text);
    QStringList rows;
    for (const QString& rank : match.captured(1).split(u'/', Qt::SkipEmptyParts)) {
        QString& row = rows.emplace_back();
        for (const QRegularExpressionMatch& each : piece.globalMatch(rank)) {
            if (each.captured().front().isLetter() && each.captured().toUpper() != u"Q") {
                fail(line, translate("files", "“%1” has a chess piece that is not a queen."),
                     excerpt(rank));
            }
            row += each.captured().front().isLetter() ? QString(u'Q')
                                                      : QString(each.captured().toInt(), u'.');
        }
    }
    return rows;
}

QStringList rowsOfColumns(const std::vector<int>& columns, int line) {
    const int size = static_cast<int>(columns.size());
    validateAt(line, queens::Puzzle{2, size});
    const auto [lowest, highest] = std::ranges::minmax(columns);
    // A row without a queen has the number before the first column's.
    const bool fromOne = highest == size;
    const bool fromZero = lowest < 0 || (lowest == 0 && std::ranges::count(columns, 0) == 1);
    if (highest > size || lowest < (fromOne ? 0 : -1) || (!fromOne && !fromZero)) {
        fail(line,
             translate("files", "A cell has 2 or 3 coordinates, not %1. As a column for each row, "
                                "these numbers run neither from 0 nor from 1 to %1."),
             size);
    }
    QStringList rows(size, QString(size, u'.'));
    for (int row = 0; row < size; ++row) {
        if (const int column = columns[row] - (fromOne ? 1 : 0); column >= 0) {
            rows[row][column] = u'Q';
        }
    }
    return rows;
}

std::optional<std::pair<int, int>> chessSquareOf(const QString& word) {
    static const QRegularExpression square(QStringLiteral(R"(^q?([a-z])([1-9]\d?)\.?$)"), anyCase);
    const QRegularExpressionMatch match = square.match(word);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return std::pair(match.captured(1).toLower().front().unicode() - u'a',
                     match.captured(2).toInt());
}

QStringList fieldsOf(QString text) {
    static const QRegularExpression delimiter(QStringLiteral(R"( *[,;\t] *)"));
    static const QRegularExpression brackets(QStringLiteral(R"(["()\[\]])"));
    text = text.remove(brackets).toLower();
    const QStringList words = text.simplified().split(u' ');
    return text.contains(delimiter) || words.size() > 3 ? text.split(delimiter) : words;
}

int axisNamed(const QString& name) {
    static const std::array<QStringList, 3> names{
        {{"x", "col", "column"}, {"y", "row"}, {"z", "layer"}}};
    const auto* found = std::ranges::find_if(names, [&](const QStringList& axis) {
        return axis.contains(name.trimmed(), Qt::CaseInsensitive);
    });
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

std::vector<qsizetype> axesNamedBy(const QString& text) {
    constexpr int longestHeader = 200;
    // A wider row with an x and a y in it is a 25×25 sudoku's.
    constexpr int mostColumns = 12;
    const QStringList fields = text.size() <= longestHeader ? fieldsOf(text) : QStringList();
    std::vector<qsizetype> columns;
    for (int axis = 0; axis < 3; ++axis) {
        const auto found = std::ranges::find(fields, axis, axisNamed);
        if (found == fields.end()) {
            break;
        }
        columns.push_back(found - fields.begin());
    }
    const bool figures = std::ranges::any_of(
        fields, [](const QString& field) { return field.toInt() > 0 || field == u"0"; });
    return columns.size() < 2 || fields.size() > mostColumns || figures ? std::vector<qsizetype>()
                                                                        : columns;
}

} // namespace tansaku::files
