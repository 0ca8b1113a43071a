// Checks the patterns of sets, and Franken fish, from their outlines and against their definitions.

#include "tests/support/sudoku_position.h"

#include <algorithm>

namespace tansaku::testing {
namespace {

using enum sudoku::Technique;
using Outline = Highlight::Outline;

std::vector<Cells> outlined(const sudoku::Step& step, Outline::Kind kind) {
    std::vector<Cells> sets;
    for (const Outline& outline : step.pattern.outlines) {
        if (outline.kind == kind) {
            sets.emplace_back(outline.variables.begin(), outline.variables.end());
        }
    }
    return sets;
}

Cells holders(const SudokuPosition& position, Cells set, int digit) {
    std::erase_if(set, [&](int cell) { return !position.has({cell, digit}); });
    return set;
}

/// Whether the set has the digit, and would lose it to that candidate.
bool loses(const SudokuPosition& position, const Cells& set, Choice candidate) {
    const Cells places = holders(position, set, candidate.value);
    return !places.empty() && position.seesAll(candidate.variable, places);
}

bool restricted(const SudokuPosition& position, const Cells& one, const Cells& other, int digit) {
    const Cells places = holders(position, one, digit);
    return !places.empty() && std::ranges::all_of(places, [&](int cell) {
        return loses(position, other, {cell, digit});
    });
}

bool chainOfSets(const SudokuPosition& position, const sudoku::Step& step,
                 const std::vector<Cells>& sets) {
    const std::vector<Highlight::Link>& links = step.pattern.links;
    if (links.size() + 1 != sets.size() ||
        (step.technique == AlsXyWing ? sets.size() != 3 : sets.size() < 4)) {
        return false;
    }
    return std::ranges::all_of(step.eliminations, [&](Choice victim) {
        int lost = victim.value;
        for (std::size_t index = 0; index < links.size(); ++index) {
            const int passed = links[index].from.value;
            if (passed == lost || !restricted(position, sets[index], sets[index + 1], passed)) {
                return false;
            }
            lost = passed;
        }
        return lost != victim.value && loses(position, sets.front(), victim) &&
               loses(position, sets.back(), victim);
    });
}

bool blossom(const SudokuPosition& position, const sudoku::Step& step,
             const std::vector<Cells>& petals) {
    const int stem = step.pattern.links.at(0).from.variable;
    if (petals.size() < 2) {
        return false;
    }
    return std::ranges::all_of(step.eliminations, [&](Choice victim) {
        for (int digit = 1; digit <= position.size(); ++digit) {
            const auto breaks = [&](const Cells& petal) {
                return digit != victim.value && loses(position, petal, {stem, digit}) &&
                       loses(position, petal, victim);
            };
            if (position.has({stem, digit}) && std::ranges::none_of(petals, breaks)) {
                return false;
            }
        }
        return true;
    });
}

bool canFill(const SudokuPosition& position, Cells cells) {
    if (cells.empty()) {
        return true;
    }
    const int cell = cells.extract(cells.begin()).value();
    for (int digit = 1; digit <= position.size(); ++digit) {
        if (position.has({cell, digit})) {
            SudokuPosition next = position;
            next.place({cell, digit});
            if (canFill(next, cells)) {
                return true;
            }
        }
    }
    return false;
}

/// Its removals are checked by trying every way to fill its cells.
bool sueDeCoq(const SudokuPosition& position, const sudoku::Step& step,
              const std::vector<Cells>& groups) {
    const Cells& core = groups.at(0);
    Cells inLine = groups.at(1);
    Cells inBox = groups.at(2);
    inLine.insert(core.begin(), core.end());
    inBox.insert(core.begin(), core.end());
    Cells all = inLine;
    all.insert(inBox.begin(), inBox.end());
    const int firstBox = 2 * position.size();
    return core.size() >= 2 && position.countIn(core) >= std::ssize(core) + 2 &&
           position.housesAround(core).size() == 2 &&
           *position.housesAround(inLine).begin() < firstBox &&
           *position.housesAround(inBox).rbegin() >= firstBox &&
           std::ranges::all_of(
               step.eliminations,
               [&](Choice victim) {
                   SudokuPosition trial = position;
                   trial.place(victim);
                   return !all.contains(victim.variable) && !canFill(trial, all);
               });
}

int housesHolding(const std::vector<Cells>& houses, int cell) {
    return static_cast<int>(
        std::ranges::count_if(houses, [&](const Cells& house) { return house.contains(cell); }));
}

/// With the victim true no fin is, and the base has more copies to place than the cover has left.
bool fishRemoves(const SudokuPosition& position, const std::vector<Cells>& base,
                 const std::vector<Cells>& cover, Choice victim, bool finned) {
    Cells fins;
    for (const Cells& house : base) {
        const Cells places = holders(position, house, victim.value);
        if (places.empty()) {
            return false;
        }
        std::ranges::copy_if(places, std::inserter(fins, fins.end()), [&](int cell) {
            return housesHolding(cover, cell) == 0 || housesHolding(base, cell) > 1;
        });
    }
    return fins.empty() != finned && position.seesAll(victim.variable, fins) &&
           housesHolding(cover, victim.variable) > housesHolding(base, victim.variable);
}

/// A Siamese fish draws one house too many, and each of its two leaves one out.
bool someCoverRemoves(const SudokuPosition& position, const std::vector<Cells>& base,
                      const std::vector<Cells>& cover, Choice victim, bool finned) {
    for (std::size_t spare = 0; spare <= cover.size(); ++spare) {
        std::vector<Cells> own = cover;
        if (spare < cover.size()) {
            own.erase(own.begin() + static_cast<int>(spare));
        }
        if (own.size() == base.size() && fishRemoves(position, base, own, victim, finned)) {
            return true;
        }
    }
    return false;
}

} // namespace

bool setsHold(const SudokuPosition& position, const sudoku::Step& step) {
    const std::vector<Cells> sets = outlined(step, Outline::Kind::Set);
    if (step.technique == SueDeCoq) {
        return sueDeCoq(position, step, sets);
    }
    const auto almostLocked = [&](const Cells& set) {
        return !position.housesAround(set).empty() &&
               position.countIn(set) == std::ssize(set) + 1 &&
               std::ranges::all_of(set, [&](int cell) { return position.digits[cell] == 0; });
    };
    if (!std::ranges::all_of(sets, almostLocked)) {
        return false;
    }
    if (step.technique == AlsXz) {
        return sets.size() == 2 && !step.pattern.links.empty() &&
               std::ranges::all_of(step.pattern.links, [&](Highlight::Link link) {
                   return restricted(position, sets[0], sets[1], link.from.value);
               });
    }
    return step.technique == DeathBlossom ? blossom(position, step, sets)
                                          : chainOfSets(position, step, sets);
}

bool frankenFishHolds(const SudokuPosition& position, const sudoku::Step& step) {
    const std::vector<Cells> base = outlined(step, Outline::Kind::Base);
    const std::vector<Cells> cover = outlined(step, Outline::Kind::Cover);
    const std::string_view id = sudoku::techniqueId(step.technique);
    const std::size_t count =
        2 + (id.ends_with("swordfish") ? 1 : 0) + (id.ends_with("jellyfish") ? 2 : 0);
    std::array<Cells, 2> kinds;
    for (const bool covers : {false, true}) {
        for (const Cells& house : covers ? cover : base) {
            if (std::ssize(house) != position.size() || position.housesAround(house).size() != 1) {
                return false;
            }
            kinds[covers ? 1 : 0].insert(*position.housesAround(house).begin() / position.size());
        }
    }
    // It has a box, and neither side mixes rows with columns, which would make it a mutant.
    const bool franken =
        kinds[0].erase(2) + kinds[1].erase(2) > 0 && kinds[0].size() <= 1 && kinds[1].size() <= 1;
    const auto removed = [&](Choice victim) {
        return someCoverRemoves(position, base, cover, victim, id.starts_with("finned"));
    };
    return franken && base.size() == count && std::ranges::all_of(step.eliminations, removed);
}

bool avoidableRectangleHolds(const SudokuPosition& position, const sudoku::Step& step) {
    std::vector<Choice> corners;
    Cells houses;
    Cells blanks;
    for (const auto [role, cell, digit] : step.pattern.spots) {
        if (role == Role::Focus) {
            corners.push_back({cell, digit == 0 ? position.digits[cell] : digit});
            houses.insert(
                {position.houseOf(cell, 0), position.houseOf(cell, 1), position.houseOf(cell, 2)});
            if (position.digits[cell] == 0) {
                blanks.insert(cell);
            }
        }
    }
    std::ranges::sort(corners, {}, &Choice::variable);
    const auto given = [&](Choice corner) { return position.givens[corner.variable] != 0; };
    if (corners.size() != 4 || houses.size() != 6 || corners[0].value != corners[3].value ||
        corners[1].value != corners[2].value || std::ranges::any_of(corners, given) ||
        blanks.size() != (step.technique == AvoidableRectangle1 ? 1 : 2)) {
        return false;
    }
    // Each victim would leave the blanks nothing but the digits that can be swapped.
    return std::ranges::all_of(step.eliminations, [&](Choice victim) {
        SudokuPosition trial = position;
        trial.place(victim);
        return std::ranges::all_of(corners, [&](Choice corner) {
            return trial.digits[corner.variable] == corner.value ||
                   trial.candidates[corner.variable] == sudoku::digitBit(corner.value);
        });
    });
}

} // namespace tansaku::testing
