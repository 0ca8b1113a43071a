#pragma once

#include "engine/search/picture.h"
#include "engine/sudoku/methods/discrete/finite_model/logic.h"
#include "engine/sudoku/puzzle.h"

namespace tansaku::sudoku::logic {

/// The clause under the axiom that it came from. Its false literals get the tone `dead`.
template <class CanHold>
Listing clauseListing(const Theory& theory, const GroundClause& clause, Tone dead,
                      const CanHold& canHold) {
    Listing listing;
    for (const std::string& line : write(theory, theory.axioms[clause.axiom])) {
        listing.lines.push_back({line});
    }
    listing.lines.front().remark = TANSAKU_TR("the axiom");
    listing.lines.push_back({"↓", Tone::Faint, TANSAKU_TR("one ground instance")});
    for (const GroundLiteral& literal : clause.literals) {
        const bool open = canHold(literal);
        listing.lines.push_back(
            {(&literal == clause.literals.data() ? "  " : "∨ ") + write(theory, literal),
             open ? Tone::Active : dead, open ? Text{} : TANSAKU_TR("false")});
    }
    return listing;
}

/// Facts are left out, since the board shows them.
inline Listing axiomListing(const Theory& theory, int active) {
    Listing listing;
    for (int axiom = 0; axiom < std::ssize(theory.axioms); ++axiom) {
        if (!theory.axioms[axiom].universal.empty()) {
            for (const std::string& line : write(theory, theory.axioms[axiom])) {
                listing.lines.push_back({line, axiom == active ? Tone::Active : Tone::Plain});
            }
        }
    }
    return listing;
}

/// The unknown function, a row to a line. `table` holds each element plus 1, or 0.
inline Listing tableListing(const Theory& theory, const std::vector<int>& table, int focus) {
    const int size = theory.domainSize;
    Listing listing;
    for (int cell = 0; cell < std::ssize(table); ++cell) {
        if (cell % size == 0) {
            listing.lines.push_back({fillGaps(
                "%1(%2,_) |", {theory.functions[0].name, {symbolOf((cell / size) + 1)}})});
        }
        listing.lines.back().text += {' ', symbolOf(table[cell])};
        if (cell == focus) {
            listing.lines.back().tone = Tone::Active;
        }
    }
    return listing;
}

} // namespace tansaku::sudoku::logic
