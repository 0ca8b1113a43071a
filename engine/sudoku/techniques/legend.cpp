#include "engine/sudoku/techniques/legend.h"

#include <algorithm>
#include <array>

namespace tansaku::sudoku {
namespace {

using enum Technique;
using Sign = Highlight::Meaning::Sign;

/// The techniques from `first` up to the next family's, and what `Role`'s first four mean in them.
struct Family {
    Technique first;
    Text focus;
    Text cause = {};
    Text conflict = {};
    Text option = {};
    bool arrows = false;
};

constexpr Family fish(Technique first) {
    return {first, TANSAKU_TR("the fish"), TANSAKU_TR("a fin")};
}

constexpr Family shortChain(Technique first) {
    return {first, TANSAKU_TR("one of these is true"), TANSAKU_TR("they join the ends"), {}, {},
            true};
}

constexpr Family rectangle(Technique first) {
    return {first, TANSAKU_TR("could be swapped"), TANSAKU_TR("the way out")};
}

constexpr Family colouring(Technique first) {
    return {first, TANSAKU_TR("first colour"), TANSAKU_TR("its opposite"),
            TANSAKU_TR("the second's opposite"), TANSAKU_TR("second colour")};
}

constexpr Family chain(Technique first) {
    return {first,
            TANSAKU_TR("supposed true"),
            TANSAKU_TR("false, if so"),
            TANSAKU_TR("the contradiction"),
            TANSAKU_TR("true, if so"),
            true};
}

constexpr Family sets(Technique first, bool arrows) {
    return {first, TANSAKU_TR("X: in only one of two sets"), {},
            {},    TANSAKU_TR("Z: in at least one set"),     arrows};
}

constexpr std::array families{
    Family{FullHouse, TANSAKU_TR("to be placed"), TANSAKU_TR("rules the rest out")},
    Family{Pointing, TANSAKU_TR("the pattern")},
    fish(XWing),
    shortChain(Skyscraper),
    fish(FinnedXWing),
    Family{EmptyRectangle,
           TANSAKU_TR("one of these is true"),
           TANSAKU_TR("its places in the box"),
           {},
           {},
           true},
    shortChain(XyWing),
    rectangle(UniqueRectangle1),
    Family{BugPlusOne, TANSAKU_TR("to be placed"), TANSAKU_TR("its other places")},
    rectangle(AvoidableRectangle1),
    colouring(RemotePairs),
    fish(FinnedSwordfish),
    colouring(MultiColouring),
    chain(XChain),
    Family{SueDeCoq,
           TANSAKU_TR("used up in the line"),
           TANSAKU_TR("used up in the box"),
           {},
           TANSAKU_TR("used up in both")},
    chain(ContinuousLoop),
    sets(AlsXz, false),
    chain(GroupedContinuousLoop),
    fish(FrankenSwordfish),
    sets(AlsXyWing, true),
    Family{DeathBlossom,
           TANSAKU_TR("X: in the stem or its set, not both"),
           TANSAKU_TR("the stem"),
           {},
           TANSAKU_TR("Z: in at least one set"),
           true},
    chain(ForcingChain),
    Family{Guess, {}, {}, {}, TANSAKU_TR("the choices")}};
static_assert(std::ranges::is_sorted(families, {}, &Family::first));

void addRole(Highlight& picture, Role role, Text text, bool always) {
    const auto spot = std::ranges::find(picture.spots, role, &Highlight::Spot::role);
    if (spot != picture.spots.end() || always) {
        const bool whole = spot != picture.spots.end() && spot->value == 0;
        picture.legend.push_back({text, whole ? Sign::Variable : Sign::Candidate, role});
    }
}

} // namespace

void addLegend(Highlight& picture, Technique technique) {
    const Family& family =
        *std::prev(std::ranges::upper_bound(families, technique, {}, &Family::first));
    picture.arrows = family.arrows;
    for (const auto& [kind, text] :
         {std::pair(Highlight::Outline::Kind::Base, TANSAKU_TR("base: holds the digit")),
          {Highlight::Outline::Kind::Cover, TANSAKU_TR("cover: has none to spare")},
          {Highlight::Outline::Kind::Set, technique == SueDeCoq
                                              ? TANSAKU_TR("a group of cells")
                                              : TANSAKU_TR("almost locked set")}}) {
        if (std::ranges::count(picture.outlines, kind, &Highlight::Outline::kind) != 0) {
            picture.legend.push_back({.text = text, .sign = Sign::Outline, .outline = kind});
        }
    }
    if (!picture.groups.empty()) {
        picture.legend.push_back({TANSAKU_TR("a group: true if one of it is"), Sign::Group});
    }
    // A forcing chain uses more signs link by link than it shows as a whole.
    const bool forcing = technique >= ForcingChain && technique != Guess;
    addRole(picture, Role::Focus, family.focus, false);
    addRole(picture, Role::Option, family.option, forcing);
    addRole(picture, Role::Cause, family.cause, forcing);
    addRole(picture, Role::Conflict, family.conflict, forcing);
    if (forcing || std::ranges::count(picture.links, true, &Highlight::Link::strong) != 0) {
        picture.legend.push_back({TANSAKU_TR("strong link: not both false"), Sign::StrongLink});
    }
    if (forcing || std::ranges::count(picture.links, false, &Highlight::Link::strong) != 0) {
        picture.legend.push_back({TANSAKU_TR("weak link: not both true"), Sign::WeakLink});
    }
    addRole(picture, Role::Removed, TANSAKU_TR("to be removed"), false);
}

} // namespace tansaku::sudoku
