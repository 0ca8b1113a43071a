#include "engine/sudoku/methods/solver/cp_sat/propagators.h"

#include "engine/sudoku/digits.h"
#include "engine/sudoku/methods/solver/all_different.h"

#include <algorithm>

namespace tansaku::sudoku::lazy {

Propagators::Propagators(const Puzzle& puzzle, bool hallSets)
    : geometry_(Geometry::of(puzzle)), learner_(puzzle.cellCount() * puzzle.size()),
      hallSets_(hallSets), digitsOfCell_(puzzle.cellCount()),
      placesOfDigit_(geometry_.houses.size() * puzzle.size()), stale_(geometry_.houses.size()) {
    const std::vector<Digits> candidates = directCandidates(puzzle);
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        for (int digit = 1; digit <= puzzle.size(); ++digit) {
            const Literal literal = literalOf({cell, digit});
            digitsOfCell_[cell].push_back(literal);
            for (const int house : geometry_.housesOf[cell]) {
                placesOfDigit_[(house * puzzle.size()) + digit - 1].push_back(literal);
            }
            if ((candidates[cell] & digitBit(digit)) == 0) {
                learner_.imply(negation(literal), {});
            } else if (puzzle.givens[cell] == digit) {
                learner_.imply(literal, {});
            }
        }
    }
}

Literal Propagators::literalOf(Choice choice) const {
    const int variable = (choice.variable * geometry_.size) + std::abs(choice.value) - 1;
    return (2 * variable) + (choice.value < 0 ? 1 : 0);
}

Choice Propagators::choiceOf(Literal literal) const {
    const int digit = (variableOf(literal) % geometry_.size) + 1;
    return {variableOf(literal) / geometry_.size, isPositive(literal) ? digit : -digit};
}

Digits Propagators::domain(int cell) const {
    Digits digits = 0;
    for (int digit = 1; digit <= geometry_.size; ++digit) {
        digits |= learner_.holds(literalOf({cell, -digit})) ? 0 : digitBit(digit);
    }
    return digits;
}

int Propagators::digitAt(int cell) const {
    const auto found = std::ranges::find_if(
        digitsOfCell_[cell], [&](Literal literal) { return learner_.holds(literal); });
    return found == digitsOfCell_[cell].end() ? 0 : choiceOf(*found).value;
}

template <class Deduce>
bool Propagators::attempt(Deduction deduction, const Listener& listener, const Deduce& deduce) {
    deduction.from = learner_.trail().size();
    const bool consistent = deduce();
    if (learner_.trail().size() > deduction.from) {
        listener(deduction);
    }
    return consistent;
}

bool Propagators::propagate(const Listener& listener) {
    while (true) {
        // Matching is the dearest propagator, so it waits until the others are at rest.
        if (const Literal literal = learner_.nextToPropagate(); literal >= 0) {
            if (!wake(literal, listener)) {
                return false;
            }
            continue;
        }
        const auto stale = std::find(stale_.begin(), stale_.end(), true);
        if (stale == stale_.end()) {
            return true;
        }
        *stale = false;
        if (!filterHouse(stale - stale_.begin(), listener)) {
            return false;
        }
    }
}

bool Propagators::wake(Literal literal, const Listener& listener) {
    using enum Deduction::Kind;
    const Choice choice = choiceOf(literal);
    if (!attempt({Learned}, listener, [&] { return learner_.propagateLearned(literal); })) {
        return false;
    }
    if (isPositive(literal)) {
        return attempt({Placed, choice}, listener, [&] { return excludeOthers(choice); });
    }
    return attempt({LastDigit}, listener,
                   [&] { return requireOne(digitsOfCell_[choice.variable]); }) &&
           std::ranges::all_of(geometry_.housesOf[choice.variable], [&](int house) {
               stale_[house] = hallSets_;
               return attempt({LastPlace, {}, house}, listener, [&] {
                   return requireOne(placesOfDigit_[(house * geometry_.size) - choice.value - 1]);
               });
           });
}

bool Propagators::excludeOthers(Choice placed) {
    const std::array because{literalOf(placed)};
    return std::ranges::all_of(digitsOfCell_[placed.variable],
                               [&](Literal other) {
                                   return other == because[0] ||
                                          learner_.imply(negation(other), because);
                               }) &&
           std::ranges::all_of(geometry_.peers[placed.variable], [&](int peer) {
               return learner_.imply(literalOf({peer, -placed.value}), because);
           });
}

bool Propagators::requireOne(const std::vector<Literal>& literals) {
    // With every literal false, implying any of them records the conflict.
    Literal last = literals.front();
    int open = 0;
    for (const Literal literal : literals) {
        if (!learner_.holds(negation(literal))) {
            last = literal;
            if (++open > 1 || learner_.holds(literal)) {
                return true;
            }
        }
    }
    std::vector<Literal> because;
    for (const Literal literal : literals) {
        if (literal != last) {
            because.push_back(negation(literal));
        }
    }
    return learner_.imply(last, because);
}

// A Hall set is explained by the other digits that its cells have lost.
bool Propagators::filterHouse(int house, const Listener& listener) {
    const std::vector<int>& cells = geometry_.houses[house];
    std::vector<Digits> domains(cells.size());
    std::ranges::transform(cells, domains.begin(), [&](int cell) { return domain(cell); });
    const auto explain = [&](const HallSet& set) {
        const Digits others = ((1U << geometry_.size) - 1) & ~set.digits;
        std::vector<Literal> because;
        for (int place = 0; place < geometry_.size; ++place) {
            for (const int digit : DigitsIn{set.holds(place) ? others : 0}) {
                because.push_back(literalOf({cells[place], -digit}));
            }
        }
        return because;
    };
    const Matching matching = matchDigits(domains);
    if (matching.shortage) {
        learner_.fail(explain(*matching.shortage));
        return false;
    }
    return std::ranges::all_of(hallSets(domains, matching), [&](const HallSet& set) {
        return attempt({Deduction::Kind::HallSet, {}, house}, listener, [&] {
            const std::vector<Literal> because = explain(set);
            bool consistent = true;
            for (int place = 0; place < geometry_.size; ++place) {
                for (const int digit : DigitsIn{set.holds(place) ? 0 : set.digits}) {
                    consistent =
                        consistent && learner_.imply(literalOf({cells[place], -digit}), because);
                }
            }
            return consistent;
        });
    });
}

std::optional<Choice> Propagators::choose() const {
    std::optional<Choice> best;
    std::int64_t bestWeight = 0;
    std::int64_t bestSize = 1;
    for (int cell = 0; cell < std::ssize(digitsOfCell_); ++cell) {
        const Digits digits = domain(cell);
        const std::int64_t size = std::popcount(digits);
        Choice liveliest{cell, lowestDigit(digits)};
        std::int64_t weight = 1;
        for (const int digit : DigitsIn{digits}) {
            const std::int64_t activity = learner_.activity(variableOf(literalOf({cell, digit})));
            if (activity > learner_.activity(variableOf(literalOf(liveliest)))) {
                liveliest.value = digit;
            }
            weight += activity;
        }
        if (size > 1 && weight * bestSize > bestWeight * size) {
            best = liveliest;
            bestWeight = weight;
            bestSize = size;
        }
    }
    return best;
}

} // namespace tansaku::sudoku::lazy
