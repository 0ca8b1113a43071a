// Mazes in challerunF's format, and as people type them.

#include "app/maze/files/reader.h"

#include "engine/maze/checker.h"

#include <QRegularExpression>

#include <algorithm>

namespace tansaku::files {
namespace {

struct Row {
    int line = 0;
    QStringList tokens;
    QString typed = {};
};

QStringList tokensOf(QStringView text) {
    static const QRegularExpression looseSign(QStringLiteral(R"((?<=[-+*xX]) ++(?=\d))"));
    static const QRegularExpression separators(QStringLiteral(R"([\s,;|"']+)"));
    return withoutComment(text).toString().remove(looseSign).split(separators, Qt::SkipEmptyParts);
}

bool matches(const QRegularExpression& pattern, const QString& text) {
    return pattern.match(text).hasMatch();
}

bool isSigned(const QString& token) {
    static const QRegularExpression pattern(QStringLiteral(R"(^([-+*xX]\d+|[._-])$)"));
    return matches(pattern, token);
}

bool isBare(const QString& token) {
    static const QRegularExpression pattern(QStringLiteral(R"(^\d+$)"));
    return matches(pattern, token);
}

bool isAddition(const QString& token) {
    return token.size() > 1 && token.startsWith(u'+') && isSigned(token);
}

/// A title, a date or a rule across the page.
bool isProse(const Row& row) {
    static const QRegularExpression pattern(
        QStringLiteral(R"([^\P{L}xX]|^\D*$|^\d+[-/.]\d+[-/.]\d+)"));
    return matches(pattern, row.tokens.join(u' ')) && !isAddition(row.tokens.front());
}

/// Throws for prose that names an end, or has roads among its words.
void refuseData(const Row& row) {
    static const QRegularExpression data(
        QStringLiteral(
            R"((?:\b(?:start|goal|end|finish)s?|スタ-ト|ゴ-ル|출발|도착)\W{0,4}\d|(?:(?:^| )[-+*x]\d++.*?){3})"),
        QRegularExpression::CaseInsensitiveOption);
    if (row.tokens.join(u' ').contains(data)) {
        throw notUnderstood(row.typed, row.line);
    }
}

struct Header {
    int width = 0;
    int height = 0;
    /// Roads that follow on the same line.
    QStringList rest;
};

std::optional<Header> headerOf(const QStringList& tokens) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^(\d{1,9})(?: ?[*xX]| )(\d{1,9})((?: [-+*xX]\d.*)?)$)"));
    const QRegularExpressionMatch match = pattern.match(tokens.join(u' '));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Header{match.captured(1).toInt(), match.captured(2).toInt(),
                  match.captured(3).split(u' ', Qt::SkipEmptyParts)};
}

/// The numbers after the roads, each with its line.
using Numbers = std::vector<std::pair<std::int64_t, int>>;

/// Takes `m v1 … vm last` from the front, and returns the junctions and the last number.
std::pair<std::vector<int>, std::int64_t> takeRoute(Numbers& numbers) {
    const auto [length, line] = numbers.front();
    if (length < 0 || length > std::ssize(numbers) - 2) {
        fail(line, translate("files", "A route line is a count, that many junctions and one more "
                                      "number, such as “1 0 35”."));
    }
    std::vector<int> junctions;
    for (std::int64_t place = 1; place <= length; ++place) {
        junctions.push_back(static_cast<int>(std::clamp<std::int64_t>(
            numbers[place].first, std::numeric_limits<int>::min(), 999'999'999)));
    }
    const std::int64_t last = numbers[length + 1].first;
    numbers.erase(numbers.begin(), numbers.begin() + length + 2);
    return {junctions, last};
}

/// Empty when the claim holds.
QString faultInClaim(const maze::Puzzle& puzzle, const std::vector<int>& route,
                     std::int64_t claimed) {
    const std::optional<std::int64_t> score = maze::replay(puzzle, route);
    if (!score) {
        return translate("files",
                         "The claimed route is wrong: it leaves the roads or uses one twice.");
    }
    if (score != claimed) {
        return fill(translate("files", "The claimed route is wrong: it scores %1, not %2."), *score,
                    claimed);
    }
    if (!maze::scoreOf(puzzle, route)) {
        return translate(
            "files", "The claimed route is wrong: it does not lead from the start to the goal.");
    }
    return {};
}

class MazeReader {
public:
    MazeReader(Source& source, Sink& sink) : source_(source), sink_(sink) { advance(); }

