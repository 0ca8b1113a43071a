// Queens as coordinates, chess squares, a column for each row, FEN, or drawn boards and layers.
// Each line is one of those, a setting, a label or a title. Any other is refused.

#include "app/queens/files/reader.h"
#include "app/files/literal.h"
#include "app/queens/files/builder.h"
#include "app/queens/files/notation.h"

#include <algorithm>

namespace tansaku::files {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

int coordinateFrom(const QString& token, int line) {
    bool whole = false;
    // Data tools write 3.0 for 3.
    const int number = (token.endsWith(u".0") ? token.chopped(2) : token).toInt(&whole);
    if (!whole || number < 0 || number > 999'999) {
        fail(line, translate("files", "“%1” is not a coordinate. They count from 0."),
             excerpt(token));
    }
    return number;
}

bool isFigure(const Literal& item) {
    static const QRegularExpression figure(QStringLiteral(R"(^-?[\d.]*\d[\d.]*$)"));
    return !item.isList() && item.text.contains(figure);
}

class QueensReader {
public:
    explicit QueensReader(const Expectation& expectation) : builder_(expectation) {}

    void read(const Line& line) {
        if (!code_.empty() && !code_.continuesAt(line.text)) {
            readItem(code_.take());
        }
        if (!code_.empty()) {
            code_.feed(line);
            return;
        }
        const QString text = line.text.trimmed();
        // A spreadsheet's errors, such as #REF!, are no comments.
        const bool spreadsheetError = !axes_.empty() && text.startsWith(u'#') && text.size() > 1 &&
                                      text[1].isUpper() &&
                                      fieldsOf(text).size() >= std::ssize(axes_);
        if (!text.isEmpty() && (!isComment(text) || spreadsheetError) &&
            !readSetting(text, line.number)) {
            readContent(line);
        }
    }

    std::vector<Entry> finish() {
        if (!code_.empty()) {
            readItem(code_.take());
        }
        std::vector<Entry> entries = std::move(builder_).puzzles();
        std::ranges::for_each(entries, [&](Entry& entry) { entry.document.title = title_; });
        return entries;
    }

private:
    bool readSetting(const QString& text, int line) {
        static const QRegularExpression shape(
            QStringLiteral(R"(^(\d{1,9}) ?[x*] ?\1( ?[x*] ?\1)?$)"), anyCase);
        if (const QRegularExpressionMatch match = shape.match(text); match.hasMatch()) {
            return readSetting((match.hasCaptured(2) ? "cube " : "board ") + match.captured(1),
                               line);
        }
        const QRegularExpressionMatch match = settingPattern().match(text);
        const QString name = match.captured(1).toLower();
        if (name.startsWith(u"dim")) {
            builder_.setDimensions(match.captured(2).toInt(), line);
        } else if (match.hasMatch()) {
            builder_.setSize(match.captured(2).toInt(), line);
            builder_.markStated();
        }
        if (name == u"board" || name == u"cube") {
            builder_.setDimensions(name == u"cube" ? 3 : 2, line);
        }
        return match.hasMatch();
    }

    /// Whether the word starts the list of queens, or that of forbidden cells.
    bool readHeading(const QString& word) {
        static const QRegularExpression heading(
            QStringLiteral(
                R"(^(?:queens|fixed|solution|(forbidden|blocked|reserved|obstacles|holes))(?: cells| squares)?[:,;\s]*$)"),
            anyCase);
        const QRegularExpressionMatch match = heading.match(word);
        forbidding_ = match.hasMatch() ? match.hasCaptured(1) : forbidding_;
        return match.hasMatch();
    }

