// Sudoku as a first-order theory. Its models are the solutions.

#include "engine/search/engine.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/methods/discrete/finite_model/logic.h"

namespace tansaku::sudoku {
namespace {

using namespace logic;

/// `row(b,i)` and `col(b,i)` place the i-th cell of box b.
enum Symbol : std::uint8_t { value, row, column };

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

} // namespace

Engine<Puzzle> finiteModelEngine() {
    return {
        {
            .id = "finite-model",
            .name = TANSAKU_TR("Finite model finding"),
            .family = Family::Discrete,
            .summary = TANSAKU_TR("Grounds first-order axioms, and fills in the table "
                                  "of a function that satisfies them."),
            .card = {TANSAKU_TR("An entry in the table of the function value(r, c)."),
                     TANSAKU_TR("Six first-order axioms, and a fact for each given."),
                     TANSAKU_TR("A model: a table in which every axiom holds."),
                     TANSAKU_TR("The axioms have no model of this size: there is no "
                                "solution.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-tiny",
            .code = {{grounding, 0, TANSAKU_TR("ground each axiom over the domain")},
                     {facts, 0, TANSAKU_TR("enter the facts in the table")},
                     {header, 0, TANSAKU_TR("extend(table):")},
                     {loop, 1, TANSAKU_TR("for each clause with ≤ 1 literal left:")},
                     {infer, 2, TANSAKU_TR("cell = v: assign it")},
                     {cross, 2, TANSAKU_TR("cell ≠ v: cross v off")},
                     {fail, 2, TANSAKU_TR("none left: fail")},
                     {report, 1, TANSAKU_TR("if the table is full: report it")},
                     {assign, 1, TANSAKU_TR("try each value of the tightest cell:")},
                     {undo, 2, TANSAKU_TR("extend(table), then undo")}},
            .tree = true,
            .pictures = {TANSAKU_TR("The ground clause at work"), TANSAKU_TR("The table"),
                         TANSAKU_TR("Axioms")},
        },
        [](const Puzzle& puzzle, Search& search) { findModels(theoryOf(puzzle), search); },
    };
}

} // namespace tansaku::sudoku
