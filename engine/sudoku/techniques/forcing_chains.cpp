// Suppose a candidate, follow what it forces, and reach a cell with no candidate or a house with no
// place for a digit. A dynamic chain also follows small patterns, and a nested one supposes
// further.

#include "engine/sudoku/techniques/finders.h"
#include "engine/sudoku/techniques/refutation_words.h"

namespace tansaku::sudoku {
namespace {

using enum Technique;

struct Strength {
    Technique technique;
    /// Before the surcharge for length.
    int difficulty;
    Method method;
};

/// Past the list each is one supposition deeper, which in the end refutes any false candidate.
Strength strengthAt(int index) {
    constexpr std::array listed{Strength{ForcingChain, 75, {Reach::OneDigit}},
                                Strength{ForcingChain, 80, {Reach::Pairs}},
                                Strength{ForcingChain, 85, {Reach::Singles}},
                                Strength{DynamicForcingChain, 90, {Reach::Patterns}},
                                Strength{NestedForcingChain, 95, {Reach::Chain, 1}},
                                Strength{NestedForcingChain, 100, {Reach::Pairs, 1}},
                                Strength{NestedForcingChain, 105, {Reach::Singles, 1}},
                                Strength{NestedForcingChain, 106, {Reach::Patterns, 1}}};
    const int beyond = index + 1 - static_cast<int>(listed.size());
    return beyond <= 0
               ? listed.at(index)
               : Strength{NestedForcingChain, 105 + (2 * beyond), {Reach::Singles, 1 + beyond}};
}

/// On a larger grid, a search with patterns or further suppositions would take minutes.
bool smallEnough(const Board& board) {
    return board.size() <= 9;
}

void tryCandidate(const Board& board, Findings& findings, Supposer& supposer,
                  const Strength& strength, Choice candidate) {
    const std::optional<Refutation> refutation = supposer.refute(candidate);
    const int difficulty =
        strength.difficulty + (refutation ? lengthSurcharge(refutation->length) : 0);
    if (refutation && findings.wants(difficulty, refutation->length)) {
        Sketch sketch(board, strength.technique, difficulty);
        sketch.step.length = refutation->length;
        narrate(sketch, board, supposer.needs(), *refutation);
        findings.add(sketch);
    }
}

void tryEveryCandidate(const Board& board, Findings& findings, const Strength& strength) {
    if (findings.finished() || !findings.wants(strength.difficulty)) {
        return;
    }
    Supposer supposer(board, strength.method, [&] { return findings.finished(); });
    for (const int cell : board.blanks()) {
        if (findings.finished() || !findings.wants(strength.difficulty)) {
            return;
        }
        for (const int digit : DigitsIn{board.candidates(cell)}) {
            tryCandidate(board, findings, supposer, strength, {cell, digit});
        }
    }
}

constexpr int dynamicStrength = 3;

} // namespace

void findForcingChains(const Board& board, Findings& findings) {
    for (int index = 0; index < dynamicStrength; ++index) {
        tryEveryCandidate(board, findings, strengthAt(index));
    }
}

void findDynamicForcingChains(const Board& board, Findings& findings) {
    if (smallEnough(board)) {
        tryEveryCandidate(board, findings, strengthAt(dynamicStrength));
    }
}

void findNestedForcingChains(const Board& board, Findings& findings) {
    // With several solutions, there may be no false candidate left to end the search.
    if (!smallEnough(board) || !board.unique()) {
        return;
    }
    for (int index = dynamicStrength + 1;
         findings.empty() && !findings.finished() && findings.wants(strengthAt(index).difficulty) &&
         strengthAt(index).method.nesting < board.blanks().count();
         ++index) {
        tryEveryCandidate(board, findings, strengthAt(index));
    }
}

std::optional<Step> chainAgainst(const Board& board, Choice candidate, const Cancelled& cancelled) {
    Findings findings = Findings::easiest(cancelled, 0);
    const int deepest = smallEnough(board) ? board.blanks().count() : 0;
    for (int index = 0;
         findings.empty() && !findings.finished() && strengthAt(index).method.nesting <= deepest;
         ++index) {
        Supposer supposer(board, strengthAt(index).method, cancelled);
        tryCandidate(board, findings, supposer, strengthAt(index), candidate);
    }
    return findings.empty() ? std::nullopt : std::optional(findings.take().front());
}

} // namespace tansaku::sudoku
