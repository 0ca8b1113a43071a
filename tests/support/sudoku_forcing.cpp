// Replays a forcing chain sentence by sentence, taking nothing on trust.

#include "tests/support/sudoku_position.h"

#include <algorithm>

namespace tansaku::testing {
namespace {

using enum Inference::Kind;
using sudoku::digitBit;

bool isSingle(const SudokuPosition& position, Choice choice) {
    return position.has(choice) &&
           (position.candidates[choice.variable] == digitBit(choice.value) ||
            position.fillHouse(choice.value, {choice.variable}));
}

/// Locked candidates, a pair or an X-Wing: with the victim true, one single among the pattern's
/// cells is enough for a contradiction.
bool patternRemoves(SudokuPosition position, const Inference& inference, Choice victim) {
    if (!position.has(victim)) {
        return position.digits[victim.variable] != victim.value;
    }
    position.place(victim);
    for (const int cell : inference.drawn.outlines.at(0).variables) {
        for (int digit = 1; digit <= position.size(); ++digit) {
            if (isSingle(position, {cell, digit})) {
                SudokuPosition next = position;
                next.place({cell, digit});
                if (next.broken()) {
                    return true;
                }
            }
        }
    }
    return position.broken();
}

struct World {
    SudokuPosition position;
    Choice supposed;
};

/// A placement here strikes out all that it can, so a contradiction may come before it is told.
bool follows(SudokuPosition& position, const Inference& inference) {
    if (position.broken() || inference.kind == Contradiction) {
        return position.broken();
    }
    if (inference.kind == Placement) {
        const bool single = isSingle(position, inference.subjects.at(0));
        position.place(inference.subjects.at(0));
        return single;
    }
    const SudokuPosition before = position;
    return inference.kind == Removal && std::ranges::all_of(inference.subjects, [&](Choice victim) {
               position.candidates[victim.variable] &= ~digitBit(victim.value);
               return patternRemoves(before, inference, victim);
           });
}

} // namespace

bool forcingChainHolds(const SudokuPosition& start, const sudoku::Step& step) {
    std::vector<World> worlds{{start, {}}};
    std::optional<Choice> refuted;
    bool patterns = false;
    bool nested = false;
    for (const Inference& inference : step.inferences) {
        SudokuPosition& position = worlds.back().position;
        if (refuted) {
            if (inference.kind != Removal || inference.subjects != std::vector{*refuted}) {
                return false;
            }
            position.candidates[refuted->variable] &= ~digitBit(refuted->value);
            refuted.reset();
            nested = true;
        } else if (inference.kind == Supposition) {
            World inner{position, inference.subjects.at(0)};
            if (inner.position.has(inner.supposed) && !position.broken()) {
                inner.position.place(inner.supposed);
            } else if (position.digits[inner.supposed.variable] != inner.supposed.value) {
                // It is false already, so anything follows from it.
                std::ranges::fill(inner.position.candidates, 0);
            }
            worlds.push_back(inner);
        } else if (worlds.size() < 2 || !follows(position, inference)) {
            return false;
        } else if (inference.kind == Contradiction) {
            refuted = worlds.back().supposed;
            worlds.pop_back();
        } else {
            patterns = patterns || inference.kind == Removal;
        }
    }
    using enum sudoku::Technique;
    const sudoku::Technique flat = patterns ? DynamicForcingChain : ForcingChain;
    return worlds.size() == 1 && refuted && step.eliminations == std::vector{*refuted} &&
           step.technique == (nested ? NestedForcingChain : flat);
}

} // namespace tansaku::testing
