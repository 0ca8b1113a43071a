#pragma once

#include "engine/search/picture.h"
#include "engine/sudoku/methods/rules/rewrite/term.h"

#include <array>

namespace tansaku::sudoku::rewriting {

/// The atoms that a rule matches, and what they become.
inline Listing beforeAndAfter(Term term, const Redex& redex) {
    constexpr std::array names{"strike", "settle", "starve", "clash", "choose"};
    Listing listing{{{"cell(r,c,value,candidates)", Tone::Faint}, {}}};
    const auto addAtoms = [&](Tone changed, Text remark) {
        if (redex.partner != redex.atom) {
            listing.lines.push_back({write(term[redex.atom])});
        }
        listing.lines.push_back({write(term[redex.partner]), changed, remark});
        listing.lines.push_back({"…", Tone::Faint, TANSAKU_TR("the other atoms")});
    };
    addAtoms(Tone::Active, TANSAKU_TR("before"));
    listing.lines.push_back({fillGaps("  → [%1]", {names.at(static_cast<int>(redex.rule))}),
                             Tone::Plain, TANSAKU_TR("the rule")});
    rewrite(term, redex);
    if (term.empty()) {
        listing.lines.push_back({"⊥", Tone::Bad, TANSAKU_TR("after")});
    } else {
        addAtoms(Tone::Good, TANSAKU_TR("after"));
    }
    return listing;
}

} // namespace tansaku::sudoku::rewriting
