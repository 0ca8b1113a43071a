// Sorts each line of plain text into one of a few kinds. Rows wait until it is clear where their
// grid ends, and source code until its statement does.

#include "app/files/sudoku/text/lines.h"

#include "app/files/sudoku/programs/programs.h"
#include "app/files/sudoku/structured/lists.h"
#include "app/files/sudoku/text/one_line.h"
#include "app/files/sudoku/text/sections.h"
#include "app/files/sudoku/text/table.h"

#include <QRegularExpression>

#include <algorithm>

namespace tansaku::files {
namespace {

/// A multiple of every size, so that a cut after this many rows falls between two grids.
constexpr int rowsOfWholeGrids = 3600;
constexpr int widestRow = 64;

/// A whole puzzle on one line, with separators between its cells or spaces for its blanks.
std::optional<Entry> spreadOutLine(const Line& line, Row row, bool firstIsId) {
    const auto isDigitOrSpace = [](QChar symbol) { return symbol == u' ' || isDigit(symbol); };
    if (row.kind != Row::Kind::Cells) {
        return std::nullopt;
    }
    if (row.sheet && firstIsId) {
        row.cells.removeFirst();
    }
    if (row.sheet && sizeFor(row.width() - 1, 2) != 0 && row.cells.back().isEmpty()) {
        row.cells.removeLast();
    }

    // The puzzle's cells, and then its solution's.
    if (row.width() == 2 * 81) {
        row.cells.resize(81);
    }
    if (const int size = sizeFor(row.width(), 2); size > 4) {
        return gridFromCells(row.cells, size, {line.number});
    }
    const bool runsTogether = std::ranges::any_of(row.cells, [&](const QString& cell) {
        return cell.size() > 2 || cell.toInt() > row.width();
    });
    if (line.text.size() == 81 && std::ranges::all_of(line.text, isDigitOrSpace) &&
        !line.text.contains(u'0') && row.width() > 9 && (runsTogether || !isSize(row.width()))) {
        return gridFromSymbols(QString(line.text).replace(u' ', u'.'), 9, {line.number});
    }
    return std::nullopt;
}

/// The header of a sheet with a column for each of a 9×9's cells: c0 to c80, or r1c1 to r9c9.
bool namesCells(const Row& row) {
    const auto isName = [](const QString& cell) { return cell.size() > 1; };
    return row.sheet && row.width() >= 81 && row.width() <= 1 + (2 * 81) && row.width() % 81 <= 1 &&
           std::ranges::count_if(row.cells, isName) >= 70 &&
           std::ranges::none_of(row.cells.sliced(1), [&](const QString& cell) {
               return cell.isEmpty() || row.cells.count(cell) > 2;
           });
}

/// Whether a line of words is rather a row of some map, such as that of a killer's cages.
bool isMapRow(const Row& row, const QString& text) {
    static const QRegularExpression letters(
        QStringLiteral(R"(^[\s|]*+(?:(?:\w\w?[\s,;|]++){5,}+\w?\w?|(?=\w*?(\w)\1)\w{9})[\s|]*+$)"));
    static const QRegularExpression signs(QStringLiteral(R"(^[\s|]*+(?:[<>^v][\s|]*+){2,}+$)"));
    return (isSize(row.width()) && text.contains(letters)) || text.contains(signs);
}

class LineReader {
public:
    explicit LineReader(Collector& collector) : collector_(collector), sections_(collector) {}

    void read(const Line& line) {
        if (!code_.empty() && !code_.continuesAt(line.text)) {
            endStatement();
        }
        try {
            dispatch(line);
        } catch (const Fault& fault) {
            endGrid();
            collector_.refuse(fault);
            previous_ = Previous::Other;
        }
    }

    /// For input that ends at a limit, and so perhaps in the middle of a statement.
    void breakOff() { endGrid(); }

    void finish() {
        if (!code_.empty()) {
            endStatement();
        }
        endGrid(collector_.empty());
        if (collector_.empty() && link_) {
            collector_.refuse(*link_);
        }
    }

private:
    enum class Previous : std::uint8_t { Other, UntitledLine, StrayWords };

    void dispatch(const Line& line) {
        if (std::optional<Entry> entry =
                code_.empty() && sections_.inPuzzle() ? plainLine(line) : std::nullopt) {
            addLine(*std::move(entry));
            return;
        }
        const QStringView text = QStringView(line.text).trimmed();
        if (!code_.empty()) {
            readCode(line);
        } else if (text.isEmpty() && line.text.count(u'\t') < 3 && line.text.count(u' ') < 4) {
            gap_ = true;
            previous_ = Previous::Other;
        } else if (isComment(text) || text.startsWith(u"% ")) {
            readComment(line);
        } else if (const QString name = Sections::nameIn(line); !name.isEmpty()) {
            endGrid();
            sections_.enter(name, line);
        } else if (!text.isEmpty() && sections_.take(line)) {
            return;
        } else if (isSimpleSudokuMove(text) && (!rows_.empty() || collector_.latest() != nullptr)) {
            endGrid();
            playSimpleSudokuMove(sections_.puzzleAbove(line.number), line);
        } else if (LiteralParser::startsAt(line.text)) {
            readCode(line);
        } else {
            readFigures(line);
        }
    }

