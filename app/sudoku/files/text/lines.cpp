// Sorts each line of plain text into one of a few kinds: whole puzzles, a row of a grid, source
// code, a comment, a section, a move, or words.

#include "app/sudoku/files/text/lines.h"

#include "app/sudoku/files/programs/programs.h"
#include "app/sudoku/files/structured/lists.h"
#include "app/sudoku/files/text/one_line.h"
#include "app/sudoku/files/text/row_buffer.h"
#include "app/sudoku/files/text/sections.h"
#include "app/sudoku/files/text/table.h"
#include "app/sudoku/files/text/wide_rows.h"

#include <QRegularExpression>

#include <algorithm>

namespace tansaku::files {
namespace {

constexpr int widestRow = 64;

/// Whether it is a row of letters that map a killer's cages.
bool isMapRow(const Row& row, const QString& text) {
    static const QRegularExpression letters(
        QStringLiteral(R"(^[\s|]*+(?:(?:\w\w?[\s,;|]++){5,}+\w?\w?|(?=\w*?(\w)\1)\w{9})[\s|]*+$)"));
    return isSize(row.width()) && text.contains(letters);
}

/// Whether it is a row of the signs that compare a cell with the one below.
bool isSignRow(const QString& text) {
    static const QRegularExpression signs(QStringLiteral(R"(^[\s|]*+(?:[<>^v][\s|]*+){2,}+$)"));
    return text.contains(signs);
}

bool hasRemark(const Row& row, const QString& text) {
    const auto lettersIn = [](const QString& part) {
        return std::ranges::count_if(part, [](QChar symbol) { return symbol.isLetter(); });
    };
    return lettersIn(text) > 0 && lettersIn(text) > lettersIn(row.cells.join(QString()));
}

class LineReader {
public:
    explicit LineReader(Collector& collector) : collector_(collector), sections_(collector) {}

    void read(const Line& line) {
        if (!code_.empty() && !code_.continuesAt(line.text)) {
            guarded([&] { addStatement(code_.take()); });
        }
        guarded([&] { dispatch(line); });
    }

    void finish() {
        if (!code_.empty()) {
            guarded([&] { addStatement(code_.take()); });
        }
        endGrid(collector_.empty());
        if (collector_.empty() && link_) {
            collector_.refuse(*link_);
        }
    }

    /// Reads the rows, or the single cells, that have come so far.
    void endGrid(bool wholeFile = false) {
        if (!rows_.rows().empty()) {
            for (GridOrFault& found : gridsIn(rows_.take(), {wholeFile, above_})) {
                sections_.add(std::move(found));
            }
        }
        if (!cells_.empty()) {
            collector_.add(attempt([&] { return gridFromPlaced(cells_); }));
            cells_.clear();
        }
    }

private:
    /// One line of words in the middle of a bare list is more likely damage than a title.
    enum class Previous : std::uint8_t { Other, UntitledLine, StrayWords };

    template <class Read> void guarded(const Read& read) {
        try {
            read();
        } catch (const Fault& fault) {
            endGrid();
            collector_.refuse(fault);
            previous_ = Previous::Other;
        }
    }

    void dispatch(const Line& line) {
        if (std::optional<Entry> entry =
                code_.empty() && sections_.inPuzzle() ? plainLine(line) : std::nullopt) {
            addLine(*std::move(entry));
            return;
        }
        const Previous previous = std::exchange(previous_, Previous::Other);
        const QStringView text = QStringView(line.text).trimmed();
        const bool free = code_.empty();
        // More white space than this may be a row of blanks.
        if (free && text.isEmpty() && line.text.count(u'\t') < 3 && line.text.count(u' ') < 4) {
            rows_.markGap();
        } else if (free && (isComment(text) || text.startsWith(u"% "))) {
            readComment(line);
        } else if (const QString name = Sections::nameIn(line); free && !name.isEmpty()) {
            endGrid();
            sections_.enter(name, line);
        } else if (!text.isEmpty() && sections_.take(line)) {
            return;
        } else if (free && isSimpleSudokuMove(text) &&
                   (!rows_.rows().empty() || collector_.latest() != nullptr)) {
            endGrid();
            playSimpleSudokuMove(sections_.puzzleAbove(line.number), line);
        } else if (!free || LiteralParser::startsAt(line.text)) {
            code_.feed(line);
            // A multiple of every size, so that the cut falls between two grids.
            constexpr std::size_t backlogLength = 3600;
            if (const std::optional<Literal> backlog = code_.takeBacklog(backlogLength)) {
                addStatement(*backlog);
            }
        } else {
            previous_ = previous;
            readFigures(line);
        }
    }

