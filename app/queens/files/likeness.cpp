// Whether text that does not say what it is holds queens, and not a sudoku.

#include "app/queens/files/notation.h"
#include "app/queens/files/reader.h"
#include "engine/queens/checker.h"

#include <algorithm>

namespace tansaku::files {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

std::vector<int> numbersIn(const QString& text) {
    static const QRegularExpression number(QStringLiteral(R"(-?\d{1,9})"));
    std::vector<int> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
        numbers.push_back(match.captured().toInt());
    }
    return numbers;
}

/// Whether the numbers are each row's column in a placement where no two queens attack.
bool isPlacement(const std::vector<int>& columns) {
    const int size = static_cast<int>(columns.size());
    for (int row = 0; row < size && size <= queens::largestBoard; ++row) {
        for (int above = 0; above < row; ++above) {
            if (columns[row] < 0 || columns[row] > size ||
                queens::attacks({columns[row], row, 0}, {columns[above], above, 0})) {
                return false;
            }
        }
    }
    return size >= 4 && size <= queens::largestBoard;
}

/// As the labels of a board's columns do.
bool countsUp(const std::vector<int>& numbers) {
    return numbers.size() > 3 && std::ranges::adjacent_find(numbers, [](int one, int next) {
                                     return next != one + 1;
                                 }) == numbers.end();
}

/// As many triples as a sudoku has givens, small enough for one, and no placement of queens.
bool areSudokuTriples(const std::vector<int>& numbers) {
    constexpr std::size_t fewestGivens = 17;
    if (numbers.size() < 3 * fewestGivens || numbers.size() > 3UL * 81 || numbers.size() % 3 != 0 ||
        std::ranges::max(numbers) > 9) {
        return false;
    }
    const queens::Puzzle cube{3, 10};
    std::vector<int> cells;
    for (std::size_t first = 0; first < numbers.size(); first += 3) {
        cells.push_back(cube.cellAt({numbers[first], numbers[first + 1], numbers[first + 2]}));
    }
    return queens::findAttack(cube, cells).has_value();
}

/// A line, and what is left of it without its label and its brackets.
struct Sample {
    QString text;
    QString bare;
    std::vector<int> numbers;
};

Sample sampleOf(const QString& line) {
    static const QRegularExpression listEnd(QStringLiteral(R"([)\]])"));
    static const QRegularExpression label(QStringLiteral(R"(^[^\[({]*[:=]|[\[\]{}()])"));
    static const QRegularExpression date(QStringLiteral(R"(\d{4}[-/.]\d\d?[-/.]\d\d?)"));
    QString text = line.trimmed().remove(u'"').remove(date);
    // A long list of cells shows what it is at once, and may be cut short in the opening.
    if (const qsizetype end = text.indexOf(listEnd, 200); end > 0) {
        text.truncate(end + 1);
    }
    const QString bare = QString(text).remove(label).trimmed();
    return {text, bare, numbersIn(bare)};
}