    void readFigures(const Line& line) {
        std::vector<Entry> entries = puzzlesOn(line);
        for (Entry& entry : entries) {
            addLine(std::move(entry));
        }
        if (!entries.empty()) {
            return;
        }
        Row row = rowOf(line);
        if (namesCells(row)) {
            firstIsId_ = row.width() % 81 == 1;
        } else if (std::optional<Entry> entry = spreadOutLine(line, row, firstIsId_)) {
            addLine(*std::move(entry));
        } else if ((row.kind == Row::Kind::Words && !fillsGrid(row)) ||
                   (row.kind == Row::Kind::Border && isMapRow(row, line.text))) {
            readWords(line, std::move(row));
        } else if (row.width() > widestRow && row.kind == Row::Kind::Cells) {
            failOnLength(line.text, row.width(), line.number);
        } else if (row.kind != Row::Kind::Border && row.width() <= widestRow) {
            // A remark may stand beside a row.
            if (row.width() < line.text.size() / 2 && !row.spare()) {
                collector_.heed(line.typed, line.number);
            }
            addRow(std::move(row));
        }
    }

    void readCode(const Line& line) {
        previous_ = Previous::Other;
        code_.feed(line);
        if (const std::optional<Literal> backlog = code_.takeBacklog()) {
            addStatement(*backlog);
        }
    }

    void endStatement() {
        try {
            addStatement(code_.take());
        } catch (const Fault& fault) {
            endGrid();
            collector_.refuse(fault);
        }
    }

    void addStatement(const Literal& statement) {
        Findings findings = findingsIn(statement);
        const QString words = findings.words + code_.takeRemarks();
        if (!findings.grids.empty() || findings.stray) {
            endGrid();
        }
        // Names beside a grid speak of it. Without one, they may speak of the grid before.
        if (const std::optional<Fault> variant = variantIn(words, statement.line)) {
            if (findings.grids.empty() && findings.rows.empty() && findings.cells.empty()) {
                endGrid();
                collector_.veto(*variant);
            } else if (findings.grids.empty()) {
                collector_.heed(words, statement.line);
            } else {
                findings.grids = {{*variant, {}}};
            }
        } else if (findings.stray) {
            collector_.veto(*findings.stray);
        } else {
            collector_.heed(words, statement.line);
        }
        for (Findings::Grid& grid : findings.grids) {
            collector_.add(std::move(grid.found));
        }
        std::ranges::for_each(findings.rows, [this](Row& row) { addRow(std::move(row)); });
        std::ranges::move(findings.cells, std::back_inserter(cells_));
    }

