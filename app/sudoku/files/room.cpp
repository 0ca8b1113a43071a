#include "app/files/room.h"

#include "app/sudoku/files/reader.h"
#include "app/sudoku/files/writers.h"
#include "engine/sudoku/rules.h"

namespace tansaku::files {
namespace {

QString name() {
    return translate("files", "sudoku");
}

/// Its forms are too many to tell at a glance, and its reader says best what is wrong with a text.
Likeness likeness(const QStringList& /*opening*/) {
    return Likeness::Possible;
}

QJsonObject toJson(const Puzzle& any) {
    const auto& puzzle = std::get<sudoku::Puzzle>(any);
    QJsonObject object{{"boxRows", puzzle.boxRows},
                       {"boxColumns", puzzle.boxColumns},
                       {"givens", textOf(sudoku::toLine(puzzle.givens))}};
    QJsonArray candidates;
    for (const sudoku::Digits digits : puzzle.candidates) {
        candidates.append(symbolsOf(digits));
    }
    if (!candidates.isEmpty()) {
        object["candidates"] = candidates;
    }
    return object;
}

std::vector<int> digitsIn(const Field& field) {
    std::vector<int> digits;
    for (const char symbol : field.text().toStdString()) {
        const std::optional<int> digit = sudoku::digitOf(symbol);
        field.require(digit.has_value());
        digits.push_back(*digit);
    }
    return digits;
}

Puzzle fromJson(const Field& field) {
    sudoku::Puzzle puzzle{field["boxRows"].number(), field["boxColumns"].number(),
                          digitsIn(field["givens"])};
    for (const Field& item : field["candidates"].items()) {
        sudoku::Digits& digits = puzzle.candidates.emplace_back();
        for (const int digit : digitsIn(item)) {
            item.require(digit > 0);
            digits |= sudoku::digitBit(digit);
        }
    }
    return puzzle;
}

int largestValue(const Puzzle& puzzle, int /*variable*/) {
    return std::get<sudoku::Puzzle>(puzzle).size();
}

int largestMarks(const Puzzle& puzzle) {
    return static_cast<int>(std::get<sudoku::Puzzle>(puzzle).allDigits());
}

Judge judge(const Puzzle& puzzle, Goal goal) {
    return sudoku::rules().judge(std::get<sudoku::Puzzle>(puzzle), goal);
}

} // namespace

const FileRoom& sudokuRoom() {
    static const FileRoom room{
        .name = name,
        .read = readSudokus,
        .likeness = likeness,
        .writers = sudokuWriters(),
        .toJson = toJson,
        .fromJson = fromJson,
        .largestValue = largestValue,
        .largestMarks = largestMarks,
        .judge = judge,
    };
    return room;
}

} // namespace tansaku::files
