#include "engine/sudoku/methods/discrete/finite_model/finite_model.h"

#include "engine/sudoku/digits.h"
#include "engine/sudoku/geometry.h"

namespace tansaku::sudoku::logic {
namespace {

/// `row(b,i)` and `col(b,i)` place the i-th cell of box b.
enum Symbol : std::uint8_t { value, row, column };

} // namespace

Theory theoryOf(const Puzzle& puzzle) {
    const int size = puzzle.size();
    Theory theory{.domainSize = size, .functions = {{"value", 2}, {"row", 2}, {"col", 2}}};
    for (int box = 0; box < size; ++box) {
        for (const int cell : Geometry::of(puzzle).houses[(2 * size) + box]) {
            theory.functions[row].table.push_back(cell / size);
            theory.functions[column].table.push_back(cell % size);
        }
    }

    // Along each kind of house, `value` is one-to-one and onto.
    const auto permutation = [&](char house, const auto& valueAt) {
        const Term i = variable('i');
        const Term j = variable('j');
        const Term first = valueAt(variable(house), i);
        theory.axioms.push_back(
            {{house, 'i', 'j'}, "", {{i, true, j}, {first, false, valueAt(variable(house), j)}}});
        theory.axioms.push_back({{house, 'v'}, "i", {{first, true, variable('v')}}});
    };
    permutation('r', [](const Term& r, const Term& i) { return call(value, {r, i}); });
    permutation('c', [](const Term& c, const Term& i) { return call(value, {i, c}); });
    permutation('b', [](const Term& b, const Term& i) {
        return call(value, {call(row, {b, i}), call(column, {b, i})});
    });

    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        const bool given = puzzle.givens[cell] != 0;
        const Digits stated =
            given ? puzzle.allowed(cell) : puzzle.allDigits() & ~puzzle.allowed(cell);
        for (const int digit : DigitsIn{stated}) {
            const Term entry = call(value, {element(cell / size), element(cell % size)});
            theory.axioms.push_back({"", "", {{entry, given, element(digit - 1)}}});
        }
    }
    return theory;
}

} // namespace tansaku::sudoku::logic
