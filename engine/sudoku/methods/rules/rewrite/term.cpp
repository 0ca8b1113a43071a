#include "engine/sudoku/methods/rules/rewrite/term.h"

#include "engine/sudoku/digits.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/methods/shared/pictures.h"

#include <algorithm>

namespace tansaku::sudoku::rewriting {
namespace {

bool sees(const Atom& atom, const Atom& other) {
    return atom.row == other.row || atom.column == other.column || atom.box == other.box;
}

std::optional<Redex> redexAt(const Term& term, int position) {
    const Atom& atom = term[position];
    if (atom.value == 0) {
        if (atom.candidates == 0) {
            return Redex{Rule::Starve, position, position};
        }
        if (std::has_single_bit(atom.candidates)) {
            return Redex{Rule::Settle, position, position, lowestDigit(atom.candidates)};
        }
        return std::nullopt;
    }
    for (int partner = 0; partner < std::ssize(term); ++partner) {
        const Atom& other = term[partner];
        const bool open = (other.candidates & digitBit(atom.value)) != 0;
        if ((open || other.value == atom.value) && partner != position && sees(atom, other)) {
            return Redex{open ? Rule::Strike : Rule::Clash, position, partner, atom.value};
        }
    }
    return std::nullopt;
}

} // namespace

Term termOf(const Puzzle& puzzle) {
    const std::vector<Digits> candidates = directCandidates(puzzle);
    Term term(puzzle.cellCount());
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        Atom& atom = term[cell];
        atom.row = cell / puzzle.size();
        atom.column = cell % puzzle.size();
        atom.box = Geometry::of(puzzle).housesOf[cell][2];
        atom.value = puzzle.givens[cell];
        atom.candidates = atom.value == 0 ? candidates[cell] : 0;
    }
    return term;
}

std::optional<Redex> findRedex(const Term& term, int start) {
    for (int offset = 0; offset < std::ssize(term); ++offset) {
        if (const auto redex = redexAt(term, (start + offset) % std::ssize(term))) {
            return redex;
        }
    }
    return std::nullopt;
}

std::vector<Redex> choices(const Term& term) {
    const auto fewest = std::ranges::min_element(term, {}, [](const Atom& atom) {
        return std::pair(atom.value != 0, std::popcount(atom.candidates));
    });
    const int position = fewest - term.begin();
    std::vector<Redex> redexes;
    for (const int digit : DigitsIn{fewest->candidates}) {
        redexes.push_back({Rule::Choose, position, position, digit});
    }
    return redexes;
}

void rewrite(Term& term, const Redex& redex) {
    switch (redex.rule) {
    case Rule::Strike:
        term[redex.partner].candidates &= ~digitBit(redex.digit);
        break;
    case Rule::Settle:
    case Rule::Choose:
        term[redex.atom].value = redex.digit;
        term[redex.atom].candidates = 0;
        break;
    case Rule::Starve:
    case Rule::Clash:
        term.clear();
        break;
    }
}

std::string write(const Atom& atom) {
    return fillGaps("cell(%1,%2,%3,%4)", {std::to_string(atom.row + 1),
                                          std::to_string(atom.column + 1),
                                          {atom.value == 0 ? '0' : symbolOf(atom.value)},
                                          digitSetLabel(atom.candidates)});
}

} // namespace tansaku::sudoku::rewriting