    /// Whether the line only numbers a layer, a solution or the columns, or is a border.
    bool readLabel(const QString& text, int line) {
        static const QRegularExpression layer(
            QStringLiteral(R"((?:\bz|layer|level)\s*+[=:]?\s*+(\d{1,3}))"), anyCase);
        static const QRegularExpression layers(
            QStringLiteral(R"(^(?:\W*+(?:z|layer|level)\W*+\d{1,3})++\W*+$)"), anyCase);
        static const QRegularExpression other(
            QStringLiteral(
                R"(^[-+=_|\s]*+$|^\W*+(?:solution|board)s?\W*+\d*+\W*+$|^\W*+a\W++b\W++c(?:\W++[d-z])*+\W*+$|^[\s|]*+(?:0[\s|]++)?1[\s|]++2[\s|]++3(?:[\s|]++\d++)++[\s|]*+$)"),
            anyCase);
        if (!text.contains(layers)) {
            return text.contains(other) && (text.size() > 8 || !text.front().isDigit());
        }
        for (const QRegularExpressionMatch& match : layer.globalMatch(text)) {
            const int number = match.captured(1).toInt();
            if (lastLayer_ ? number != *lastLayer_ + 1 : number > 1) {
                fail(line,
                     translate(
                         "files",
                         "“%1” is out of order. Draw every layer, from the first to the last."),
                     match.captured());
            }
            lastLayer_ = number;
        }
        return true;
    }

