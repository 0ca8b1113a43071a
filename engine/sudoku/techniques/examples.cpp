#include "engine/sudoku/techniques/examples.h"

#include "engine/sudoku/digits.h"

#include <sstream>

namespace tansaku::sudoku {
namespace {

constexpr int side = 9;

Practice readExample(std::istringstream& line) {
    std::string cells;
    line >> cells;
    Practice practice;
    for (int cell = 0; cell < side * side; ++cell) {
        const bool entered = cells[cell] >= 'a';
        practice.attempt.digits.push_back(entered ? cells[cell] - 'a' + 1 : *digitOf(cells[cell]));
        practice.puzzle.givens[cell] = entered ? 0 : practice.attempt.digits.back();
    }
    practice.attempt.marks = candidatesOf(practice.puzzle, practice.attempt);
    for (std::string struck; line >> struck;) {
        const int cell = ((struck[0] - '1') * side) + struck[1] - '1';
        practice.attempt.marks[cell] &= ~digitBit(struck[2] - '0');
    }
    return practice;
}

} // namespace

std::vector<Practice> examplesOf(Technique technique) {
    std::vector<Practice> examples;
    std::istringstream record{std::string(exampleRecord)};
    for (std::string text; std::getline(record, text);) {
        std::istringstream line(text);
        if (std::string id; line >> id && id == techniqueId(technique)) {
            examples.push_back(readExample(line));
        }
    }
    return examples;
}

std::string exampleLine(Technique technique, const Practice& practice) {
    const auto& [puzzle, attempt] = practice;
    const std::vector<Digits> possible = candidatesOf(puzzle, {attempt.digits});
    const std::vector<Digits> left = candidatesOf(puzzle, attempt);
    std::string cells = toLine(puzzle.givens);
    std::string struck;
    for (int cell = 0; cell < side * side; ++cell) {
        if (attempt.digits[cell] != puzzle.givens[cell]) {
            cells[cell] = static_cast<char>('a' + attempt.digits[cell] - 1);
        }
        for (const int digit : DigitsIn{possible[cell] & ~left[cell]}) {
            struck +=
                {' ', symbolOf((cell / side) + 1), symbolOf((cell % side) + 1), symbolOf(digit)};
        }
    }
    return std::string(techniqueId(technique)) + ' ' + cells + struck;
}

} // namespace tansaku::sudoku