    void readFigures(const Line& line) {
        if (addLines(puzzlesOn(line))) {
            return;
        }
        Row row = rowOf(line);
        if (wideRows_.takeHeader(row)) {
            return;
        }
        if ((row.kind == Row::Kind::Words && !rows_.lacks(row)) || isSignRow(line.text)) {
            readWords(line, std::move(row));
            return;
        }
        if (hasRemark(row, line.text)) {
            collector_.heed(line.typed, line.number);
        }
        if (addLines(wideRows_.puzzlesIn(row, line))) {
            return;
        }
        if (row.width() > widestRow && row.kind == Row::Kind::Cells) {
            failOnLength(line.text, row.width(), line.number);
        }
        if (row.kind != Row::Kind::Border && row.width() <= widestRow) {
            addRow(std::move(row));
        }
    }

    /// SadMan and SudoCue mark the description with #D, and comments with #C.
    void readComment(const Line& line) {
        const QString text = line.typed.trimmed();
        // A comment may also stand between the rows of one grid.
        if (rows_.complete()) {
            endGrid();
        }
        const bool coded = text.size() > 1 && text[1].isUpper();
        collector_.heed(coded ? text + u'\n' + text.sliced(2) : text, line.number);
        if (text.startsWith(u"#C")) {
            collector_.addNote(text.sliced(2).trimmed());
        } else if (text.startsWith(u"#D") ||
                   (text.startsWith(u"# ") && !collector_.titled() && rows_.rows().empty())) {
            collector_.setTitle(text.sliced(2).trimmed());
        }
    }

    void readWords(const Line& line, Row row) {
        static const QRegularExpression padding(
            QStringLiteral(R"(^[\s,;"]+|(?<![\s,;"])[\s,;"]+$)"));
        static const QRegularExpression link(QStringLiteral(R"(^(?:https?://|www\.)\S+$)"));
        static const QRegularExpression fact(QStringLiteral(R"(^\w++\([^A-Z]*+$)"));
        // Column names, markup and statements are no title.
        static const QRegularExpression untitled(QStringLiteral(
            R"(^\PL*$|\t|^(?!.*, ).*[,;]|^\\[a-z]|^```|^\[/|[={}]\W*$|^[a-z][\w. =]*\w\(|^(?:import|from|#include|using) \w+\S*(?: import| as|$))"));
        const QString words = QString(line.typed).remove(padding);
        // A program's facts may have its rules between them, but no fact that is cut short.
        if (!cells_.empty() && !cells_.back().name.isEmpty()) {
            if (words.startsWith(cells_.back().name + u'(') && words.contains(fact)) {
                collector_.ban(notUnderstood(words, line.number));
            }
            collector_.heed(words, line.number);
            return;
        }
        endGrid();
        mapRows_ = isMapRow(row, line.text) ? mapRows_ + 1 : 0;
        if (listsCells(line.text) || holdsData(line.text) || isSignRow(line.text) || mapRows_ > 2) {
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

    void addStatement(const Literal& statement) {
        Findings findings = findingsIn(statement);
        const QString words = findings.words + code_.takeRemarks();
        const std::optional<Fault> variant = variantIn(words, statement.line);
        const bool partOfGrid = findings.grids.empty() && !findings.stray &&
                                !(findings.rows.empty() && findings.cells.empty());
        if (!partOfGrid && (variant || findings.stray || !findings.grids.empty())) {
            endGrid();
        }
        // Words beside a grid speak of that one. Alone, like stray numbers, they speak of the last.
        if (partOfGrid || (!variant && !findings.stray)) {
            collector_.heed(words, statement.line);
        } else if (findings.grids.empty()) {
            collector_.veto(variant ? *variant : *findings.stray);
        } else {
            findings.grids = {{variant ? *variant : *findings.stray, {}}};
        }
        for (Findings::Grid& grid : findings.grids) {
            collector_.add(std::move(grid.found));
        }
        std::ranges::for_each(findings.rows, [this](Row& row) { addRow(std::move(row)); });
        std::ranges::move(findings.cells, std::back_inserter(cells_));
    }

    void addRow(Row row) {
        if (rows_.isFullBefore(row)) {
            endGrid();
        }
        rows_.add(std::move(row));
        previous_ = Previous::Other;
    }

    bool addLines(std::vector<Entry> entries) {
        std::ranges::for_each(entries, [this](Entry& entry) { addLine(std::move(entry)); });
        return !entries.empty();
    }

    void addLine(Entry&& entry) {
        // Only at the top is a short number no damaged puzzle, but a count.
        if (const std::vector<Row>& rows = rows_.rows();
            rows.size() == 1 && !collector_.empty() && !rows[0].spare() && rows[0].width() < 9) {
            above_ = rows_.take().front();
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

    Collector& collector_;
    Sections sections_;
    LiteralParser code_;
    RowBuffer rows_;
    WideRows wideRows_;
    std::vector<PlacedCell> cells_;

    Previous previous_ = Previous::Other;
    /// The latest line of words, and the first, which a joined list repeats as its header.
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
        reader.endGrid();
        throw;
    }
    reader.finish();
}

} // namespace tansaku::files