    void readAll() {
        while (sink_.open() && skipProse()) {
            readOne();
        }
    }

private:
    /// Moves on to the next line that holds anything, and returns the one that was current.
    Row advance() {
        Row passed = std::move(row_).value_or(Row{});
        row_.reset();
        for (Line line; !row_ && source_.next(line);) {
            if (QStringList tokens = tokensOf(line.text); !tokens.isEmpty()) {
                row_ = Row{line.number, std::move(tokens), line.typed};
            }
        }
        return passed;
    }

    bool skipProse() {
        static const QRegularExpression padding(
            QStringLiteral(R"(^[\s,;"]+|(?<![\s,;"])[\s,;"]+$)"));
        title_.clear();
        while (row_ && isProse(*row_)) {
            const Row passed = advance();
            refuseData(passed);
            if (std::ranges::any_of(passed.typed, [](QChar each) { return each.isLetter(); })) {
                title_ = QString(passed.typed).remove(padding);
            }
            if (!row_ && !sink_.empty() && std::ranges::any_of(passed.tokens, isBare)) {
                sink_.notice(passed.line,
                             translate("files", "This line was ignored. A route line "
                                                "holds only numbers, such as “1 0 35”."));
            }
        }
        return row_.has_value();
    }

    void readOne() {
        const int line = row_->line;
        std::vector<Row> rows;
        maze::Puzzle puzzle = readShape(rows);
        readRoads(puzzle, rows, line);
        validateAt(line, puzzle);
        readRoutes(puzzle, rows.empty() ? Row{} : rows.back());
        if (row_ && isProse(*row_)) {
            refuseData(*row_);
        }
        sink_.entry({{.puzzle = puzzle, .title = title_}, line});
    }

    /// Without a `W H` line, the rows of roads themselves give the shape.
    maze::Puzzle readShape(std::vector<Row>& rows) {
        const int line = row_->line;
        std::optional<Header> header = headerOf(row_->tokens);
        if (header) {
            row_->tokens = header->rest;
            if (header->rest.isEmpty()) {
                advance();
            }
        } else if (isSigned(row_->tokens.front()) && sink_.empty()) {
            while (row_ && isSigned(row_->tokens.front()) &&
                   rows.size() <= 2UL * maze::largestSide) {
                rows.push_back(advance());
            }
            header = Header{static_cast<int>(rows.front().tokens.size()) + 1,
                            static_cast<int>(rows.size() / 2) + 1,
                            {}};
        } else {
            fail(line,
                 translate("files", "A maze starts with its width and height, such as “6 6”."));
        }
        if (std::min(header->width, header->height) < 1 ||
            std::max(header->width, header->height) > maze::largestSide) {
            validateAt(line, maze::Puzzle{.width = header->width, .height = header->height});
        }
        return maze::uniformPuzzle(header->width, header->height, {});
    }

    /// Leaves in the last row only what follows the roads.
    void readRoads(maze::Puzzle& puzzle, std::vector<Row>& rows, int headerLine) {
        const int wanted = puzzle.roadCount();
        QStringList tokens;
        for (const Row& row : rows) {
            tokens += row.tokens;
        }
        while (row_ && tokens.size() < wanted) {
            tokens += rows.emplace_back(advance()).tokens;
        }
        // challerunF ignores line breaks, which is safe only where every road has its sign.
        const QString following =
            tokens.value(wanted, row_ ? row_->tokens.front() : QStringLiteral("0"));
        const bool flowing = tokens.size() >= wanted && !isSigned(following) &&
                             std::all_of(tokens.begin(), tokens.begin() + wanted, isSigned);
        // A spreadsheet turns every +3 into 3.
        const bool bareAdds = std::ranges::none_of(tokens, isAddition);

        int road = 0;
        for (Row& row : rows) {
            const int first = road;
            const qsizetype length = row.tokens.size();
            while (!row.tokens.isEmpty() && road < wanted) {
                const QString token = row.tokens.takeFirst();
                puzzle.roads[road++] =
                    roadFrom(bareAdds && isBare(token) ? u'+' + token : token, row.line);
            }
            const bool horizontal = first % ((2 * puzzle.width) - 1) < puzzle.width - 1;
            const int expected = horizontal ? puzzle.width - 1 : puzzle.width;
            if (!flowing && length != expected) {
                fail(row.line,
                     translate("files", "The number of roads in this row is %1, but must be %2. "
                                        "Write a dot for a missing road."),
                     length, expected);
            }
        }
        if (road < wanted) {
            fail(rows.empty() ? headerLine : rows.back().line,
                 translate("files", "A %1×%2 maze needs %3 roads, but the file ends after %4."),
                 puzzle.width, puzzle.height, wanted, road);
        }
    }

    Numbers readNumbers(Row row) {
        Numbers numbers;
        for (;; row = advance()) {
            for (const QString& token : std::as_const(row.tokens)) {
                bool valid = false;
                numbers.emplace_back(token.toLongLong(&valid), row.line);
                if (!valid || isAddition(token) || (numbers.size() == 1 && !isBare(token))) {
                    fail(row.line,
                         translate("files", "“%1” comes after the last road of the maze, where "
                                            "only a route's numbers may stand."),
                         excerpt(token));
                }
            }
            const std::optional<Header> next = row_ ? headerOf(row_->tokens) : std::nullopt;
            if (!row_ || isProse(*row_) || (next && next->width > 0)) {
                return numbers;
            }
        }
    }

    void readRoutes(maze::Puzzle& puzzle, const Row& leftOver) {
        Numbers numbers = readNumbers(leftOver);
        if (numbers.empty()) {
            return;
        }
        int line = numbers.front().second;
        const auto [walked, goal] = takeRoute(numbers);
        puzzle.starts = {walked.empty() ? 0 : walked.front()};
        puzzle.ends = {static_cast<int>(std::clamp<std::int64_t>(goal, -999'999'999, 999'999'999))};
        puzzle.walked = walked.size() > 1 ? walked : std::vector<int>{};
        validateAt(line, puzzle);
        if (numbers.empty()) {
            return;
        }
        line = numbers.front().second;
        // challerunF's own description counts the claimed route's roads in one place, and its
        // junctions in another.
        if (numbers.front().first == std::ssize(numbers) - 3) {
            ++numbers.front().first;
        }
        const auto [route, score] = takeRoute(numbers);
        if (!numbers.empty()) {
            fail(numbers.front().second,
                 translate("files", "Nothing may follow the claimed route and its score."));
        }
        // The lowest 32-bit number stands for no best route yet.
        if (const QString fault = faultInClaim(puzzle, route, score);
            !fault.isEmpty() && score != std::numeric_limits<std::int32_t>::min()) {
            sink_.notice(line, fault);
        }
    }

    Source& source_;
    Sink& sink_;
    /// The next line to be read. Nothing at the end of the input.
    std::optional<Row> row_;
    QString title_;
};

} // namespace

maze::Road roadFrom(const QString& token, int line) {
    if (token.contains(QChar::ReplacementCharacter)) {
        fail(line, translate("files", "This line is not in UTF-8. Save the file as UTF-8."));
    }
    if (!isSigned(token)) {
        fail(line,
             translate("files", "“%1” is not a road. A road is one sign and one whole number, "
                                "such as +3, -2 or *4."),
             excerpt(token));
    }
    if (token.size() == 1) {
        return {};
    }
    bool fits = false;
    const std::int64_t operand = token.sliced(1).toLongLong(&fits);
    if (!fits) {
        fail(line, translate("files", "“%1” is too large: a score could overflow."),
             excerpt(token));
    }
    if (token.startsWith(u'+')) {
        return {maze::Operation::Add, operand};
    }
    return {token.startsWith(u'-') ? maze::Operation::Subtract : maze::Operation::Multiply,
            operand};
}

bool looksLikeMaze(const QStringList& opening) {
    std::vector<QStringList> rows;
    for (const QString& text : opening) {
        constexpr std::size_t enoughRows = 12;
        const Row row{0, rows.size() < enoughRows ? tokensOf(text) : QStringList()};
        if (!row.tokens.isEmpty() && (!rows.empty() || !isProse(row))) {
            rows.push_back(row.tokens);
        }
    }
    const auto addsAndSigns = [](const QStringList& tokens) {
        return std::ranges::any_of(tokens, isAddition) && std::ranges::all_of(tokens, isSigned) &&
               std::ranges::none_of(tokens, [](const QString& token) { return token.size() == 1; });
    };
    if (std::ranges::count_if(rows, addsAndSigns) >= 2) {
        return true;
    }
    rows.resize(3);
    const std::optional<Header> header = headerOf(rows[0]);
    if (!header) {
        return false;
    }
    const auto isRoad = [](const QString& token) { return isSigned(token) || isBare(token); };
    const bool firstRowFits =
        rows[1].size() == std::max(header->width - 1, 1) && std::ranges::all_of(rows[1], isRoad);
    return !header->rest.isEmpty() || std::ranges::any_of(rows[1], isAddition) ||
           (firstRowFits && (rows[2].size() == header->width || isSigned(rows[1].front()))) ||
           (header->width == 1 && header->height == 1 && rows[1].size() == 3);
}

void readMazes(Source& source, Sink& sink, const Expectation& /*expectation*/) {
    MazeReader(source, sink).readAll();
}

} // namespace tansaku::files
