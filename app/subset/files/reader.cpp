#include "app/subset/files/reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace tansaku::files {
namespace {

enum Part : std::uint8_t { items, values, target, partCount };

/// With a group for each `Part`, of which one matches, and one for the rest of the line.
const QRegularExpression& keyed() {
    static const QRegularExpression pattern(
        QStringLiteral(
            R"(^[\s,;"]*(?:(items|weights)|(values|profits)|(target|capacity))[\s"]*[:=,;\s](.*)$)"),
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

Part partOf(const QRegularExpressionMatch& match) {
    if (match.capturedLength(1) > 0) {
        return items;
    }
    return match.capturedLength(2) > 0 ? values : target;
}

Fault notInForm(int line) {
    return {line, translate("files", "Write subset sum as lines such as “items: 5, 9, 11” and "
                                     "“target: 14”. A knapsack has a line of “values:” too.")};
}

std::vector<std::int64_t> numbersIn(const QString& text, int line) {
    static const QRegularExpression separators(QStringLiteral(R"([\s,;"\[\](){}]+)"));
    std::vector<std::int64_t> numbers;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        bool whole = false;
        // A spreadsheet may write 2 as 2.0.
        numbers.push_back(word.chopped(word.endsWith(u".0") ? 2 : 0).toLongLong(&whole));
        // As in 1,000, which would otherwise be read as 1 and 0.
        if (!whole || (word.size() > 1 && word.startsWith(u'0') && word != u"0.0")) {
            throw notUnderstood(word, line);
        }
    }
    return numbers;
}

class Reader {
public:
    explicit Reader(Sink& sink) : sink_(sink) {}

    void take(const Line& line) {
        static const QRegularExpression content(QStringLiteral(R"([^\s,;"`])"));
        const QString text = withoutComment(line.text).toString();
        if (!text.contains(content)) {
            return;
        }
        const QRegularExpressionMatch match = keyed().match(text);
        if (!match.hasMatch()) {
            if (firstLine_ != 0 || !title_.isEmpty() || !sink_.empty()) {
                throw notInForm(line.number);
            }
            title_ = line.typed.simplified();
            return;
        }
        // A part that comes again begins the next puzzle.
        if (parts_.at(partOf(match))) {
            finish();
        }
        firstLine_ = firstLine_ == 0 ? line.number : firstLine_;
        parts_.at(partOf(match)) = numbersIn(match.captured(partCount + 1), line.number);
    }

    void finish() {
        const auto parts = std::exchange(parts_, {});
        const int line = std::max(std::exchange(firstLine_, 0), 1);
        if (!parts[items] || !parts[target] || parts[target]->size() != 1) {
            throw notInForm(line);
        }
        const subset::Puzzle puzzle{*parts[items], parts[target]->front(),
                                    parts[values].value_or(std::vector<std::int64_t>())};
        validateAt(line, puzzle);
        sink_.entry({{puzzle, std::exchange(title_, {})}, line});
    }

private:
    Sink& sink_;
    std::array<std::optional<std::vector<std::int64_t>>, partCount> parts_;
    int firstLine_ = 0;
    QString title_;
};

} // namespace

void readSubsets(Source& source, Sink& sink, const Expectation& /*expectation*/) {
    Reader reader(sink);
    for (Line line; sink.open() && source.next(line);) {
        reader.take(line);
    }
    if (sink.open()) {
        reader.finish();
    }
}

Likeness likenessToSubsets(const QStringList& opening) {
    const auto has = [&](Part part) {
        return std::ranges::any_of(opening, [&](const QString& line) {
            const QRegularExpressionMatch match = keyed().match(line);
            return match.hasMatch() && partOf(match) == part;
        });
    };
    return has(items) && has(target) ? Likeness::Certain : Likeness::None;
}

} // namespace tansaku::files