    void readContent(const Line& line) {
        static const QRegularExpression digit(QStringLiteral(R"(\d)"));
        static const QRegularExpression word(
            QStringLiteral(R"(\pL{2}|^\d{4}[-/.]\d\d?[-/.]\d\d?$)"));
        static const QRegularExpression data(
            QStringLiteral(
                R"([(\[{]\s*+(?:$|[(\[{"']|-?\d++[\s,;]++-?\d)|\bq?[a-z]\d\d?\W++q?[a-z]\d\d?\b|[:=]\s*+(?:q?[a-z]\d|\d++[\s,;]++\d)|^q[a-z]\d\d?$)"),
            anyCase);
        static const QRegularExpression placed(
            QStringLiteral(
                R"(\b(?:row|col|column|at|[xy] ?[=:])\W*+[a-z]?\d|(?:\S++/){3}|(?:\d\D{1,2}){4})"),
            anyCase);
        static const QRegularExpression place(
            QStringLiteral(R"((?<![-/.\d])\d++[^-/.\d]\D*+\d|\b[a-z]\d\d?\b)"), anyCase);
        const QString text = line.text.trimmed();
        if (const QString row = boardRowOf(line.text); !row.isEmpty()) {
            builder_.addRow(row, line.text, line.number);
            return;
        }
        if (readHeading(text) || readFen(text, line.number)) {
            return;
        }
        if (!axes_.empty() && text.contains(digit) && !text.contains(u':') &&
            text.count(u'(') + text.count(u'[') < 2) {
            readColumns(line.text, line.number);
        } else if (std::vector<qsizetype> axes = axesNamedBy(line.text); !axes.empty()) {
            axes_ = std::move(axes);
        } else if (readLabel(text, line.number)) {
            return;
        } else if (text.contains(data) || !text.contains(word)) {
            code_.feed(line);
        } else if (text.contains(placed) ||
                   ((builder_.begun() || !title_.isEmpty()) && text.contains(place))) {
            failOnText(text, line.number);
        } else if (title_.isEmpty() && !builder_.hasCells()) {
            title_ = line.typed.trimmed();
        }
    }

    [[noreturn]] static void failOnText(const QString& text, int line) {
        fail(line, translate("files", "“%1” is not a cell such as (0,2), (0,2,1) or a4."),
             excerpt(text));
    }

    bool readFen(const QString& text, int line) {
        const QStringList rows = rowsOfFen(text, line);
        addBoard(rows, line);
        return !rows.isEmpty();
    }

    void addBoard(const QStringList& rows, int line) {
        for (const QString& row : rows) {
            builder_.setDimensions(2, line);
            builder_.addRow(row, row, line);
        }
    }

    void readColumns(const QString& text, int line) {
        const QStringList fields = fieldsOf(text);
        std::vector<int> point;
        point.reserve(axes_.size());
        for (const qsizetype column : axes_) {
            point.push_back(coordinateFrom(fields.value(column), line));
        }
        builder_.addCell(point, forbidding_, line);
    }

    void readItem(const Literal& item) {
        readHeading(item.key);
        if (!item.isList()) {
            readScalar(item);
        } else if (!readCell(item) && !readRow(item)) {
            std::ranges::for_each(item.items, [this](const Literal& inner) { readItem(inner); });
        }
    }

    void readScalar(const Literal& item) {
        static const QRegularExpression prose(QStringLiteral(R"(^(?:\pL[\pL\s_.<>'!]++|\W?)$)"));
        const bool quoted = item.kind == Literal::Kind::String;
        if (const QString row = boardRowOf(item.text); quoted && !row.isEmpty()) {
            builder_.addRow(row, row, item.line);
        } else if (const auto square = chessSquareOf(item.text)) {
            builder_.addSquare(square->first, square->second, forbidding_, item.line);
        } else if (quoted && (item.key == u"title" || item.key == u"name")) {
            title_ = item.text;
        } else if (!readSetting(item.key + u' ' + item.text, item.line) &&
                   !readFen(item.text, item.line) &&
                   (!item.text.contains(prose) || (item.text.size() > 1 && !row.isEmpty()))) {
            failOnText(item.written(), item.line);
        }
    }

    /// Numbers alone: a size, a cell, a row of 0s and 1s, or each row's column.
    bool readCell(const Literal& list) {
        if (list.items.empty() || !std::ranges::all_of(list.items, isFigure)) {
            return false;
        }
        readHeading(list.items.front().key);
        const qsizetype count = std::ssize(list.items);
        std::vector<int> numbers(count);
        const bool keyed = count <= 3 && std::ranges::all_of(list.items, [&](const Literal& item) {
                               return axisNamed(item.key) >= 0 && axisNamed(item.key) < count;
                           });
        if (!keyed &&
            std::ranges::any_of(list.items.begin() + 1, list.items.end(),
                                [](const Literal& item) { return !item.key.isEmpty(); })) {
            return false;
        }
        for (qsizetype place = 0; place < count; ++place) {
            const bool named =
                count == std::ssize(axes_) && std::ranges::max(axes_) < count && !keyed;
            const Literal& item = list.items[named ? axes_[place] : place];
            numbers[keyed ? axisNamed(item.key) : place] =
                count > 3 && item.text == u"-1" ? -1 : coordinateFrom(item.text, item.line);
        }
        if (count == 1 && (builder_.hasCells() || !list.items.front().key.isEmpty())) {
            return false;
        }
        if (count == 1) {
            builder_.setSize(numbers.front(), list.line);
        } else if (count <= 3) {
            builder_.addCell(numbers, forbidding_, list.line);
        } else if (std::ranges::max(numbers) <= 1 && std::ranges::min(numbers) >= 0) {
            return false;
        } else {
            addBoard(rowsOfColumns(numbers, list.line), list.line);
        }
        return true;
    }

    /// A list of single cells.
    bool readRow(const Literal& list) {
        QStringList cells;
        for (const Literal& item : list.items) {
            cells.append(item.isList() || item.text.size() > 2
                             ? "?"
                             : item.text.trimmed().leftJustified(1, u'.'));
        }
        const QString row = cells.size() > 1 ? boardRowOf(cells.join(u' ')) : QString();
        if (row.size() == cells.size() && !row.isEmpty()) {
            builder_.addRow(row, row, list.line);
        }
        return row.size() == cells.size() && !row.isEmpty();
    }

    QueensBuilder builder_;
    LiteralParser code_;
    QString title_;
    bool forbidding_ = false;
    std::vector<qsizetype> axes_;
    std::optional<int> lastLayer_;
};

} // namespace

void readQueens(Source& source, Sink& sink, const Expectation& expectation) {
    QueensReader reader(expectation);
    for (Line line; source.next(line);) {
        reader.read(line);
    }
    for (Entry& entry : reader.finish()) {
        sink.entry(std::move(entry));
    }
}

} // namespace tansaku::files
