// Simon Tatham's Solo: its game ids, and its saved games.

#include "app/sudoku/files/programs/programs.h"

#include <QRegularExpression>

namespace tansaku::files {
namespace {

/// Numbers are givens, and a letter is a run of blanks: a for one, z for 26.
std::vector<int> cellsOf(const QString& description) {
    static const QRegularExpression piece(QStringLiteral(R"(\d{1,3}|[a-z])"));
    std::vector<int> cells;
    for (const QRegularExpressionMatch& match : piece.globalMatch(description)) {
        const QStringView text = match.capturedView();
        if (isDigit(text[0])) {
            cells.push_back(text.toInt());
        } else {
            cells.resize(cells.size() + text[0].unicode() - u'a' + 1);
        }
    }
    return cells;
}

/// R enters or clears, P toggles a pencil mark, M marks every digit, and S solves.
void applyMove(const QString& move, const sudoku::Puzzle& puzzle, Position& position, int line) {
    static const QRegularExpression single(QStringLiteral(R"(^([RP])(\d\d?),(\d\d?),(\d\d?)$)"));
    const int size = puzzle.size();
    const QRegularExpressionMatch match = single.match(move);
    const int digit = match.captured(4).toInt();
    const int cell = (match.captured(3).toInt() * size) + match.captured(2).toInt();
    if (move == u"M") {
        for (int each = 0; each < puzzle.cellCount(); ++each) {
            position.marks[each] = position.values[each] == 0 ? static_cast<int>(puzzle.allDigits())
                                                              : position.marks[each];
        }
    } else if (const std::vector<int> solved = cellsOf(move.mid(1));
               move.startsWith(u'S') && extends(solved, puzzle.givens) &&
               std::ranges::max(solved) <= size) {
        position.values = solved;
    } else if (!match.hasMatch() || match.captured(2).toInt() >= size ||
               cell >= puzzle.cellCount() || digit > size || puzzle.givens[cell] != 0) {
        fail(line, translate("files", "The move “%1” does not fit the puzzle above."),
             excerpt(move));
    } else if (match.captured(1) == u"P" && digit > 0) {
        position.marks[cell] ^= static_cast<int>(sudoku::digitBit(digit));
    } else {
        position.values[cell] = digit;
        position.marks[cell] = 0;
    }
}

} // namespace

std::optional<Entry> soloId(const Line& line) {
    static const QRegularExpression pattern(QStringLiteral(
        R"((?:^|[\s#"'])(\d\d?)(?:x([2-9]))?([a-z\d]{0,12})([:#]|%3[aA]|%23)([a-z\d_]++))"));
    static const QRegularExpression flags(QStringLiteral(R"(^(?:[jkxa]|r\d|md?\d|d[tbiaeu])*$)"));
    if (std::ranges::none_of(
            line.text, [](QChar each) { return each == u':' || each == u'#' || each == u'%'; })) {
        return std::nullopt;
    }
    const QRegularExpressionMatch match = pattern.match(line.text);
    if (!match.hasMatch() || !match.captured(3).contains(flags)) {
        return std::nullopt;
    }
    const int rows = match.captured(1).toInt();
    sudoku::Puzzle puzzle{rows, match.hasCaptured(2) ? match.captured(2).toInt() : rows,
                          cellsOf(match.captured(5))};
    const bool seed = match.capturedView(4) == u"#" || match.capturedView(4) == u"%23";
    const bool numeric = std::ranges::all_of(match.captured(5), isDigit);
    // "3:" may also number a puzzle, or stand before a word.
    const bool likely =
        match.hasCaptured(2) || match.captured(3).contains(u'j') ||
        (rows >= 2 && rows <= sudoku::largestBoxSide && !numeric &&
         (match.captured(5).contains(u'_') || std::ssize(puzzle.givens) == puzzle.cellCount() ||
          !match.captured(3).isEmpty()) &&
         sizeFor(match.capturedLength(5), 2) < 6);
    if (!likely) {
        return std::nullopt;
    }
    for (const auto& [flag, name] : {std::pair{u'k', "killer"}, {u'j', "jigsaw"}, {u'x', "X"}}) {
        if (match.capturedView(3).contains(flag)) {
            throw variantFault(name, match.capturedView(), line.number);
        }
    }
    if (seed) {
        fail(line.number, translate("files", "This is a random seed of Simon Tatham's Solo, not a "
                                             "game. Copy the id under Game, Specific."));
    }
    if (numeric) {
        return std::nullopt;
    }
    if (std::ssize(puzzle.givens) != puzzle.cellCount()) {
        fail(line.number,
             translate("files", "The number of cells in this game id is %1, but must be %2."),
             puzzle.givens.size(), puzzle.cellCount());
    }
    validateAt(line.number, puzzle);
    const QString before = line.typed.first(match.capturedStart());
    const QString rest =
        (before.contains(u"://") ? QString() : before) + line.typed.sliced(match.capturedEnd());
    return Entry{{.puzzle = puzzle, .title = rest}, line.number};
}

Entry soloSave(const QString& text) {
    // Each line is NAME:LENGTH:VALUE.
    constexpr std::size_t mostMoves = 5000;
    QHash<QString, QString> values;
    std::vector<Line> moves;
    for (int number = 0; const QString& record : text.split(u'\n')) {
        const QString name = record.section(u':', 0, 0).trimmed();
        values[name] = record.section(u':', 2).trimmed();
        ++number;
        if (name == u"MOVE" || name == u"SOLVE" || name == u"RESTART") {
            moves.push_back(lineOf(name == u"RESTART" ? QString() : values[name], number));
        }
    }
    if (values["GAME"] != u"Solo") {
        fail(1, translate("files", "This is the puzzle “%1”, not a sudoku."),
             excerpt(values["GAME"]));
    }
    const QString id = values.value("CPARAMS", values["PARAMS"]) + u':' + values["DESC"];
    std::optional<Entry> entry = soloId(lineOf(id, 1));
    if (!entry || !entry->document.title.isEmpty() || moves.size() > mostMoves) {
        throw notUnderstood(id, 1);
    }
    Game& game = entry->document.game;
    const Position start = positionOf(entry->document.puzzle, game);
    Position position = start;
    // The undone moves are in the file too, and the states count from 1.
    const int played = values.contains("STATEPOS") ? values["STATEPOS"].toInt() - 1
                                                   : std::numeric_limits<int>::max();
    std::size_t kept = 0;
    for (int index = 0; index < std::ssize(moves); ++index) {
        const Position before = position;
        if (moves[index].text.isEmpty()) {
            position = start;
        } else {
            applyMove(moves[index].text, sudokuOf(*entry), position, moves[index].number);
        }
        if (position != before) {
            game.play(difference(before, position));
        }
        kept = index < played ? game.played : kept;
    }
    game.played = kept;
    return *std::move(entry);
}

} // namespace tansaku::files
