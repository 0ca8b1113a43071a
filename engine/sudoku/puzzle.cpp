#include "engine/sudoku/puzzle.h"

#include "engine/search/engine.h"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace tansaku::sudoku {
namespace {

constexpr std::string_view symbols = ".123456789ABCDEFGHIJKLMNOP";

bool isBoxSide(int side) {
    return side >= smallestBoxSide && side <= largestBoxSide;
}

} // namespace

std::optional<Puzzle> emptyPuzzle(int size) {
    for (int rows = largestBoxSide; rows >= smallestBoxSide; --rows) {
        if (size % rows == 0 && rows <= size / rows && isBoxSide(size / rows)) {
            const int cells = size * size;
            return Puzzle{rows, size / rows, std::vector<int>(cells)};
        }
    }
    return std::nullopt;
}

char symbolOf(int digit) {
    return symbols.at(digit);
}

std::optional<int> digitOf(char symbol) {
    const int upper = symbol == '0' ? '.' : std::toupper(static_cast<unsigned char>(symbol));
    const std::size_t found = symbols.find(static_cast<char>(upper));
    return found == std::string_view::npos ? std::nullopt : std::optional(static_cast<int>(found));
}

std::string toLine(const std::vector<int>& digits) {
    std::string line(digits.size(), '.');
    std::ranges::transform(digits, line.begin(), symbolOf);
    return line;
}

Puzzle fromLine(std::string_view line) {
    std::optional<Puzzle> puzzle = emptyPuzzle(static_cast<int>(std::sqrt(line.size())));
    if (!puzzle || puzzle->cellCount() != std::ssize(line)) {
        throw Refusal({TANSAKU_TR("No sudoku has %1 cells."), {line.size()}});
    }
    std::ranges::transform(line, puzzle->givens.begin(),
                           [](char symbol) { return digitOf(symbol).value_or(-1); });
    validate(*puzzle);
    return *puzzle;
}

void validate(const Puzzle& puzzle) {
    if (!isBoxSide(puzzle.boxRows) || !isBoxSide(puzzle.boxColumns)) {
        throw Refusal({TANSAKU_TR("Each side of a box must have %1 to %2 cells."),
                       {smallestBoxSide, largestBoxSide}});
    }
    if (std::ssize(puzzle.givens) != puzzle.cellCount() ||
        (!puzzle.candidates.empty() && puzzle.candidates.size() != puzzle.givens.size())) {
        throw Refusal(
            {TANSAKU_TR("A %1×%1 sudoku needs %2 cells."), {puzzle.size(), puzzle.cellCount()}});
    }
    const auto badDigit = [&](int digit) { return digit < 0 || digit > puzzle.size(); };
    const auto badDigits = [&](Digits digits) { return digits > puzzle.allDigits(); };
    if (std::ranges::any_of(puzzle.givens, badDigit) ||
        std::ranges::any_of(puzzle.candidates, badDigits)) {
        throw Refusal(
            {TANSAKU_TR("A %1×%1 sudoku takes only digits from 1 to %1."), {puzzle.size()}});
    }
}

} // namespace tansaku::sudoku