class Evidence {
public:
    void add(const QString& line) {
        static const QRegularExpression cells(
            QStringLiteral(R"(^(?:[a-z]+ ?[:=])?(?:[\s,;(\[{]*+(?:0|[1-9]\d?)(?:(?:\s*[,;]\s*|\s+))"
                           R"((?:0|[1-9]\d?)){1,2}\s*(?:[)\]}]+|[,;]?$)[\s,;]*+)+$)"),
            anyCase);
        // FEN, a list that holds a Q, or a field of JSON.
        static const QRegularExpression named(
            QStringLiteral(
                R"((?:^|[\s/"])(?=[\dpnbrk/]*+q)(?:[\dpnbrqk]++/){3}|\[[\s\["'.,_]*+Q[\s"'.,Q_]*+(?:\]|$)|"queens"\s*+:\s*+\[)"),
            anyCase);
        const Sample sample = sampleOf(line);
        const auto& [text, bare, numbers] = sample;
        if (isComment(text)) {
            return;
        }
        ++lines_;
        if (line.contains(named)) {
            certain_ = certain_ || others_ == 0;
        } else if (text.contains(cells)) {
            addCells(sample);
        } else if (const QString row = boardRowOf(
                       bare.endsWith(u',') && text.contains(u']') ? bare.chopped(1) : bare);
                   !row.isEmpty()) {
            rows_.append(row);
            binary_ = binary_ || !numbers.empty();
        } else {
            addOther(sample);
        }
    }

    [[nodiscard]] bool settled() const { return certain_ || others_ > 12 + rows_.size(); }

    [[nodiscard]] bool suggestsQueens() const {
        const QString marks = rows_.join(QString());
        const qsizetype queens = marks.count(u'Q');
        // Under a size, a line or two that fit nothing are more likely a slip than a sudoku.
        const bool slip = others_ < 4 && !wholeSudoku_ && (rows_.isEmpty() || !otherDigits_);
        if (certain_ || (sized_ && slip && !uneven_ && (!binary_ || queens > 0))) {
            return true;
        }
        if (binary_) {
            // A small or a usual sudoku may have no givens but 1s.
            return others_ == 0 && queens > 1 &&
                   (queens == rows_.size() || (rows_.size() != 4 && rows_.size() != 9)) &&
                   rows_.size() >= 4;
        }
        // A sudoku has one sign for its blanks.
        const bool reserved = others_ == 0 && rows_.size() > 3 &&
                              rows_.front().size() == rows_.size() && marks.contains(u'.') &&
                              (marks.contains(u'*') || marks.contains(u'X'));
        const bool listed = !listed_.empty() && !uneven_ && !areSudokuTriples(listed_);
        return reserved || (queens > 0 && rows_.size() > 2L * others_) ||
               ((listed || placements_ > 0) && others_ == 0);
    }

private:
    void addCells(const Sample& sample) {
        const auto& [text, bare, numbers] = sample;
        listed_.insert(listed_.end(), numbers.begin(), numbers.end());
        if (bare == text) {
            uneven_ = uneven_ || (lastLength_ != 0 && numbers.size() != lastLength_) ||
                      text.contains(u"    ");
            lastLength_ = numbers.size();
        }
    }

    void addOther(const Sample& sample) {
        static const QRegularExpression chess(
            QStringLiteral(R"(^(?:\w++ ?[:=])?(?:\W*+q?[a-z][1-9]\d?\b)++\W*+$)"), anyCase);
        static const QRegularExpression otherFigures(QStringLiteral(R"(^\PL*[\d.]\PL*$|\S{25})"));
        const auto& [text, bare, numbers] = sample;
        if (!text.contains(u"row", Qt::CaseInsensitive) && !axesNamedBy(text).empty()) {
            certain_ = certain_ || others_ == 0;
        } else if (text.contains(settingPattern())) {
            sized_ = true;
            certain_ = certain_ || (others_ == 0 && text.startsWith(u"cube", Qt::CaseInsensitive));
        } else if (isPlacement(numbers) ||
                   (text.contains(chess) && (numbers.size() > 1 || sized_))) {
            ++placements_;
        } else if (!countsUp(numbers) && text.size() > 3 &&
                   (text.contains(otherFigures) ||
                    (numbers.size() > 2 && !text.contains(u"queen", Qt::CaseInsensitive) &&
                     (lines_ > 1 || !text.contains(u' '))) ||
                    (numbers.size() > 3 && bare != text))) {
            ++others_;
            otherDigits_ = otherDigits_ || !numbers.empty();
            wholeSudoku_ = wholeSudoku_ || text.size() >= 16 || text.contains(u':');
        }
    }

    int lines_ = 0;
    bool certain_ = false;
    bool sized_ = false;
    QStringList rows_;
    bool binary_ = false;
    std::vector<int> listed_;
    /// Whether lines of bare numbers differ as the rows of a grid with spaces for blanks do.
    bool uneven_ = false;
    std::size_t lastLength_ = 0;
    int placements_ = 0;
    /// Lines of figures that say nothing of queens.
    int others_ = 0;
    bool otherDigits_ = false;
    bool wholeSudoku_ = false;
};

} // namespace

bool looksLikeQueens(const QStringList& opening) {
    static const QRegularExpression binaryRows(
        QStringLiteral(R"(^[^\[]*+[\[\s]++(?:[01][\s,]*+){4}[\[\]01,\s]*+;?$)"));
    Evidence evidence;
    for (auto line = opening.begin(); line != opening.end() && !evidence.settled(); ++line) {
        // A matrix of 0s and 1s means the same, however many of its rows share a line.
        for (const QString& part :
             line->contains(binaryRows) ? line->split("],") : QStringList{*line}) {
            evidence.add(part);
        }
    }
    return evidence.suggestsQueens();
}

} // namespace tansaku::files
