#include "app/sudoku/files/text/sections.h"

#include <QRegularExpression>

#include <algorithm>

namespace tansaku::files {

QString Sections::nameIn(const Line& line) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^\s*\[([A-Za-z][A-Za-z ]+)\][\s,;]*$)"));
    return line.text.contains(u'[') ? pattern.match(line.text).captured(1).toLower() : QString();
}

void Sections::enter(const QString& name, const Line& line) {
    markRows_ = 0;
    begun_ = begun_ || name == u"puzzle" || collector_.latest() != nullptr;
    const std::optional<Fault> variant = name == u"regions"
                                             ? variantFault("jigsaw", line.typed, line.number)
                                             : variantIn(line.typed, line.number);
    if (variant) {
        collector_.veto(*variant);
    }
    // Forum tags such as [code] stand round a puzzle; a file's other sections follow one.
    if (name == u"puzzle" || name == u"code" || name == u"quote" ||
        (!begun_ && name != u"state" && name != u"pencilmarks")) {
        kind_ = Kind::Puzzle;
    } else if (name == u"state" || name == u"pencilmarks") {
        kind_ = name == u"state" ? Kind::State : Kind::PencilMarks;
    } else if (name.startsWith(u"colo")) {
        kind_ = Kind::Skipped;
        collector_.notice(line.number, fill(translate("files", "The section %1 is left out."),
                                            line.text.trimmed()));
    } else {
        kind_ = variant || name == u"solution" ? Kind::Skipped : Kind::Unknown;
    }
}

bool Sections::take(const Line& line) {
    if (kind_ == Kind::PencilMarks) {
        playMarkRow(line);
    } else if (kind_ == Kind::Unknown) {
        kind_ = Kind::Skipped;
        collector_.veto(
            variantIn(line.typed, line.number).value_or(notUnderstood(line.typed, line.number)));
    }
    return kind_ != Kind::Puzzle && kind_ != Kind::State;
}

void Sections::add(GridOrFault found) {
    Entry* state = std::get_if<Entry>(&found);
    if (kind_ != Kind::State || state == nullptr) {
        collector_.addDrawn(std::move(found));
        return;
    }
    Entry* puzzle = collector_.latest();
    const auto agrees = [](int given, int value) {
        return given == 0 || value == 0 || given == value;
    };
    if (puzzle == nullptr ||
        !std::ranges::equal(sudokuOf(*puzzle).givens, sudokuOf(*state).givens, agrees)) {
        collector_.refuse(
            {state->line,
             translate("files", "This state does not keep the givens of the puzzle above.")});
    } else {
        playPosition(*puzzle, sudokuOf(*state).givens, {});
    }
}

Entry& Sections::puzzleAbove(int line) {
    if (collector_.latest() == nullptr) {
        kind_ = Kind::Skipped;
        fail(line, translate("files", "This belongs to a game, but no puzzle stands above it."));
    }
    return *collector_.latest();
}

/// Lists of digits between commas.
void Sections::playMarkRow(const Line& line) {
    Entry& puzzle = puzzleAbove(line.number);
    const int size = sudokuOf(puzzle).size();
    const int row = markRows_++;
    const QStringList cells = QString(line.text).replace(u';', u',').split(u',');
    if (cells.size() != size || row >= size) {
        fail(line.number,
             translate("files", "The pencil marks must be %1 rows of %1 lists between commas."),
             size);
    }
    std::vector<sudoku::Digits> marks(qsizetype{row} * size);
    for (const QString& cell : cells) {
        marks.push_back(digitsFrom(cell.trimmed(), size, line.number));
    }
    playPosition(puzzle, {}, marks);
}

} // namespace tansaku::files