    void readWords(const Line& line, Row row) {
        static const QRegularExpression padding(
            QStringLiteral(R"(^[\s,;"]+|(?<![\s,;"])[\s,;"]+$)"));
        static const QRegularExpression link(QStringLiteral(R"(^(?:https?://|www\.)\S+$)"));
        // Markup and column names are no title.
        static const QRegularExpression untitled(
            QStringLiteral(R"(^\PL*$|\t|^(?!.*, ).*[,;]|^\\[a-z]|^```|^\[/|=\W*$)"));
        const QString words = QString(line.typed).remove(padding);
        // A program's facts may have its rules between them, but no fact that is cut short.
        if (!cells_.empty() && !cells_.back().name.isEmpty()) {
            if (line.text.contains(QRegularExpression(
                    "^\\s*" + QRegularExpression::escape(cells_.back().name) + R"(\([^A-Z]*$)"))) {
                collector_.ban(notUnderstood(words, line.number));
            }
            collector_.heed(words, line.number);
            return;
        }
        endGrid();
        mapRows_ = isMapRow(row, line.text) ? mapRows_ + 1 : 0;
        if (listsCells(line.text) || holdsData(line.text) || mapRows_ > 2 ||
            (mapRows_ > 0 && row.width() < 4)) {
            collector_.veto(
                variantIn(words, line.number).value_or(notUnderstood(words, line.number)));
            previous_ = Previous::Other;
            return;
        }
        if (words.contains(link)) {
            link_.emplace(
                line.number,
                fill(translate("files", "The link “%1” holds no puzzle that Tansaku can read, and "
                                        "it fetches nothing. Copy the cells from there."),
                     excerpt(words)));
        }
        // One line of words in the middle of a bare list is more likely damage than a title.
        const bool stray = previous_ == Previous::UntitledLine && words != firstWords_ &&
                           !words.contains(u':') && !variantIn(words, line.number) &&
                           !boxShapeIn(words);
        previous_ = stray ? Previous::StrayWords : Previous::Other;
        firstWords_ = firstWords_.isEmpty() ? words : firstWords_;
        above_ = std::move(row);
        collector_.heed(words, line.number);
        if (!words.contains(untitled)) {
            collector_.setTitle(words);
        }
    }

    /// SadMan and SudoCue mark the description with #D, and comments with #C.
    void readComment(const Line& line) {
        const QString text = line.typed.trimmed();
        previous_ = Previous::Other;
        // A comment may also stand between the rows of one grid.
        if (!rows_.empty() && isSize(rows_.back().width()) &&
            firmRows_ % rows_.back().width() == 0) {
            endGrid();
        }
        const bool coded = text.size() > 1 && text[1].isUpper();
        collector_.heed(coded ? text + u'\n' + text.sliced(2) : text, line.number);
        if (text.startsWith(u"#C")) {
            collector_.addNote(text.sliced(2).trimmed());
        } else if (text.startsWith(u"#D") ||
                   (text.startsWith(u"# ") && !collector_.titled() && rows_.empty())) {
            collector_.setTitle(text.sliced(2).trimmed());
        }
    }

    [[nodiscard]] bool fillsGrid(const Row& row) const {
        return firmRows_ > 0 && !gap_ && isSize(row.width()) &&
               row.width() == rows_.back().width() && rows_.size() % row.width() != 0 &&
               firmRows_ % row.width() != 0;
    }

    void addRow(Row row) {
        row.afterGap = std::exchange(gap_, false);
        row.kind = row.kind == Row::Kind::Words ? Row::Kind::Cells : row.kind;
        const bool between = row.afterGap && rows_.size() > 200 && paragraphRows_ >= row.width();
        if (between || firmRows_ == rowsOfWholeGrids || rows_.size() > 2UL * rowsOfWholeGrids) {
            endGrid();
        }
        paragraphRows_ = row.afterGap ? 1 : paragraphRows_ + 1;
        firmRows_ += row.kind == Row::Kind::Cells ? 1 : 0;
        rows_.push_back(std::move(row));
        previous_ = Previous::Other;
    }

    void addLine(Entry&& entry) {
        // Only at the top is a number no damaged puzzle, but a count or a date.
        if (!rows_.empty() && !collector_.empty() && rows_.size() == 1 && !rows_.front().spare() &&
            rows_.front().width() < 9) {
            above_ = std::exchange(rows_, {}).front();
            previous_ = Previous::StrayWords;
        }
        endGrid();
        if (previous_ == Previous::StrayWords) {
            collector_.refuse(
                {above_.line,
                 translate("files",
                           "This line holds no puzzle. Start it with # to make it a comment.")});
        }
        previous_ = collector_.titled() ? Previous::Other : Previous::UntitledLine;
        if (sections_.inPuzzle()) {
            collector_.add(std::move(entry));
        } else {
            sections_.add(std::move(entry));
        }
    }

    /// Reads the rows, or the single cells, that have come so far.
    void endGrid(bool wholeFile = false) {
        if (!rows_.empty()) {
            for (GridOrFault& found : gridsIn(std::exchange(rows_, {}), {wholeFile, above_})) {
                sections_.add(std::move(found));
            }
        }
        if (!cells_.empty()) {
            collector_.add(attempt([&] { return gridFromPlaced(cells_); }));
            cells_.clear();
        }
        firmRows_ = paragraphRows_ = 0;
    }

    Collector& collector_;
    Sections sections_;
    LiteralParser code_;

    std::vector<Row> rows_;
    std::vector<PlacedCell> cells_;
    int firmRows_ = 0;
    int paragraphRows_ = 0;
    bool gap_ = false;
    /// Only a header can tell a column of ids from a cell too many.
    bool firstIsId_ = false;

    Previous previous_ = Previous::Other;
    /// The latest line of words, and the first.
    Row above_;
    QString firstWords_;
    int mapRows_ = 0;
    /// What to say if a link turns out to be all that there is.
    std::optional<Fault> link_;
};

} // namespace

void readLines(const std::function<bool(Line&)>& next, Collector& collector) {
    LineReader reader(collector);
    try {
        for (Line line; next(line);) {
            reader.read(line);
        }
    } catch (const Fault&) {
        reader.breakOff();
        throw;
    }
    reader.finish();
}

} // namespace tansaku::files
