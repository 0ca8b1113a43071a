// Links and codes that pack a puzzle. One that holds the plain cells is left to text/one_line.cpp.

#include "app/sudoku/files/programs/programs.h"

#include <QRegularExpression>

namespace tansaku::files {
namespace {

/// A hexadecimal digit is a given, or two are after a dash; g to z are 1 to 20 blanks.
Entry puzzLink(const QRegularExpressionMatch& link, int line) {
    static const QRegularExpression piece(QStringLiteral(R"(-[\da-f]{2}|.)"));
    const QStringList parts = link.captured(2).split(u'/', Qt::SkipEmptyParts);
    if (const QString genre = link.captured(1).remove("_edit").remove("_play");
        genre != u"sudoku") {
        fail(line, translate("files", "This is the puzzle “%1”, not a sudoku."), excerpt(genre));
    }
    if (parts.value(0).startsWith(u"v:")) {
        throw variantFault("puzz.link", link.capturedView(2), line);
    }
    const int size = parts.value(0).toInt();
    if (parts.size() < 2 || parts.size() > 3 || parts[0] != parts[1] || !isSize(size)) {
        throw notUnderstood(link.capturedView(2), line);
    }
    Entry entry = emptyGrid(size, line);
    std::vector<int> cells;
    for (const QRegularExpressionMatch& match : piece.globalMatch(parts.value(2))) {
        const QString text = match.captured().remove(u'-');
        bool given = false;
        if (const int digit = text.toInt(&given, 16); given && digit >= 1 && digit <= size) {
            cells.push_back(digit);
        } else if (text.size() == 1 && text[0] >= u'g' && text[0] <= u'z') {
            cells.resize(cells.size() + text[0].unicode() - u'f');
        } else {
            throw notUnderstood(parts[2].sliced(match.capturedStart()), line);
        }
    }
    if (!cells.empty() && std::ssize(cells) != size * size) {
        fail(line, translate("files", "The number of cells here is %1, but a %2×%2 sudoku has %3."),
             cells.size(), size, size * size);
    }
    std::ranges::copy(cells, sudokuOf(entry).givens.begin());
    return entry;
}

/// Two symbols a cell. After S9B they are in base 36: a given up to 9, an entry plus 9, or a set of
/// candidates plus 18. Before, they were in base 32: a set of digits, and below it a bit for a
/// given.
Entry sudokuWiki(QStringView code, bool labelled, int line) {
    Entry entry = emptyGrid(9, line);
    std::vector<int> entries(81);
    std::vector<sudoku::Digits> marks(81);
    for (int cell = 0; cell < 81; ++cell) {
        bool valid = false;
        const unsigned number = code.sliced(2 * cell, 2).toUInt(&valid, labelled ? 36 : 32);
        const bool given = labelled ? number <= 9 : (number & 1U) != 0;
        const bool single = labelled ? number <= 18 : std::has_single_bit(number >> 1U);
        const auto digit =
            static_cast<int>(labelled ? number - (given ? 0 : 9) : std::bit_width(number >> 1U));
        marks[cell] = single ? 0 : (labelled ? number - 18 : number >> 1U);
        if (!valid || marks[cell] > sudokuOf(entry).allDigits() || (given && !single)) {
            throw notUnderstood(code.sliced(2 * cell), line);
        }
        (given ? sudokuOf(entry).givens : entries)[cell] = single ? digit : 0;
    }
    playPosition(entry, entries, marks);
    return entry;
}

void refuseByName(const Line& line) {
    static const QRegularExpression killer(
        QStringLiteral(R"(\b\d{81},\d{162}\b|\b\dx\d:d?:k:[\d:]{9}|\bSumoCueV\d=)"));
    // Each of these packs its rules with its digits, or keeps both on its own server.
    static const QRegularExpression sites(QStringLiteral(
        R"((f-puzzles\.com/?\?|\bfpuz(?:zles)?N4I)|(^\W*+(?:https?://)?[\w.]*(?:sudokupad\.app|crackingthecryptic\.com)/\S++\s*$|\b(?:scl|ctc)N4I))"
        R"(|(\bSCv\d_\d\d_|^\W*+(?:https?://)?sudoku\.coach/\w\w/s/)|(penpa-edit/?[?#]))"));
    constexpr std::array names{"f-puzzles", "SudokuPad", "sudoku.coach", "Penpa+"};
    if (const QRegularExpressionMatch match = killer.match(line.text); match.hasMatch()) {
        throw variantFault("killer", match.capturedView(), line.number);
    }
    if (const QRegularExpressionMatch match = sites.match(line.text); match.hasMatch()) {
        fail(line.number,
             translate("files", "Tansaku cannot unpack this link or code from %1, which may hold a "
                                "variant. If it is a plain sudoku, copy its 81 cells from there."),
             names.at(match.lastCapturedIndex() - 1));
    }
}

} // namespace

std::optional<Entry> packedPuzzle(const Line& line) {
    static const QRegularExpression puzz(QStringLiteral(
        R"((?:https?://)?(?:puzz\.link|pzv\.jp|pzplus\.tck\.mn|pzprxs\.vercel\.app)/p(?:\.html)?\?(\w+)(/[\w/:.+-]*))"));
    static const QRegularExpression wiki(
        QStringLiteral(R"((?<!\S)\S*?(?:\b(S9B)|\bbd=(?!\d{162}))([\da-z]{162})\b)"));
    // The patterns are too slow for every line of a long list, and each needs one of these.
    constexpr int shortestCode = 3 + 162;
    const auto isJoint = [](QChar each) {
        return each == u'/' || each == u':' || each == u'_' || each == u'=';
    };
    if (line.text.size() < shortestCode && std::ranges::none_of(line.text, isJoint) &&
        !line.text.contains(u"N4I")) {
        return std::nullopt;
    }
    refuseByName(line);
    std::optional<Entry> entry;
    QRegularExpressionMatch match = puzz.match(line.text);
    if (match.hasMatch()) {
        entry = puzzLink(match, line.number);
    } else if (line.text.contains(u"S9B") || line.text.contains(u"bd=")) {
        match = wiki.match(line.text);
        entry = match.hasMatch() ? std::optional(sudokuWiki(match.capturedView(2),
                                                            match.hasCaptured(1), line.number))
                                 : std::nullopt;
    }
    if (entry) {
        entry->document.title =
            QString(line.typed).remove(match.capturedStart(), match.capturedLength());
    }
    return entry;
}

} // namespace tansaku::files
