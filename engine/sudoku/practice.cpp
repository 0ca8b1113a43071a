#include "engine/sudoku/practice.h"

#include "engine/search/engine.h"
#include "engine/search/random.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/techniques/examples.h"

#include <numeric>

namespace tansaku::sudoku {
namespace {

constexpr int boxSide = 3;
constexpr int side = boxSide * boxSide;

std::vector<int> shuffled(int count, Random& random) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    return order;
}

/// An order of the rows, or the columns, that keeps each box together.
std::vector<int> shuffledLines(Random& random) {
    std::vector<int> lines;
    for (const int band : shuffled(boxSide, random)) {
        for (const int line : shuffled(boxSide, random)) {
            lines.push_back((band * boxSide) + line);
        }
    }
    return lines;
}

Practice disguised(const Practice& original, Random& random) {
    const std::vector<int> rows = shuffledLines(random);
    const std::vector<int> columns = shuffledLines(random);
    const std::vector<int> digits = shuffled(side, random);
    const bool transposed = random.below(2) == 1;
    const auto renamed = [&](int digit) { return digit == 0 ? 0 : digits[digit - 1] + 1; };
    Practice moved = original;
    for (int cell = 0; cell < side * side; ++cell) {
        const int row = rows[cell / side];
        const int column = columns[cell % side];
        const int place = transposed ? (column * side) + row : (row * side) + column;
        moved.puzzle.givens[place] = renamed(original.puzzle.givens[cell]);
        moved.attempt.digits[place] = renamed(original.attempt.digits[cell]);
        moved.attempt.marks[place] = 0;
        for (const int digit : DigitsIn{original.attempt.marks[cell]}) {
            moved.attempt.marks[place] |= digitBit(renamed(digit));
        }
    }
    return moved;
}

} // namespace

Practice practiceOf(Technique technique, std::uint64_t seed, const std::stop_token& stop) {
    const std::vector<Practice> examples = examplesOf(technique);
    if (examples.empty()) {
        throw Refusal({TANSAKU_TR("There is nothing to practise in a guess.")});
    }
    Random random(seed);
    const Practice original = random.pick(examples);
    if (technique >= Technique::ForcingChain) {
        return disguised(original, random);
    }
    // Which of two equal steps a search finds first depends on the order of the cells, and they may
    // differ in name.
    constexpr int mostDisguises = 20;
    Practice applying = original;
    for (int tried = 0; tried < mostDisguises && !stop.stop_requested(); ++tried) {
        Practice practice = disguised(original, random);
        const std::optional<Step> next = hint(practice.puzzle, practice.attempt, stop).step;
        if (next && next->technique == technique) {
            return practice;
        }
        if (!hintsUsing(practice.puzzle, practice.attempt, technique, stop).empty()) {
            applying = std::move(practice);
        }
    }
    return applying;
}

} // namespace tansaku::sudoku
