#pragma once

#include "engine/search/picture.h"
#include "engine/sudoku/methods/rules/chr/store.h"

namespace tansaku::sudoku::chr {

/// The rule, with each head and each part of the body followed by what it stood for.
inline Listing firingListing(const Program& program, const Firing& firing) {
    const Rule& rule = program.rules[firing.rule];
    Listing listing{{{std::string(rule.name) + " @"}}};
    const auto addLine = [&](const char* lead, const auto& written, Tone tone = Tone::Plain,
                             Text remark = {}) {
        listing.lines.push_back({lead + program.write(written), tone, remark});
    };
    auto matched = firing.matched.begin();
    for (const Pattern& head : rule.kept) {
        addLine("  ", head);
        addLine("    ", *matched++, Tone::Active, TANSAKU_TR("kept"));
    }
    for (const Pattern& head : rule.removed) {
        addLine(rule.kept.empty() ? "  " : "\\ ", head);
        addLine("    ", *matched++, Tone::Bad, TANSAKU_TR("removed"));
    }
    for (const Pattern& pattern : rule.absent) {
        addLine("  no ", pattern);
    }
    for (std::size_t pair = 0; pair < rule.guard.size(); pair += 2) {
        listing.lines.back().text += fillGaps(pair == 0 ? " | %1≠%2" : " ; %1≠%2",
                                              {{rule.guard[pair]}, {rule.guard[pair + 1]}});
    }
    for (std::size_t part = 0; part < rule.body.size(); ++part) {
        addLine("<=> ", rule.body[part]);
        addLine("    ", firing.added[part], Tone::Good, TANSAKU_TR("added"));
    }
    if (rule.body.empty()) {
        listing.lines.push_back(
            {rule.fails ? "<=> fail" : "<=> true", rule.fails ? Tone::Bad : Tone::Plain});
    }
    return listing;
}

} // namespace tansaku::sudoku::chr
