// KSudoku's XML: a graph that names the rules, the givens as letters, and the player's events.

#include "app/sudoku/files/programs/programs.h"

namespace tansaku::files {
namespace {

const Literal& partOf(const Literal& element, QStringView name) {
    const Literal* part = element.find(name);
    if (part == nullptr) {
        fail(element.line, translate("files", "“%1” is missing."), name.toString());
    }
    return *part;
}

void playEvents(const Literal& parent, Entry& entry) {
    sudoku::Puzzle& puzzle = sudokuOf(entry);
    for (const Literal& event : parent.items) {
        if (event.key == u"complex-event") {
            playEvents(event, entry);
            continue;
        }
        bool valid = false;
        const int cell = event.textOf(u"index").toInt(&valid);
        const int value = event.textOf(u"value").toInt();
        const QString markers = event.textOf(u"markers");
        if (!valid || cell < 0 || cell >= puzzle.cellCount() || value < 0 ||
            value > puzzle.size() || markers.size() > puzzle.size()) {
            throw notUnderstood(event.written(), event.line);
        }
        int marks = 0;
        for (int place = 0; place < markers.size(); ++place) {
            marks |= markers[place] == u'0' ? 0 : 1 << place;
        }
        if (event.textOf(u"given") == u"true" && entry.document.game.moves.empty()) {
            puzzle.givens[cell] = value;
        } else if (puzzle.givens[cell] == 0) {
            entry.document.game.play(
                {{Change::Layer::Values, cell, value}, {Change::Layer::Marks, cell, marks}});
        }
    }
}

} // namespace

Entry kSudokuGame(const Literal& root) {
    const Literal& game = partOf(root, u"game");
    const Literal& puzzle = partOf(game, u"puzzle");
    const Literal& graph = partOf(puzzle, u"graph");
    const QString rules = graph.textOf(u"specific-type");
    if (graph.textOf(u"type") != u"sudoku") {
        const QString named =
            (rules == u"Plain" ? graph.textOf(u"name") : rules) + u' ' + graph.textOf(u"type");
        throw variantIn(named, graph.line).value_or(notUnderstood(graph.written(), graph.line));
    }
    const Literal& values = partOf(puzzle, u"values");
    const int size = sizeFor(values.text.size(), 2);
    if (size == 0) {
        failOnLength(values.text, values.text.size(), values.line);
    }
    Entry entry = emptyGrid(size, values.line);
    for (int cell = 0; cell < size * size; ++cell) {
        // The letters count from a for 0, which is written as an underscore.
        const int digit = values.text[cell] == u'_' ? 0 : values.text[cell].unicode() - u'a';
        if (digit < 0 || digit > size) {
            throw notUnderstood(values.text.sliced(cell), values.line);
        }
        sudokuOf(entry).givens[cell] = digit;
    }
    if (const Literal* history = game.find(u"history")) {
        playEvents(*history, entry);
    }
    entry.document.game.seconds = game.textOf(u"msecs-elapsed").toUInt() / 1000;
    return entry;
}

} // namespace tansaku::files
