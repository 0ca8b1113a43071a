#pragma once

// A board as a multiset of atoms, and the rules that rewrite it. `value` is 0 in an open cell.
//
//   strike  cell(p,v,{}) cell(q,0,{v} ∪ S)  →  cell(p,v,{}) cell(q,0,S)   if p sees q
//   settle  cell(p,0,{v})                   →  cell(p,v,{})
//   starve  cell(p,0,{}) …                  →  ⊥
//   clash   cell(p,v,{}) cell(q,v,{}) …     →  ⊥                          if p sees q
//   choose  cell(p,0,{v} ∪ S)               →  cell(p,v,{})               if no other rule applies
//
// The first four are confluent, so the order in which they are applied does not matter.

#include "engine/sudoku/puzzle.h"

namespace tansaku::sudoku::rewriting {

struct Atom {
    std::uint8_t row = 0;
    std::uint8_t column = 0;
    /// Follows from the row and the column, so it is not written.
    std::uint8_t box = 0;
    std::uint8_t value = 0;
    Digits candidates = 0;

    bool operator==(const Atom&) const = default;
};

/// The order of the atoms means nothing. With no atoms it is ⊥.
using Term = std::vector<Atom>;

enum class Rule : std::uint8_t { Strike, Settle, Starve, Clash, Choose };

/// A rule, and the positions of the atoms that its left side matches.
struct Redex {
    Rule rule = Rule::Settle;
    int atom = 0;
    /// The second atom of `Strike` and `Clash`; otherwise the same as `atom`.
    int partner = 0;
    int digit = 0;
};

Term termOf(const Puzzle& puzzle);

/// A match of a deterministic rule, looking from position `start` round the whole term.
std::optional<Redex> findRedex(const Term& term, int start);
/// Every match of `Choose` at the open atom with the fewest candidates. The other atoms would only
/// reach the same solutions again. Empty when no atom is open.
std::vector<Redex> choices(const Term& term);
void rewrite(Term& term, const Redex& redex);

/// "cell(1,2,0,{3,4})".
std::string write(const Atom& atom);

} // namespace tansaku::sudoku::rewriting
